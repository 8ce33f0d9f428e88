import { encoded, writerFor } from "./encoded.ts";
import { LogRecord, type Proposal } from "./generated/schemas.js";
import { MarshallingError } from "./jute-reader.ts";
import { counterOf, MAX_COUNTER, type Zxid } from "./zxid.ts";

/** A proposal together with its bytes. Logs are cut, acknowledged and committed only between batches. */
export interface Batch {
  readonly previous: Zxid;
  readonly first: Zxid;
  readonly last: Zxid;
  readonly count: number;
  readonly committed: Zxid;
  readonly timeMs: number;
  readonly blocks: readonly Buffer[];
  readonly membership: string | null;
  readonly checkpoint: { readonly zxid: Zxid; readonly digest: number } | null;
  /** An encoded LogRecord, which is also a QuorumMessage. Never changed. */
  readonly record: Buffer;
}

export function encodeBatch(proposal: Proposal.$Properties): Batch {
  // Each block has a tag and a length before it.
  const writer = writerFor(proposal.blocks?.reduce((bytes, block) => bytes + 6 + block.length, 0) ?? 0);
  // Decoding copies nothing, and leaves the batch holding only its own record.
  return decodeBatch(encoded(LogRecord.encode({ proposal }, writer)));
}

/** Throws on malformed bytes. The batch shares memory with `record`. */
export function decodeBatch(record: Buffer): Batch {
  return batchOf(LogRecord.decode(record).proposal, record);
}

/** For a proposal that was already decoded from `record`. */
export function batchOf(proposal: Proposal | null | undefined, record: Buffer): Batch {
  if (!proposal) throw new MarshallingError("the record holds no proposal");
  const { previous, first, count, committed, timeMs, blocks } = proposal;
  if (count === 0 || first <= previous || committed > previous || counterOf(first) + count - 1 > MAX_COUNTER) {
    throw new MarshallingError("the proposal's zxids are out of order");
  }
  return {
    previous,
    first,
    last: first + BigInt(count - 1),
    count,
    committed,
    timeMs,
    blocks,
    membership: proposal.membership ?? null,
    checkpoint: proposal.checkpoint ?? null,
    record,
  };
}
