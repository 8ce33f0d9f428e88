import { expect, test } from "vitest";
import { digestProofs, readDirectives } from "./digest-md5.ts";

test("the proofs are those of the example in RFC 2831", () => {
  const login = { user: "chris", password: "secret", realm: "elwood.innosoft.com", uri: "imap/elwood.innosoft.com" };
  expect(digestProofs({ ...login, nonce: "OA6MG9tEQGm2hh", cnonce: "OA6MHXh6VqTrRk" })).toEqual({
    response: "d388dad90d4bbd760a152321f2143af7",
    rspauth: "ea40f60335c427b5527b84dbabcdfffd",
  });
});

test("a directive may be bare, or quoted with commas and escapes", () => {
  expect(readDirectives(Buffer.from('Realm="a,\\"b\\"" , nc=01'))).toEqual({ realm: 'a,"b"', nc: "01" });
});
