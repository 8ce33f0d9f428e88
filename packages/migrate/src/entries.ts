// Takes a batch apart into its entries, for tools. A server never needs to.
import { JuteReader, type Zxid } from "@rookery/protocol";
import {
  type Batch,
  BlockWriter,
  encodeBatch,
  RUN_COUNT_AT,
  RUN_HEADER_BYTES,
  RUN_SEQUENCE_AT,
  sequenceAfter,
} from "@rookery/protocol/internal";

export interface Entry {
  readonly zxid: Zxid;
  readonly attachment: number;
  readonly sequence: number;
  /** With its length. */
  readonly frame: JuteReader;
}

export function* entriesOf(batch: Batch): Generator<Entry> {
  let zxid = batch.first;
  for (const block of batch.blocks) {
    for (const reader = new JuteReader(block); reader.remaining > 0; ) {
      const at = reader.skip(RUN_HEADER_BYTES);
      const attachment = reader.view.getFloat64(at);
      for (let index = 0; index < reader.view.getUint32(at + RUN_COUNT_AT); index++) {
        const start = reader.offset;
        reader.skip(reader.length());
        const sequence = sequenceAfter(reader.view.getUint32(at + RUN_SEQUENCE_AT), index);
        yield { zxid: zxid++, attachment, sequence, frame: new JuteReader(block.subarray(start, reader.offset)) };
      }
    }
  }
}

/** The part of a batch up to `last`, which is one of its zxids. */
export function batchUpTo(batch: Batch, last: Zxid): Batch {
  const block = new BlockWriter();
  for (const { zxid, attachment, sequence, frame } of entriesOf(batch)) {
    if (zxid <= last) block.addRequests(attachment, sequence, 1, frame.view, 0, frame.end);
  }
  const { previous, first, committed, timeMs, membership } = batch;
  return encodeBatch({ previous, first, committed, timeMs, membership, count: block.count, blocks: [block.take()] });
}
