import { ErrorCode, Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { expectSameTree, requests, Session, startEnsemble, waitFor } from "../src/index.ts";

test("without a quorum, read-only mode serves reads to clients that allow it, and changes nothing", async () => {
  const ensemble = await startEnsemble({ settings: { "readonlymode.enabled": true } });
  const [survivor, ...others] = ensemble.servers;
  const ordinary = await Session.open(survivor);
  await ordinary.call(requests.create("/known", "before"));
  expect(await survivor.word("isro")).toBe("rw");

  await Promise.all(others.map((server) => server.kill()));

  await waitFor("read-only mode", async () => (await survivor.word("isro")) === "ro");
  expect(await survivor.mode()).toBe("read-only");
  await ordinary.closed;
  await expect(Session.open(survivor)).rejects.toThrow("closed");
  const reader = await Session.open(survivor, { readOnly: true });
  expect(reader.granted.readOnly).toBe(true);
  expect((await reader.get("/known")).data).toBe("before");
  for (const request of [requests.setData("/known", "x"), requests.multi([]), requests.about(Op.sync, "/")]) {
    expect(await reader.errorOf(request)).toBe(ErrorCode.NotReadOnly);
  }

  await ensemble.start(others);

  await reader.closed;
  await ensemble.roles();
  await (await Session.open(survivor, ordinary.granted)).call(requests.setData("/known", "after", 0));
  await expectSameTree(ensemble.servers);
});

test("with enforced authentication, only a client that has authenticated is served", async () => {
  const settings = { "enforce.auth.enabled": true, "enforce.auth.schemes": "digest" };
  const server = (await startEnsemble({ standalone: true, settings })).server(1);
  const known = await Session.open(server);
  await known.call(requests.auth("digest", "ann:secret"));
  await known.call(requests.create("/members-only"));

  for (const request of [requests.read(Op.getData, "/members-only"), requests.remove("/members-only")]) {
    const stranger = await Session.open(server);
    expect(await stranger.errorOf(request)).toBe(ErrorCode.SessionClosedRequireAuth);
    await stranger.closed;
  }

  expect(await known.children("/")).toContain("members-only");
  const resumed = await Session.open(server, known.granted);
  expect(await resumed.errorOf(requests.remove("/members-only"))).toBe(ErrorCode.SessionClosedRequireAuth);
});
