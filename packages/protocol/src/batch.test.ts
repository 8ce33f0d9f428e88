import { expect, test } from "vitest";
import { decodeBatch, encodeBatch } from "./batch.ts";
import { QuorumMessage } from "./generated/schemas.js";
import { MarshallingError } from "./jute-reader.ts";
import { BlockWriter, countEntries, InternalOp, internalRequest, RUN_HEADER_BYTES } from "./runs.ts";
import { MAX_COUNTER, makeZxid } from "./zxid.ts";

const frame = internalRequest(1, InternalOp.addIdentities, Buffer.from("body"));

function blockOf(...requests) {
  const block = new BlockWriter();
  for (const [attachment, sequence] of requests)
    block.addRequests(attachment, sequence, 1, frame.view, 0, frame.length);
  return block.take();
}

test("a batch keeps zxids above 2^53, and its record is also a peer message", () => {
  const first = makeZxid(0x7fff_fff0, MAX_COUNTER - 2);
  const blocks = [blockOf([7, 0], [7, 1], [7, 2])];
  const { record } = encodeBatch({ previous: first - 1n, first, count: 3, committed: first - 9n, blocks });
  expect(decodeBatch(record)).toMatchObject({
    first,
    last: first + 2n,
    committed: first - 9n,
    blocks,
    membership: null,
  });
  expect(QuorumMessage.decode(record).proposal.first).toBe(first);
});

test.each([
  ["no entries", { previous: 1n, first: 2n, count: 0 }],
  ["a first zxid that does not advance", { previous: 2n, first: 2n, count: 1 }],
  ["a commit point in its own future", { previous: 1n, first: 2n, count: 1, committed: 2n }],
  ["a counter that spills into the next epoch", { previous: 1n, first: makeZxid(1, MAX_COUNTER), count: 2 }],
])("a proposal with %s is refused", (_, proposal) => {
  expect(() => encodeBatch(proposal)).toThrow(MarshallingError);
});

test("consecutive requests of an attachment share a run, also where the sequence wraps", () => {
  const runs = (block) => (block.length - countEntries(block) * frame.length) / RUN_HEADER_BYTES;
  expect(runs(blockOf([2 ** 52, 0xffff_ffff], [2 ** 52, 0]))).toBe(1);
  expect(runs(blockOf([7, 0], [7, 2]))).toBe(2);
  expect(runs(blockOf([7, 0], [8, 1], [7, 1]))).toBe(3);
});

test("a block that is cut anywhere inside a run is refused", () => {
  const block = blockOf([7, 0], [7, 1]);
  for (let length = 1; length < block.length; length++) {
    expect(() => countEntries(block.subarray(0, length))).toThrow(MarshallingError);
  }
});
