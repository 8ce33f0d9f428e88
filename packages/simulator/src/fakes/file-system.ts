// Files in memory, which know what a power loss may do to them.
import { dirname } from "node:path/posix";
import type { Random } from "../random.ts";

/** Far smaller than a real one, so that small records tear too. */
const SECTOR_BYTES = 48;

interface UnsyncedWrite {
  readonly position: number;
  readonly bytes: Buffer;
  readonly replaced: Buffer;
  readonly lengthBefore: number;
}

export class Inode {
  length = 0;
  modifiedMs = 0;
  /** Where the newest write that became durable starts. */
  lastDurableWrite = 0;
  #bytes = Buffer.alloc(0);
  #unsynced: UnsyncedWrite[] = [];

  /** Shares the file's memory. */
  get content(): Buffer {
    return this.#bytes.subarray(0, this.length);
  }

  write(bytes: Buffer, position: number): void {
    const replaced = Buffer.from(this.content.subarray(position, position + bytes.length));
    this.#unsynced.push({ position, bytes, replaced, lengthBefore: this.length });
    this.#put(bytes, position);
  }

  /** As O_DSYNC: earlier writes that were not synced stay at risk. */
  writeThrough(bytes: Buffer, position: number): void {
    const end = position + bytes.length;
    this.#unsynced = this.#unsynced
      .filter((write) => write.position >= end || write.position + write.bytes.length <= position)
      .map((write) => ({ ...write, lengthBefore: Math.max(write.lengthBefore, end) }));
    this.#put(bytes, position);
    this.lastDurableWrite = position;
  }

  /** Starts an fsync, which covers only what has been written so far. Returns what completes it. */
  beginSync(): () => void {
    const covered = new Set(this.#unsynced);
    return () => {
      for (const write of covered) this.lastDurableWrite = write.position;
      this.#unsynced = this.#unsynced.filter((write) => !covered.has(write));
    };
  }

  /** Keeps all, none or any of the unsynced sectors. True if some were lost. */
  losePower(random: Random): boolean {
    const writes = this.#unsynced.splice(0);
    const fullLength = this.length;
    for (const { position, bytes, replaced, lengthBefore } of writes.toReversed()) {
      this.#bytes.fill(0, position, position + bytes.length).set(replaced, position);
      this.length = lengthBefore;
    }
    const survival = random.pick([0, 0.5, 0.9, 1]);
    let lost = false;
    for (const { position, bytes } of writes) {
      for (let start = 0, end = 0; start < bytes.length; start = end) {
        end = start + SECTOR_BYTES - ((position + start) % SECTOR_BYTES);
        if (random.chance(survival)) this.#put(bytes.subarray(start, end), position + start);
        else lost = true;
      }
    }
    // The length may have reached the disk before the data.
    if (lost && random.chance(0.3)) this.length = fullLength;
    return lost;
  }

  #put(bytes: Buffer, position: number): void {
    const end = position + bytes.length;
    if (end > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * end);
    this.#bytes.set(bytes, position);
    this.length = Math.max(this.length, end);
  }
}

/** Atomic, like a rename: each path gets the inode beside it, or is removed. */
interface NameChange {
  readonly names: readonly (readonly [path: string, inode: Inode | null])[];
  synced: boolean;
}

export class FileSystem {
  readonly directories = new Set<string>(["/"]);
  files = new Map<string, Inode>();
  readonly #durableFiles = new Map<string, Inode>();
  readonly #changes: NameChange[] = [];

  makeDirectory(path: string): void {
    for (let at = path; !this.directories.has(at); at = dirname(at)) this.directories.add(at);
  }

  changeNames(...names: NameChange["names"]): void {
    const change = { names, synced: false };
    this.#changes.push(change);
    applyChange(change, this.files);
  }

  /** As `Inode.beginSync`, for the names in a directory. */
  beginSync(directory: string): () => void {
    const covered = this.#changes.filter((change) => change.names.some(([path]) => dirname(path) === directory));
    return () => {
      for (const change of covered) change.synced = true;
      while (this.#changes[0]?.synced) applyChange(this.#changes.shift()!, this.#durableFiles);
    };
  }

  /** Says what was lost. */
  losePower(random: Random): { readonly sectors: boolean; readonly names: boolean } {
    const changes = this.#changes.splice(0);
    const kept = changes.filter((change) => change.synced || random.chance(0.5));
    for (const change of kept) applyChange(change, this.#durableFiles);
    this.files = new Map(this.#durableFiles);
    const torn = [...this.files.values()].filter((inode) => inode.losePower(random));
    return { sectors: torn.length > 0, names: kept.length < changes.length };
  }
}

function applyChange(change: NameChange, files: Map<string, Inode>): void {
  for (const [path, inode] of change.names) {
    if (inode) files.set(path, inode);
    else files.delete(path);
  }
}
