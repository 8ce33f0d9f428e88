// The file system, as storage sees it. Callbacks rather than promises, so that a simulator decides every step's order.

/** Never runs during the call that it was given to. An error has Node's `code`, such as ENOENT or ENOSPC. */
export type Done<Value = void> = (error: Error | null, value?: Value) => void;

export interface DirectoryEntry {
  readonly name: string;
  readonly bytes: number;
  readonly modifiedMs: number;
}

export interface OpenMode {
  /** `create` makes the file, or empties one that is there. The other two fail with ENOENT. */
  readonly access: "read" | "write" | "create";
  /** Every write is durable once it is done, along with the file's length (O_DSYNC). */
  readonly writeThrough?: boolean;
  /** Writes come one at a time, and the bytes that follow one do not matter: it may change them to zeros. */
  readonly isLog?: boolean;
}

/** A name that was made, renamed or removed is durable only once its directory has been synced. */
export interface Disk {
  /** Files and directories, in any order. */
  list(directory: string, done: Done<DirectoryEntry[]>): void;
  /** With any missing parents, and durably. The directory may exist already. */
  makeDirectory(path: string, done: Done): void;
  syncDirectory(path: string, done: Done): void;
  open(path: string, mode: OpenMode, done: Done<DiskFile>): void;
  /** Moves a file atomically, perhaps to another directory, and replaces any at `to`. */
  rename(from: string, to: string, done: Done): void;
  remove(path: string, done: Done): void;
  /** Runs `callback` once the current call stack has ended. */
  defer(callback: () => void): void;
}

export interface DiskFile {
  /** Gives how many bytes it read, which is fewer than `into` holds only at the end of the file. */
  read(into: Buffer, position: number, done: Done<number>): void;
  /**
   * Writes all of `parts` or fails. A crash may keep any of the sectors. No byte outside the write is harmed,
   * except those after it in a file opened with `isLog`.
   */
  write(parts: readonly Buffer[], position: number, done: Done): void;
  sync(done: Done): void;
  close(done: Done): void;
}
