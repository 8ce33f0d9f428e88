// Operations on ranges of bytes that allocate nothing and take four bytes a step.
import { type JuteReader, JuteWriter, viewOf } from "@rookery/protocol";

const NO_BYTES = viewOf(new Uint8Array(0));

/** A range of someone else's bytes. Hot paths aim one span again and again. */
export class Span {
  view = NO_BYTES;
  start = 0;
  /** -1 is jute's null. */
  length = 0;

  static of(value: string | Uint8Array | null): Span {
    if (value === null) return new Span().aim(NO_BYTES, 0, -1);
    const bytes = typeof value === "string" ? Buffer.from(value) : value;
    return new Span().aim(viewOf(bytes), 0, bytes.length);
  }

  get end(): number {
    return this.start + Math.max(this.length, 0);
  }

  aim(view: DataView, start: number, length: number): this {
    // Storing a young object in an old one calls the garbage collector, and the view seldom changes.
    if (this.view !== view) this.view = view;
    this.start = start;
    this.length = length;
    return this;
  }

  /** Aims at the reader's next buffer or string. */
  read(reader: JuteReader): this {
    const length = reader.length();
    return this.aim(reader.view, reader.skip(Math.max(length, 0)), length);
  }

  /** Writes itself as a jute buffer or string. */
  write(out: JuteWriter): void {
    out.int(this.length);
    if (this.length > 0) out.copy(this.view, this.start, this.length);
  }

  /** Shares memory with the span. Empty for null. */
  bytes(): Buffer {
    return Buffer.from(this.view.buffer, this.view.byteOffset + this.start, this.end - this.start);
  }

  copy(): Buffer | null {
    return this.length < 0 ? null : Buffer.from(this.bytes());
  }

  text(): string {
    return this.bytes().toString();
  }

  startsWith(prefix: Span): boolean {
    return this.length >= prefix.length && sameBytes(this.view, this.start, prefix.view, prefix.start, prefix.length);
  }

  equals(other: Span): boolean {
    return this.length === other.length && this.startsWith(other);
  }

  includes(part: Span): boolean {
    for (let at = this.start; at + part.length <= this.end; at++) {
      if (sameBytes(this.view, at, part.view, part.start, part.length)) return true;
    }
    return false;
  }

  /** Byte order. */
  compare(other: Span): number {
    const shared = Math.min(this.length, other.length);
    for (let index = 0; index < shared; index++) {
      const difference = this.view.getUint8(this.start + index) - other.view.getUint8(other.start + index);
      if (difference !== 0) return difference;
    }
    return this.length - other.length;
  }
}

/** As `Span.of`, for loops: each value is copied over the last, which is faster than making a view of it. */
export class ScratchSpan {
  readonly #bytes = new JuteWriter();
  readonly #span = new Span();

  of(value: string | Uint8Array | null): Span {
    const out = this.#bytes;
    out.length = 0;
    if (typeof value === "string") {
      out.reserve(3 * value.length);
      return this.#span.aim(out.view, 0, out.bytes.write(value));
    }
    if (value !== null) out.raw(value);
    return this.#span.aim(out.view, 0, value?.length ?? -1);
  }
}

export function sameBytes(a: DataView, aStart: number, b: DataView, bStart: number, length: number): boolean {
  const last = length - 4;
  for (let done = 0; done < last; done += 4) {
    if (a.getInt32(aStart + done, true) !== b.getInt32(bStart + done, true)) return false;
  }
  // The last word may overlap the one before it.
  if (last >= 0) return a.getInt32(aStart + last, true) === b.getInt32(bStart + last, true);
  for (let done = 0; done < length; done++) if (a.getUint8(aStart + done) !== b.getUint8(bStart + done)) return false;
  return true;
}

/** Where `byte` first occurs, or `end`. */
export function indexOfByte(view: DataView, byte: number, start: number, end: number): number {
  const pattern = Math.imul(byte, 0x01010101);
  let at = start;
  for (; at + 4 <= end; at += 4) {
    const word = view.getInt32(at, true) ^ pattern;
    // The lowest bit that is left marks the word's first zero byte.
    const zeros = (word - 0x01010101) & ~word & 0x80808080;
    if (zeros !== 0) return at + ((31 - Math.clz32(zeros & -zeros)) >> 3);
  }
  while (at < end && view.getUint8(at) !== byte) at++;
  return at;
}

/** Spreads every bit of a 32-bit value over all of them. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

export function mix(a: number, b: number, c: number, d: number): number {
  return scramble(
    (Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca77) + Math.imul(c, 0xc2b2ae3d) + Math.imul(d, 0x27d4eb2f)) | 0,
  );
}

/** `key` is an odd multiplier. A secret one keeps clients from choosing names that collide. */
export function hashBytes(key: number, salt: number, view: DataView, start: number, length: number): number {
  const end = start + length;
  let hash = Math.imul(salt ^ key, key) ^ length;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    hash = Math.imul(hash ^ view.getInt32(at, true), key);
    hash = Math.imul(hash ^ (hash >>> 15), key);
  }
  let tail = 0;
  for (; at < end; at++) tail = (tail << 8) | view.getUint8(at);
  return scramble(hash ^ tail);
}
