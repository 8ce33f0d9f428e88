import { JuteReader, viewOf } from "@rookery/protocol";
import {
  type Batch,
  RUN_COUNT_AT,
  RUN_HEADER_BYTES,
  RUN_LENGTH_AT,
  RUN_SEQUENCE_AT,
  SYSTEM_ATTACHMENT,
  sequenceAfter,
} from "@rookery/protocol/internal";
import type { State } from "../state.ts";
import { ClientWrites } from "./client-writes.ts";
import { applySystemEntry } from "./system-entries.ts";

/** Walks a batch's runs, gives each entry its zxid, and skips requests that are out of turn. */
export class BatchApplier {
  readonly #state: State;
  readonly #writes: ClientWrites;
  readonly #frame = new JuteReader();
  #nextCounter = 0;
  #entriesLeft = 0;

  constructor(state: State) {
    this.#state = state;
    this.#writes = new ClientWrites(state);
  }

  apply(batch: Batch): void {
    const { stamp } = this.#state;
    stamp.zxid = batch.first;
    stamp.timeMs = batch.timeMs;
    this.#nextCounter = stamp.zxidLow;
    this.#entriesLeft = batch.count;
    if (batch.membership !== null) this.#state.setMembership(batch.membership);
    for (const block of batch.blocks) this.#applyBlock(block);
    // Entries that the blocks do not hold in full still take their zxids.
    stamp.zxidLow = (this.#nextCounter + this.#entriesLeft - 1) | 0;
  }

  #applyBlock(block: Buffer): void {
    const view = viewOf(block);
    for (let run = 0; run + RUN_HEADER_BYTES <= block.length; ) {
      const end = Math.min(run + RUN_HEADER_BYTES + view.getUint32(run + RUN_LENGTH_AT), block.length);
      this.#applyRun(block, view, run, end);
      run = end;
    }
  }

  #applyRun(block: Buffer, view: DataView, run: number, end: number): void {
    const state = this.#state;
    const attachment = view.getFloat64(run);
    const session = state.sessions.byAttachment.get(attachment);
    let sequence = view.getUint32(run + RUN_SEQUENCE_AT);
    let at = run + RUN_HEADER_BYTES;
    for (
      let left = Math.min(view.getUint32(run + RUN_COUNT_AT), this.#entriesLeft);
      left > 0 && at + 4 <= end;
      left--
    ) {
      const length = view.getInt32(at);
      if (length < 0 || length > end - at - 4) return;
      const frame = this.#frame.aim(block, view, at + 4, at + 4 + length);
      at = frame.end;
      state.stamp.zxidLow = this.#nextCounter;
      this.#nextCounter = (this.#nextCounter + 1) | 0;
      this.#entriesLeft--;
      if (attachment === SYSTEM_ATTACHMENT) applySystemEntry(state, frame);
      else if (session?.isLive && session.nextSequence === sequence) {
        state.sessions.advance(session);
        this.#writes.apply(session, frame);
      }
      sequence = sequenceAfter(sequence, 1);
    }
  }
}
