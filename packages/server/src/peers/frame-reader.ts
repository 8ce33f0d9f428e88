// A link is a series of frames: a 32-bit big-endian header, then a body. The header's top bit marks a
// LinkMessage, and the rest is the body's length. Any other frame belongs to the replica.
import { SHARED_BUFFER } from "../sockets/direct-reads.ts";

export const HEADER_BYTES = 4;
export const LINK_MESSAGE_BIT = 0x8000_0000;
export const LINK_MESSAGE_BYTES_MAX = 4096;

/** With this much of a frame still to come, the kernel writes straight into it. */
const DIRECT_BYTES_MIN = 32 * 1024;

export interface FrameSink {
  /** Asked before anything is allocated. After a refusal the reader ignores all input. */
  admits(length: number, isLinkMessage: boolean): boolean;
  /** `body` is the sink's to keep. */
  deliver(body: Buffer, isLinkMessage: boolean): void;
}

export class FrameReader {
  readonly #sink: FrameSink;
  #header = 0;
  #headerBytes = 0;
  #body: Buffer | null = null;
  #filled = 0;
  #stopped = false;

  constructor(sink: FrameSink) {
    this.#sink = sink;
  }

  /** Where the next read should land: report it with `push` if it is the shared buffer, else with `filledInPlace`. */
  nextBuffer(): Buffer {
    const body = this.#body;
    return body !== null && body.length - this.#filled >= DIRECT_BYTES_MIN
      ? body.subarray(this.#filled)
      : SHARED_BUFFER;
  }

  filledInPlace(length: number): void {
    if (this.#body === null) return;
    this.#filled += length;
    if (this.#filled === this.#body.length) this.#finish(this.#body);
  }

  /** Keeps nothing of `bytes`. */
  push(bytes: Buffer, length: number): void {
    let offset = 0;
    while (offset < length && !this.#stopped) {
      if (this.#body === null) {
        this.#header = this.#header * 256 + bytes[offset++]!;
        if (++this.#headerBytes === HEADER_BYTES) this.#begin();
      } else {
        const copied = bytes.copy(this.#body, this.#filled, offset, length);
        offset += copied;
        this.filledInPlace(copied);
      }
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#body = null;
  }

  #begin(): void {
    const length = this.#header % LINK_MESSAGE_BIT;
    if (this.#sink.admits(length, this.#header >= LINK_MESSAGE_BIT)) {
      this.#body = Buffer.allocUnsafe(length);
      this.filledInPlace(0);
    } else this.stop();
  }

  #finish(body: Buffer): void {
    const isLinkMessage = this.#header >= LINK_MESSAGE_BIT;
    this.#body = null;
    this.#header = this.#headerBytes = this.#filled = 0;
    this.#sink.deliver(body, isLinkMessage);
  }
}
