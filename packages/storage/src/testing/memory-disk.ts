import { basename, dirname } from "node:path";
import type { DirectoryEntry, Disk, DiskFile, Done, OpenMode } from "../disk.ts";

export class Inode {
  bytes: Buffer = Buffer.alloc(0);
  durable: Buffer = Buffer.alloc(0);
}

function failure(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** A disk that takes one step at a time, so that a test can cut the power between any two. */
export class MemoryDisk implements Disk {
  files = new Map<string, Inode>();
  writes = 0;
  full = false;
  #durableNames = new Map<string, Inode>();
  readonly #directories = new Set<string>();
  #steps: (() => void)[] = [];

  /** Returns whether work is left. */
  run(limit = Number.POSITIVE_INFINITY): boolean {
    for (let count = 0; count < limit && this.#steps.length > 0; count++) this.#steps.shift()!();
    return this.#steps.length > 0;
  }

  /** `keep` decides, for each name and each 16 bytes that were not durable, whether they reached the disk. */
  crash(keep: () => boolean): void {
    this.#steps = [];
    // A rename is atomic, so a file's names are kept or lost together.
    const names = [...new Set([...this.files.values(), ...this.#durableNames.values()])].flatMap((inode) =>
      [...(keep() ? this.files : this.#durableNames)].filter(([, other]) => other === inode),
    );
    this.files = new Map(names);
    this.#durableNames = new Map(names);
    for (const inode of this.files.values()) {
      const left = Buffer.alloc((keep() ? inode.bytes : inode.durable).length);
      for (let at = 0; at < left.length; at += 16) {
        (keep() ? inode.bytes : inode.durable).subarray(at, at + 16).copy(left, at);
      }
      inode.bytes = inode.durable = left;
    }
  }

  paths(pattern: RegExp): string[] {
    return [...this.files.keys()].filter((path) => pattern.test(path)).sort();
  }

  bytesOf(path: string): Buffer {
    return this.files.get(path)!.bytes;
  }

  /** Changes a file behind the store's back; null deletes it. */
  put(path: string, bytes: Buffer | null): void {
    const inode = Object.assign(new Inode(), { bytes, durable: bytes });
    this.#directories.add(dirname(path));
    for (const names of [this.files, this.#durableNames]) {
      if (bytes) names.set(path, inode);
      else names.delete(path);
    }
  }

  flip(path: string, offset: number): void {
    const bytes = Buffer.from(this.bytesOf(path));
    bytes[offset]! ^= 0x10;
    this.put(path, bytes);
  }

  list(directory: string, done: Done<DirectoryEntry[]>): void {
    this.#step(done, () => {
      if (!this.#directories.has(directory)) throw failure("ENOENT");
      return [...this.files]
        .filter(([path]) => dirname(path) === directory)
        .map(([path, { bytes }]) => ({ name: basename(path), bytes: bytes.length, modifiedMs: 0 }));
    });
  }

  makeDirectory(path: string, done: Done): void {
    this.#step(done, () => void this.#directories.add(path));
  }

  syncDirectory(directory: string, done: Done): void {
    this.#step(done, () => {
      const elsewhere = [...this.#durableNames].filter(([path]) => dirname(path) !== directory);
      this.#durableNames = new Map([...elsewhere, ...[...this.files].filter(([path]) => dirname(path) === directory)]);
    });
  }

  open(path: string, { access, writeThrough = false }: OpenMode, done: Done<DiskFile>): void {
    this.#step(done, () => {
      if (access === "create" && !this.files.has(path)) this.files.set(path, new Inode());
      const inode = this.#find(path);
      if (access === "create") inode.bytes = Buffer.alloc(0);
      return this.#handle(inode, writeThrough);
    });
  }

  rename(from: string, to: string, done: Done): void {
    this.#step(done, () => void this.files.set(to, this.#find(from)).delete(from));
  }

  remove(path: string, done: Done): void {
    this.#step(done, () => void (this.#find(path) && this.files.delete(path)));
  }

  defer(callback: () => void): void {
    this.#steps.push(callback);
  }

  #handle(inode: Inode, writeThrough: boolean): DiskFile {
    const sync = (done: Done): void =>
      this.#step(done, () => {
        inode.durable = inode.bytes;
      });
    return {
      read: (into, position, done) => this.#step(done, () => inode.bytes.subarray(position).copy(into)),
      write: (parts, position, done) =>
        this.#step(
          (error) => (error || !writeThrough ? done(error) : sync(done)),
          () => this.#write(inode, Buffer.concat(parts), position),
        ),
      sync,
      close: (done) => this.#step(done, () => {}),
    };
  }

  #write(inode: Inode, bytes: Buffer, position: number): void {
    this.writes++;
    const grown = Buffer.concat([inode.bytes], Math.max(inode.bytes.length, position + bytes.length));
    const fits = !this.full || grown.length === inode.bytes.length;
    bytes.copy(grown, position);
    inode.bytes = fits ? grown : grown.subarray(0, inode.bytes.length);
    if (!fits) throw failure("ENOSPC");
  }

  #find(path: string): Inode {
    const inode = this.files.get(path);
    if (!inode) throw failure("ENOENT");
    return inode;
  }

  #step<Value>(done: Done<Value>, act: () => Value): void {
    this.#steps.push(() => {
      let value: Value;
      try {
        value = act();
      } catch (error) {
        return done(error as Error);
      }
      return done(null, value);
    });
  }
}
