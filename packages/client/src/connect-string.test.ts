import { expect, test } from "vitest";
import { formatAddress, parseConnectString } from "./connect-string.ts";

test.each([
  ["zk", "zk:2181", "/a"],
  [" a:1 , [::1]:2,\n", "a:1,[::1]:2", "/a"],
  ["a:1,b/", "a:1,b:2181", "/a"],
  ["[::1]/app/x\r\n", "[::1]:2181", "/app/x/a"],
])("%j names %s", (text, servers, rooted) => {
  const { addresses, chroot } = parseConnectString(text);
  expect([addresses.map(formatAddress).join(), chroot.toServer("/a")]).toEqual([servers, rooted]);
});

test.each(["", "/app", "a:0", "a:65536", "a:port", "::1", "a b", "zk://a:1", "a/app/"])("%j is refused", (text) => {
  expect(() => parseConnectString(text)).toThrow(expect.objectContaining({ code: "BadArguments" }));
});
