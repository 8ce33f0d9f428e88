import { basename, dirname } from "node:path/posix";
import type { DirectoryEntry, Disk, DiskFile, Done, OpenMode } from "@rookery/storage";
import { START_OF_TIME_MS, type World } from "../world.ts";
import { FileSystem, Inode } from "./file-system.ts";
import type { Process } from "./process.ts";

/** A change to the disk that is about to start, or has just been made. */
export interface DiskStep {
  readonly action: "create" | "write" | "sync" | "rename" | "remove";
  readonly path: string;
}

class DiskError extends Error {
  readonly code: string;

  constructor(code: string, path: string) {
    super(`${code}: ${path}`);
    this.code = code;
  }
}

/** A machine's disk. It outlives the processes that `mount` it. */
export class FakeDisk {
  fileSystem = new FileSystem();
  latencyMs: number;
  full = false;
  /** The place to crash between two steps. */
  onStep: ((step: DiskStep) => void) | null = null;
  readonly world: World;
  /** Null unless the disk hangs. */
  #hung: (() => void)[] | null = null;

  constructor(world: World, latencyMs: number) {
    this.world = world;
    this.latencyMs = latencyMs;
  }

  mount(process: Process): Disk {
    return new MountedDisk(this, process);
  }

  hang(): void {
    this.#hung ??= [];
  }

  /** Ends a hang. */
  wake(): void {
    const waiting = this.#hung ?? [];
    this.#hung = null;
    for (const finish of waiting) this.schedule(finish);
  }

  /** Operations that overlap finish in any order. */
  schedule(finish: () => void, share = 1): void {
    this.world.after(share * this.latencyMs * this.world.random.between(0.2, 2), () => {
      if (this.#hung) this.#hung.push(finish);
      else finish();
    });
  }

  losePower(): void {
    const lost = this.fileSystem.losePower(this.world.random);
    if (lost.sectors) this.world.count("unsynced sectors lost");
    if (lost.names) this.world.count("unsynced file name lost");
  }

  wipe(): void {
    this.fileSystem = new FileSystem();
  }

  /** Flips one bit, and names the file. Null if no file matches. */
  flipBit(pattern: RegExp): string | null {
    const { random } = this.world;
    const logs = [...this.fileSystem.files.keys()].filter((path) => /\/log\.[^/]*$/.test(path));
    const targets = [...this.fileSystem.files]
      .filter(([path]) => pattern.test(path))
      // Nothing on the disk vouches for a log's last write, so no store could tell damage there from a torn write.
      .map(([path, inode]) => ({ path, inode, end: logs.includes(path) ? inode.lastDurableWrite : inode.length }))
      .filter(({ end }) => end > 0);
    if (targets.length === 0) return null;
    const { path, inode, end } = random.chance(0.5) ? targets.at(-1)! : random.pick(targets);
    inode.content[random.int(0, end - 1)]! ^= 1 << random.int(0, 7);
    return path;
  }
}

/** Reads and other operations that the page cache answers take this share of a write's time. */
const CACHED_SHARE = 0.1;

class MountedDisk implements Disk {
  readonly #disk: FakeDisk;
  readonly #process: Process;

  constructor(disk: FakeDisk, process: Process) {
    this.#disk = disk;
    this.#process = process;
  }

  get #fileSystem(): FileSystem {
    return this.#disk.fileSystem;
  }

