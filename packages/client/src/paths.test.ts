import { expect, test } from "vitest";
import { Chroot, checkPath } from "./paths.ts";

test.each(["/", "/a b", "/é", "/.x", "/...", "/a/b."])("%j is a path", (path) => {
  expect(() => checkPath(path)).not.toThrow();
});

test.each(["", "a", "/a/", "//a", "/a/./b", "/..", "/a\0", "/\x9f", "/😀", "/\uffff", 7])("%j is not", (path) => {
  expect(() => checkPath(path)).toThrow(expect.objectContaining({ code: "BadArguments" }));
});

test("a chroot holds its own node and those below, not those that only start alike", () => {
  const chroot = new Chroot("/app");
  expect(["/app", "/app/x", "/apple"].map((path) => chroot.contains(path))).toEqual([true, true, false]);
  expect([chroot.toServer("/"), chroot.toServer("/", true), chroot.toClient("/app")]).toEqual(["/app", "/app/", "/"]);
});
