import type { DirectoryEntry, Disk, DiskFile, OpenMode } from "./disk.ts";
import { hasCode } from "./errors.ts";
import { step, type Task } from "./task.ts";

const COPY_BYTES = 2 ** 20;

/** A Disk's operations as tasks. */
export class Files {
  readonly #disk: Disk;

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** Sorted by name; null if there is no such directory. */
  *list(directory: string): Task<DirectoryEntry[] | null> {
    try {
      const entries = yield* step<DirectoryEntry[]>((done) => this.#disk.list(directory, done));
      return entries.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      if (hasCode(error, "ENOENT", "ENOTDIR")) return null;
      throw error;
    }
  }

  makeDirectory(path: string): Task {
    return step((done) => this.#disk.makeDirectory(path, done));
  }

  syncDirectory(path: string): Task {
    return step((done) => this.#disk.syncDirectory(path, done));
  }

  rename(from: string, to: string): Task {
    return step((done) => this.#disk.rename(from, to, done));
  }

  remove(path: string): Task {
    return unlessMissing(step((done) => this.#disk.remove(path, done)));
  }

  *open(path: string, mode: OpenMode): Task<OpenFile> {
    return new OpenFile(path, yield* step<DiskFile>((done) => this.#disk.open(path, mode, done)));
  }

  *using<Value>(path: string, mode: OpenMode, use: (file: OpenFile) => Task<Value>): Task<Value> {
    const file = yield* this.open(path, mode);
    try {
      return yield* use(file);
    } finally {
      yield* file.close();
    }
  }

  reading<Value>(path: string, use: (file: OpenFile) => Task<Value>): Task<Value> {
    return this.using(path, { access: "read" }, use);
  }

  /** Makes part of a file durable. It is written again, since after a failed write no fsync would send it to the disk. */
  secure(path: string, from: number, to: number): Task {
    return this.using(path, { access: "write" }, function* (file) {
      if (from < to) yield* file.write([yield* file.read(from, to - from)], from);
      yield* file.sync();
    });
  }

  copy(from: string, to: string): Task {
    return this.reading(from, (source) =>
      this.using(to, { access: "create" }, function* (target) {
        for (let position = 0; ; position += COPY_BYTES) {
          const block = yield* source.read(position, COPY_BYTES);
          if (block.length === 0) return yield* target.sync();
          yield* target.write([block], position);
        }
      }),
    );
  }
}

export class OpenFile {
  readonly path: string;
  readonly handle: DiskFile;

  constructor(path: string, handle: DiskFile) {
    this.path = path;
    this.handle = handle;
  }

  /** A fresh buffer, which is shorter only at the end of the file. */
  *read(position: number, length: number): Task<Buffer> {
    const into = Buffer.allocUnsafe(length);
    return into.subarray(0, yield* step<number>((done) => this.handle.read(into, position, done)));
  }

  write(parts: readonly Buffer[], position: number): Task {
    return step((done) => this.handle.write(parts, position, done));
  }

  sync(): Task {
    return step((done) => this.handle.sync(done));
  }

  close(): Task {
    return step((done) => this.handle.close(done));
  }
}

/** An operator who is short of space may have removed an old file already. */
export function* unlessMissing(removal: Task): Task {
  try {
    yield* removal;
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
}