  list(directory: string, done: Done<DirectoryEntry[]>): void {
    this.#query(done, () => {
      const { files, directories } = this.#fileSystem;
      if (!directories.has(directory)) return new DiskError("ENOENT", directory);
      const entries = [...files.keys(), ...directories]
        .filter((path) => path !== directory && dirname(path) === directory)
        .map((path) => {
          const inode = files.get(path);
          return { name: basename(path), bytes: inode?.length ?? 0, modifiedMs: inode?.modifiedMs ?? 0 };
        });
      return this.#disk.world.random.shuffled(entries);
    });
  }

  makeDirectory(path: string, done: Done): void {
    this.#query(done, () => this.#fileSystem.makeDirectory(path));
  }

  syncDirectory(path: string, done: Done): void {
    this.#change({ action: "sync", path }, done, this.#fileSystem.beginSync(path));
  }

  open(path: string, mode: OpenMode, done: Done<DiskFile>): void {
    const find = (): DiskFile | DiskError => {
      const inode = this.#fileSystem.files.get(path);
      return inode ? this.#handle(path, inode, mode) : new DiskError("ENOENT", path);
    };
    if (mode.access !== "create") {
      this.#query(done, find);
      return;
    }
    this.#change({ action: "create", path }, done, () => {
      if (!this.#fileSystem.directories.has(dirname(path))) return new DiskError("ENOENT", path);
      this.#fileSystem.changeNames([path, new Inode()]);
      return find();
    });
  }

  rename(from: string, to: string, done: Done): void {
    this.#change({ action: "rename", path: to }, done, () => {
      const inode = this.#fileSystem.files.get(from);
      if (!inode || !this.#fileSystem.directories.has(dirname(to))) return new DiskError("ENOENT", from);
      return this.#fileSystem.changeNames([from, null], [to, inode]);
    });
  }

  remove(path: string, done: Done): void {
    this.#change({ action: "remove", path }, done, () =>
      this.#fileSystem.files.has(path) ? this.#fileSystem.changeNames([path, null]) : new DiskError("ENOENT", path),
    );
  }

  defer(callback: () => void): void {
    this.#process.after(0, callback);
  }

  #handle(path: string, inode: Inode, mode: OpenMode): DiskFile {
    const { world } = this.#disk;
    let closed = false;
    const unlessClosed =
      <Value>(effect: (interrupted: boolean) => Value) =>
      (interrupted = false): Value | DiskError =>
        closed ? new DiskError("EBADF", path) : effect(interrupted);
    const write = (bytes: Buffer, position: number, interrupted: boolean): DiskError | undefined => {
      inode.modifiedMs = START_OF_TIME_MS + world.nowMs;
      if (this.#disk.full || interrupted) {
        inode.write(world.random.chance(0.5) ? bytes.subarray(0, world.random.int(0, bytes.length)) : bytes, position);
        return new DiskError("ENOSPC", path);
      }
      if (mode.writeThrough) inode.writeThrough(bytes, position);
      else inode.write(bytes, position);
      return undefined;
    };
    return {
      read: (into, position, done) =>
        this.#query(
          done,
          unlessClosed(() => inode.content.subarray(position).copy(into)),
        ),
      // `parts` are read late, which shows up a caller that reuses them early.
      write: (parts, position, done) =>
        this.#change(
          { action: "write", path },
          done,
          unlessClosed((interrupted) => write(Buffer.concat(parts), position, interrupted)),
        ),
      sync: (done) => this.#change({ action: "sync", path }, done, unlessClosed(inode.beginSync())),
      close: (done) =>
        this.#query(done, () => {
          closed = true;
        }),
    };
  }

  #query<Value>(done: Done<Value>, effect: () => Value | DiskError): void {
    this.#disk.schedule(() => this.#process.alive && this.#answer(done, effect()), CACHED_SHARE);
  }

  /** A change that is under way when the process ends may or may not happen. */
  #change<Value>(step: DiskStep, done: Done<Value>, effect: (interrupted: boolean) => Value | DiskError): void {
    const disk = this.#disk;
    if (!this.#process.alive) return;
    const forget = this.#process.onEnd(() => disk.world.random.chance(0.6) && effect(true));
    if (disk.onStep) disk.world.after(0, () => this.#process.alive && disk.onStep?.(step));
    disk.schedule(() => {
      if (!this.#process.alive) return;
      forget();
      const result = effect(false);
      disk.onStep?.(step);
      this.#answer(done, result);
    });
  }

  #answer<Value>(done: Done<Value>, result: Value | DiskError): void {
    this.#process.run(() => (result instanceof DiskError ? done(result) : done(null, result)));
  }
}
