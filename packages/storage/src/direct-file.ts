import type { DiskFile, Done } from "./disk.ts";
import { hasCode } from "./errors.ts";

const PAGE_BYTES = 4096;
const STAGE_BYTES = 4 * 2 ** 20;

/**
 * Writes a log past the page cache, in whole pages. A log is hardly ever read, and caching it costs more processor
 * time than writing it. Whatever follows a write in its last page becomes zeros.
 */
export class DirectFile implements DiskFile {
  readonly #cached: DiskFile;
  readonly #direct: DiskFile | null;
  #fileBytes: number;
  #isRefused = false;
  // O_DIRECT needs aligned memory, and a resizable buffer has pages of its own.
  readonly #memory = new ArrayBuffer(0, { maxByteLength: STAGE_BYTES });
  readonly #stage: Buffer;
  /** The part of the file that the stage holds. */
  #stagedFrom = 0;
  #stagedTo = 0;

  /** One file, opened with O_DSYNC, and also with O_DIRECT if its file system has that. */
  constructor(cached: DiskFile, direct: DiskFile | null, fileBytes: number) {
    this.#cached = cached;
    this.#direct = direct;
    this.#fileBytes = fileBytes;
    this.#memory.resize(STAGE_BYTES);
    this.#stage = Buffer.from(this.#memory, 0, STAGE_BYTES);
  }

  read(into: Buffer, position: number, done: Done<number>): void {
    this.#cached.read(into, position, done);
  }

  write(parts: readonly Buffer[], position: number, done: Done): void {
    const pageStart = position - (position % PAGE_BYTES);
    if (pageStart === position || (pageStart >= this.#stagedFrom && position <= this.#stagedTo)) {
      this.#stage.copyWithin(0, pageStart - this.#stagedFrom, position - this.#stagedFrom);
      this.#writePages(parts, pageStart, position - pageStart, done);
      return;
    }
    this.#stagedTo = this.#stagedFrom;
    this.#cached.read(this.#stage.subarray(0, position - pageStart).fill(0), pageStart, (error) =>
      error ? done(error) : this.#writePages(parts, pageStart, position - pageStart, done),
    );
  }

  sync(done: Done): void {
    this.#cached.sync(done);
  }

  close(done: Done): void {
    this.#memory.resize(0);
    this.#cached.close((error) => (error || this.#direct === null ? done(error) : this.#direct.close(done)));
  }

  /** The stage starts with the `kept` bytes that the first page already holds. */
  #writePages(parts: readonly Buffer[], pageStart: number, kept: number, done: Done): void {
    const rest: Buffer[] = [];
    let length = kept;
    for (const part of parts) {
      const copied = part.copy(this.#stage, length);
      length += copied;
      if (copied < part.length) rest.push(part.subarray(copied));
    }
    const pages = this.#stage.subarray(0, Math.ceil(length / PAGE_BYTES) * PAGE_BYTES).fill(0, length);
    this.#stagedFrom = pageStart;
    this.#stagedTo = pageStart + pages.length;
    this.#send(pages, pageStart, (error) =>
      error || rest.length === 0 ? done(error) : this.#writePages(rest, pageStart + length, 0, done),
    );
  }

  #send(pages: Buffer, position: number, done: Done): void {
    if (this.#direct === null || this.#isRefused) {
      this.#cached.write([pages], position, done);
      return;
    }
    this.#direct.write([pages], position, (error) => {
      // Some file systems open with O_DIRECT, and then want larger pages than these.
      this.#isRefused = error !== null && hasCode(error, "EINVAL");
      if (this.#isRefused) return this.#send(pages, position, done);
      if (error || position + pages.length <= this.#fileBytes) return done(error);
      // On some kernels, ext4 syncs a direct write before it records the new length (fixed by Linux 91562895f803).
      this.#fileBytes = position + pages.length;
      return this.sync(done);
    });
  }
}
