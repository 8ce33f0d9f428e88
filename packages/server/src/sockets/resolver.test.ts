import { expect, test, vi } from "vitest";
import { Resolver } from "./resolver.ts";

test("a name whose lookup hangs occupies one lookup, and falls back on its previous addresses", async () => {
  const lookup = vi
    .fn()
    .mockResolvedValueOnce(["127.0.0.2"])
    .mockReturnValue(new Promise(() => {}));
  const resolver = new Resolver(lookup);
  await resolver.resolve("zk1");
  const answers = await Promise.all([resolver.resolve("zk1"), resolver.resolve("zk1"), resolver.resolve("::1")]);
  expect(answers).toEqual([["127.0.0.2"], ["127.0.0.2"], ["::1"]]);
  expect(lookup).toHaveBeenCalledTimes(2);
});

test("a name that has gone does not keep its previous addresses", async () => {
  const resolver = new Resolver(vi.fn().mockResolvedValueOnce(["127.0.0.2"]).mockRejectedValue(new Error("ENOTFOUND")));
  await resolver.resolve("zk1");
  await expect(resolver.resolve("zk1")).rejects.toThrow("ENOTFOUND");
});
