import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { JuteReader, MarshallingError } from "@rookery/protocol";
import { DamageError } from "@rookery/storage";
import adler32 from "adler-32";
import { uncompress } from "snappyjs";

/** Far above any `jute.maxbuffer` in use, so that only a damaged length reaches it. */
export const RECORD_BYTES_MAX = 128 * 2 ** 20;
const READ_BYTES = 2 ** 20;
const SNAPPY_MAGIC = Buffer.from("\x82SNAPPY\0", "latin1");
const SNAPPY_HEADER_BYTES = 16;

export function adlerOf(bytes: Uint8Array, before = 1): number {
  return adler32.buf(bytes, before) >>> 0;
}

/** Parses a file of jute records, of which only a little is in memory at a time. Offsets are those after decompression. */
export class RecordStream {
  readonly path: string;
  readonly #chunks: AsyncIterator<Buffer>;
  #reader = new JuteReader();
  #readerAt = 0;
  /** The Adler-32 of all that came before the reader's bytes; null if nobody will ask. */
  #adler: number | null;
  #ended = false;

  constructor(path: string, chunks: AsyncIterable<Buffer>, checksummed = false) {
    this.path = path;
    this.#chunks = chunks[Symbol.asyncIterator]();
    this.#adler = checksummed ? 1 : null;
  }

  get offset(): number {
    return this.#readerAt + this.#reader.offset;
  }

  /** Of every byte read so far. */
  get adler(): number {
    return adlerOf(this.#reader.bytes.subarray(0, this.#reader.offset), this.#adler ?? 1);
  }

  /**
   * Calls `parse` for one record after another, until it returns false. It runs again from the same
   * place if it runs out of bytes, so it must read its whole record before it acts.
   */
  async each(parse: (reader: JuteReader) => boolean): Promise<void> {
    for (;;) {
      const reader = this.#reader;
      let start = reader.offset;
      try {
        while (parse(reader)) start = reader.offset;
        return;
      } catch (error) {
        if (!(error instanceof MarshallingError)) throw error;
        reader.offset = start;
        if (this.#ended || reader.remaining > RECORD_BYTES_MAX) throw this.damage(error.message);
        await this.peek(2 * reader.remaining + 1);
      }
    }
  }

  async one<Value>(parse: (reader: JuteReader) => Value): Promise<Value> {
    let value!: Value;
    await this.each((reader) => {
      value = parse(reader);
      return false;
    });
    return value;
  }

  /** The unread bytes: at least `length` of them, unless the file ends first. */
  async peek(length: number): Promise<Buffer> {
    const { bytes, offset } = this.#reader;
    const parts = [bytes.subarray(offset)];
    for (let held = parts[0]!.length; held < length && !this.#ended; ) {
      const { value, done } = await this.#chunks.next().catch((error: NodeJS.ErrnoException) => {
        throw error.code?.startsWith("Z_") ? this.damage(`gzip: ${error.message}`) : error;
      });
      if (done) this.#ended = true;
      else held += parts[parts.push(value) - 1]!.length;
    }
    if (parts.length === 1) return parts[0]!;
    if (this.#adler !== null) this.#adler = this.adler;
    this.#readerAt += offset;
    this.#reader = new JuteReader(Buffer.concat(parts));
    return this.#reader.bytes;
  }

  damage(reason: string, offset = this.offset): DamageError {
    return new DamageError(this.path, offset, reason);
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}

/** A file's bytes, decompressed as its name says. */
export function contentOf(path: string): AsyncIterable<Buffer> {
  const file = createReadStream(path, { highWaterMark: READ_BYTES });
  // An error of the file reaches the reader through the last stream.
  if (path.endsWith(".gz")) return pipeline(file, createGunzip({ chunkSize: READ_BYTES }), () => {});
  return path.endsWith(".snappy") ? unsnappy(new RecordStream(path, file)) : file;
}

/** The framing of snappy-java: a header, then blocks that each follow their length. */
async function* unsnappy(stream: RecordStream): AsyncGenerator<Buffer> {
  try {
    const header = await stream.one((reader) => reader.bytes.subarray(reader.skip(SNAPPY_HEADER_BYTES), reader.offset));
    if (header.indexOf(SNAPPY_MAGIC) !== 0) throw stream.damage("it is not a snappy stream", 0);
    while ((await stream.peek(1)).length > 0) {
      const { offset } = stream;
      const block = await stream.one((reader) => reader.buffer());
      try {
        yield uncompress(block!, RECORD_BYTES_MAX);
      } catch (error) {
        throw stream.damage(`snappy: ${(error as Error).message}`, offset);
      }
    }
  } finally {
    await stream.close();
  }
}
