import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { HEADER_BYTES } from "./frame-reader.ts";
import { Link } from "./link.ts";

const READ_BYTES = 64 << 10;

/** A link that finds all of `backlog` waiting. A real socket's buffers would decide how much arrives in a turn. */
function linkWith(backlog, frame) {
  const socket = Object.assign(new Duplex({ read() {}, write: (_bytes, _encoding, done) => done() }), {
    encrypted: true,
  });
  const link = new Link(socket, new Set(), { limitMs: 60_000 });
  link.trust({ frameBytesMax: 1 << 20, silenceLimitMs: 60_000, frame, closed() {} });
  onTestFinished(() => link.fail("the test is over"));
  for (let at = 0; at < backlog.length; at += READ_BYTES) socket.push(backlog.subarray(at, at + READ_BYTES));
}

test.each([
  { frameBytes: 200, count: 12_000, turnMax: 2500 },
  { frameBytes: 100_000, count: 100, turnMax: 25 },
])("a backlog of $frameBytes-byte frames is spread over turns", async ({ frameBytes, count, turnMax }) => {
  const framed = Buffer.alloc(HEADER_BYTES + frameBytes);
  framed.writeUInt32BE(frameBytes);
  let delivered = 0;
  linkWith(Buffer.alloc(count * framed.length, framed), () => delivered++);
  for (let before = 0; before < count; before = delivered) {
    await setImmediate();
    expect(delivered - before).toBeLessThan(turnMax);
  }
  expect(delivered).toBe(count);
});
