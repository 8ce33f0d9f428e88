import { expect, test } from "vitest";
import { Session, startEnsemble } from "../src/index.ts";

/** The first 16 bytes of a java.util.Random. */
function javaRandomBytes(seed) {
  const bytes = Buffer.alloc(16);
  let state = seed ^ 0x5deece66dn;
  for (let at = 0; at < bytes.length; at += 4) {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
    bytes.writeUInt32LE(Number(state >> 16n), at);
  }
  return bytes;
}

test("a session's password does not follow from its id, as it does in ZooKeeper", async () => {
  expect(javaRandomBytes(42n).readInt32LE()).toBe(-1170105035);
  const server = (await startEnsemble({ standalone: true })).server(1);
  const [first, second] = [await Session.open(server), await Session.open(server)];
  expect(first.granted.password).not.toEqual(second.granted.password);
  const derived = javaRandomBytes(first.granted.sessionId ^ 0xb3415c00n);
  await expect(Session.open(server, { ...first.granted, password: derived })).rejects.toThrow("expired");
  expect((await Session.open(server, first.granted)).granted.sessionId).toBe(first.granted.sessionId);
});
