import { BlockWriter, type ReconfigRequest, type SystemEntry } from "@rookery/protocol/internal";
import type { Processor } from "@rookery/replication";

/** A block is handed over once it is this large, and a connection adds little more than this at a time. */
export const BLOCK_BYTES = 256 << 10;
const OUTSTANDING_BYTES_MAX = 32 << 20;

/**
 * Gathers a turn's writes from all connections into one block for the leader. Between leaders it drops
 * what it is given: each sender keeps what is unanswered, and sends it again.
 */
export class Forwarder {
  /** Unanswered writes on this server, and their size. */
  outstanding = 0;
  outstandingBytes = 0;
  readonly #outstandingLimit: number;
  readonly #requestFlush: () => void;
  readonly #block = new BlockWriter();
  #processor: Processor | null = null;

  constructor(outstandingLimit: number, requestFlush: () => void) {
    this.#outstandingLimit = outstandingLimit;
    this.#requestFlush = requestFlush;
  }

  get isReady(): boolean {
    return this.#processor !== null;
  }

  get isFull(): boolean {
    return this.outstanding >= this.#outstandingLimit || this.outstandingBytes >= OUTSTANDING_BYTES_MAX;
  }

  useProcessor(processor: Processor | null): void {
    this.#processor = processor;
    this.#block.take();
  }

  forwardRequests(
    attachment: number,
    sequence: number,
    count: number,
    from: DataView,
    start: number,
    end: number,
  ): void {
    if (this.#processor === null) return;
    this.#block.addRequests(attachment, sequence, count, from, start, end - start);
    this.#added();
  }

  forwardEntry(entry: SystemEntry.$Properties): void {
    if (this.#processor === null) return;
    this.#block.addSystemEntry(entry);
    this.#added();
  }

  forwardReconfig(request: ReconfigRequest): void {
    this.#processor?.reconfigure(request);
  }

  /** Returns whether there was a leader to tell. */
  forwardTouches(attachments: readonly number[]): boolean {
    this.#processor?.touch(attachments);
    return this.isReady;
  }

  flush(): void {
    const { count } = this.#block;
    if (count > 0) this.#processor?.submit(this.#block.take(), count);
  }

  #added(): void {
    if (this.#block.byteLength >= BLOCK_BYTES) this.flush();
    else this.#requestFlush();
  }
}
