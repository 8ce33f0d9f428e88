// A block of a proposal is a series of runs. A run is consecutive requests of one attachment, kept as
// their client's bytes:
//
//   double attachment, uint firstSequence, uint count, uint byteLength, then `count` frames
//
// Every frame starts with its int length, and takes one zxid. In a run of SYSTEM_ATTACHMENT a frame
// holds a SystemEntry; in any other it is int xid, int opcode, body.
import { encoded } from "./encoded.ts";
import { SystemEntry } from "./generated/schemas.js";
import { JuteReader, MarshallingError } from "./jute-reader.ts";
import { JuteWriter } from "./jute-writer.ts";

export const SYSTEM_ATTACHMENT = 0;
export const RUN_SEQUENCE_AT = 8;
export const RUN_COUNT_AT = 12;
export const RUN_LENGTH_AT = 16;
export const RUN_HEADER_BYTES = 20;

/** Requests that a server puts in the place of a client's. They are refused on client connections. */
export enum InternalOp {
  /** For auth and SASL, so that no credential is logged. The body is an IdentityList. */
  addIdentities = -100,
  /** For reconfig, which the leader decides. The body is an int error code. */
  reconfigOutcome = -101,
}

/** Sequence numbers start at 0 and wrap at 32 bits. */
export function sequenceAfter(sequence: number, count: number): number {
  return (sequence + count) >>> 0;
}

/** Collects entries into one block. */
export class BlockWriter {
  /** How many entries the block holds. */
  count = 0;
  readonly #writer = new JuteWriter();
  #runAt = -1;

  get byteLength(): number {
    return this.#writer.length;
  }

  /** Adds `count` whole frames, which `length` bytes of `from` hold. */
  addRequests(
    attachment: number,
    sequence: number,
    count: number,
    from: DataView,
    start: number,
    length: number,
  ): void {
    this.#extendRun(attachment, sequence, count, length);
    this.#writer.copy(from, start, length);
  }

  addSystemEntry(entry: SystemEntry.$Properties): void {
    const body = encoded(SystemEntry.encode(entry));
    this.#extendRun(SYSTEM_ATTACHMENT, 0, 1, 4 + body.length);
    this.#writer.buffer(body);
  }

  /** Returns the block and starts the next, which overwrites it. */
  take(): Buffer {
    const block = this.#writer.written();
    this.#writer.length = 0;
    this.count = 0;
    this.#runAt = -1;
    return block;
  }

  #extendRun(attachment: number, sequence: number, count: number, length: number): void {
    const writer = this.#writer;
    if (!this.#continuesRun(attachment, sequence)) {
      this.#runAt = writer.reserve(RUN_SEQUENCE_AT);
      writer.int(sequence).int(0).int(0).view.setFloat64(this.#runAt, attachment);
    }
    const { view } = writer;
    view.setUint32(this.#runAt + RUN_COUNT_AT, view.getUint32(this.#runAt + RUN_COUNT_AT) + count);
    view.setUint32(this.#runAt + RUN_LENGTH_AT, view.getUint32(this.#runAt + RUN_LENGTH_AT) + length);
    this.count += count;
  }

  #continuesRun(attachment: number, sequence: number): boolean {
    const at = this.#runAt;
    const { view } = this.#writer;
    if (at < 0 || view.getFloat64(at) !== attachment) return false;
    return sequence === sequenceAfter(view.getUint32(at + RUN_SEQUENCE_AT), view.getUint32(at + RUN_COUNT_AT));
  }
}

/** How many entries a block holds. Throws MarshallingError unless its runs and frames fit exactly. */
export function countEntries(block: Buffer): number {
  const reader = new JuteReader(block);
  let total = 0;
  while (reader.remaining > 0) {
    reader.skip(RUN_COUNT_AT);
    const count = reader.length();
    const runEnd = reader.length() + reader.offset;
    for (let frame = 0; frame < count; frame++) reader.skip(reader.int() >>> 0);
    if (count < 1 || reader.offset !== runEnd) throw new MarshallingError("a run does not match its header");
    total += count;
  }
  return total;
}

/** The frame of a request that stands in for a client's. */
export function internalRequest(xid: number, op: InternalOp, body: Buffer): JuteWriter {
  const writer = new JuteWriter(12 + body.length);
  const frame = writer.beginFrame();
  return writer.int(xid).int(op).raw(body).endFrame(frame);
}
