/** The bytes end early, or a length in them is impossible. */
export class MarshallingError extends Error {
  override readonly name = "MarshallingError";
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Reads ZooKeeper's jute encoding (big-endian, untagged) from `offset` up to `end`. */
export class JuteReader {
  bytes: Buffer;
  view: DataView;
  offset = 0;
  end: number;

  constructor(bytes: Buffer = Buffer.alloc(0)) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.end = bytes.length;
  }

  /** Points the reader elsewhere without allocating. `view` covers the same memory as `bytes`. */
  aim(bytes: Buffer, view: DataView, offset: number, end: number): this {
    // Storing a young object in an old one calls the garbage collector, and these seldom change.
    if (this.bytes !== bytes) this.bytes = bytes;
    if (this.view !== view) this.view = view;
    this.offset = offset;
    this.end = end;
    return this;
  }

  get remaining(): number {
    return this.end - this.offset;
  }

  /** Steps over `length` bytes and returns where they start. */
  skip(length: number): number {
    const start = this.offset;
    if (length > this.end - start) throw new MarshallingError("the record ends early");
    this.offset = start + length;
    return start;
  }

  int(): number {
    return this.view.getInt32(this.skip(4));
  }

  long(): bigint {
    return this.view.getBigInt64(this.skip(8));
  }

  /** A zxid or session id. */
  unsignedLong(): bigint {
    return this.view.getBigUint64(this.skip(8));
  }

  /** A long that is exact up to 2^53, such as a time. */
  longAsNumber(): number {
    const at = this.skip(8);
    return this.view.getInt32(at) * 2 ** 32 + this.view.getUint32(at + 4);
  }

  bool(): boolean {
    return this.bytes[this.skip(1)] !== 0;
  }

  /** The length of a buffer or string, or the count of a vector: -1 for null, else no more than the bytes left. */
  length(): number {
    const length = this.int();
    if (length < -1 || length > this.end - this.offset) throw new MarshallingError(`impossible length ${length}`);
    return length;
  }

  /** Shares memory with the input. */
  buffer(): Buffer | null {
    const length = this.length();
    return length < 0 ? null : this.bytes.subarray(this.skip(length), this.offset);
  }

  string(): string | null {
    const length = this.length();
    return length < 0 ? null : this.bytes.toString("utf8", this.skip(length), this.offset);
  }

  vector<Item>(readItem: (reader: JuteReader) => Item): Item[] | null {
    const count = this.length();
    if (count < 0) return null;
    const items: Item[] = [];
    while (items.length < count) items.push(readItem(this));
    return items;
  }
}
