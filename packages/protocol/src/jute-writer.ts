import { viewOf } from "./jute-reader.ts";

// Below this, a loop beats the view that a native copy has to allocate.
const NATIVE_COPY_BYTES = 256;

/** Copies between two ranges that do not overlap. */
export function copyBytes(from: DataView, start: number, to: DataView, at: number, length: number): void {
  if (length >= NATIVE_COPY_BYTES) {
    const source = new Uint8Array(from.buffer, from.byteOffset + start, length);
    new Uint8Array(to.buffer, to.byteOffset + at, length).set(source);
    return;
  }
  let done = 0;
  // A double moves eight bytes in the time of four. Only a NaN may not keep its bits, so one ends this loop.
  for (; done + 8 <= length; done += 8) {
    const word = from.getFloat64(start + done, true);
    if (Number.isNaN(word)) break;
    to.setFloat64(at + done, word, true);
  }
  for (; done + 4 <= length; done += 4) to.setInt32(at + done, from.getInt32(start + done, true), true);
  for (; done < length; done++) to.setUint8(at + done, from.getUint8(start + done));
}

/** Writes jute into a growing buffer. `bytes` and `view` are replaced when it grows. */
export class JuteWriter {
  bytes: Buffer;
  view: DataView;
  length = 0;

  constructor(capacity = 256) {
    this.bytes = Buffer.allocUnsafe(capacity);
    this.view = viewOf(this.bytes);
  }

  /** Adds `length` bytes for the caller to fill, and returns where they start. */
  reserve(length: number): number {
    const start = this.length;
    if (start + length > this.bytes.length) this.#grow(start + length);
    this.length = start + length;
    return start;
  }

  /** Grows once for output whose size is known. */
  expect(length: number): void {
    if (this.length + length > this.bytes.length) this.#grow(this.length + length);
  }

  int(value: number): this {
    const at = this.reserve(4);
    this.view.setInt32(at, value);
    return this;
  }

  /** Signed or unsigned. */
  long(value: bigint): this {
    const at = this.reserve(8);
    this.view.setBigInt64(at, value);
    return this;
  }

  longFromNumber(value: number): this {
    return this.int(Math.floor(value / 2 ** 32)).int(value | 0);
  }

  bool(value: boolean): this {
    const at = this.reserve(1);
    this.bytes[at] = value ? 1 : 0;
    return this;
  }

  /** Bytes with no length before them. */
  raw(bytes: Uint8Array): this {
    const at = this.reserve(bytes.length);
    this.bytes.set(bytes, at);
    return this;
  }

  /** As `raw`, for part of a larger buffer. */
  copy(from: DataView, start: number, length: number): this {
    const at = this.reserve(length);
    copyBytes(from, start, this.view, at, length);
    return this;
  }

  buffer(bytes: Uint8Array | null): this {
    return bytes === null ? this.int(-1) : this.int(bytes.length).raw(bytes);
  }

  string(text: string | null): this {
    if (text === null) return this.int(-1);
    const length = Buffer.byteLength(text);
    const at = this.int(length).reserve(length);
    this.bytes.write(text, at);
    return this;
  }

  vector<Item>(items: readonly Item[] | null, writeItem: (writer: JuteWriter, item: Item) => void): this {
    if (items === null) return this.int(-1);
    this.int(items.length);
    for (const item of items) writeItem(this, item);
    return this;
  }

  /** Leaves room for a frame's length. Pass the result to `endFrame`. */
  beginFrame(): number {
    return this.reserve(4);
  }

  endFrame(start: number): this {
    this.view.setInt32(start, this.length - start - 4);
    return this;
  }

  /** What has been written, sharing the writer's memory. */
  written(): Buffer {
    return this.bytes.subarray(0, this.length);
  }

  #grow(needed: number): void {
    const larger = Buffer.allocUnsafe(Math.max(needed, 2 * this.bytes.length));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
    this.view = viewOf(larger);
  }
}
