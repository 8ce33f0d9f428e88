import { expect, test } from "vitest";
import { configFrom } from "../config/index.ts";
import { Visitor } from "./visitor.ts";

const authenticator = {
  authenticate: (_, credential) => [{ scheme: String(credential) === "super:pass" ? "super" : "digest", id: "" }],
};

function refusal(remoteAddress, headers = {}, settings = { clientPort: 0 }) {
  const config = configFrom({ dataDir: "data", ...settings });
  return new Visitor({ config, authenticator }, { socket: { remoteAddress }, headers }).browsingRefusal?.message;
}

test.each(["127.0.0.1", "127.8.8.8", "::1", "::ffff:127.0.0.1"])("a caller at %s may browse", (address) => {
  expect(refusal(address)).toBeUndefined();
});

test.each(["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", undefined])("a caller at %s may not", (address) => {
  expect(refusal(address)).toContain("console.remote");
  expect(refusal(address, { authorization: "digest super:pass" })).toContain("console.remote");
  expect(refusal(address, {}, { clientPort: 0, "console.remote": true })).toBeUndefined();
});

test.each([{ "x-forwarded-for": "127.0.0.1" }, { forwarded: "for=127.0.0.1" }, { "x-real-ip": "127.0.0.1" }])(
  "%o makes no caller local, and shows that one on loopback is a proxy",
  (headers) => {
    expect(refusal("192.0.2.1", headers)).toContain("console.remote");
    expect(refusal("127.0.0.1", headers)).toContain("console.remote");
  },
);

test.each([
  { clientPort: 0, "enforce.auth.enabled": true, "enforce.auth.schemes": "digest" },
  { secureClientPort: 0, "ssl.keyStore.location": "key.pem", "ssl.clientAuth": "none" },
])("with %o only the super user may browse", (settings) => {
  expect(refusal("127.0.0.1", {}, settings)).toContain("super user");
  expect(refusal("127.0.0.1", { authorization: "digest alice:pass" }, settings)).toContain("super user");
  expect(refusal("127.0.0.1", { authorization: `Basic ${btoa("super:pass")}` }, settings)).toBeUndefined();
});

test("statistics look at 5,000 paths, of up to 64 levels", () => {
  const config = configFrom({ dataDir: "data", clientPort: 0 });
  const view = { permits: (path) => path !== "/hidden", node: () => ({}) };
  const visitor = new Visitor({ config, replica: { state: { view } } }, { socket: {}, headers: {} });
  expect([64, 65].map((levels) => visitor.maySee("/a".repeat(levels)))).toEqual([true, false]);
  const lastOf = (count) => [...Array(count - 1).fill({ path: "/hidden" }), { path: "/open" }];
  expect([5000, 5001].map((count) => visitor.firstVisible(lastOf(count), 1).length)).toEqual([1, 0]);
});
