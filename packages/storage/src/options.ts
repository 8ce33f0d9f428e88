import type { Zxid } from "@rookery/protocol";
import type { Disk } from "./disk.ts";

export interface DataDirectories {
  readonly dataDir: string;
  readonly dataLogDir: string;
}

export interface StorageSettings {
  /** `datadir.autocreate` */
  readonly createDirectories: boolean;
  /** `db.autocreate` */
  readonly createDatabase: boolean;
  readonly forceSync: boolean;
  /** `fsync.warningthresholdms` */
  readonly slowFsyncMs: number;
  /** On average. */
  readonly segmentBytes: number;
  /** A snapshot is due once the log since the last one has outgrown it, and has either this many bytes or entries. */
  readonly snapshotLogBytes: number;
  readonly snapshotLogEntries: number;
  /** Or after this many entries. Null unless the user set `snapCount`. */
  readonly snapCount: number | null;
  /** False for an explicit `autopurge.purgeInterval=0`. */
  readonly purge: boolean;
  /** `autopurge.snapRetainCount` */
  readonly retainedSnapshots: number;
  /** Older files stay too, while they reach back no further than `historyMs` and fit in `historyBytes`. */
  readonly historyMs: number;
  readonly historyBytes: number;
}

export const DEFAULT_STORAGE_SETTINGS: StorageSettings = {
  createDirectories: true,
  createDatabase: true,
  forceSync: true,
  slowFsyncMs: 1000,
  segmentBytes: 64 * 2 ** 20,
  // Replay time follows the number of writes more than their size.
  snapshotLogBytes: 256 * 2 ** 20,
  snapshotLogEntries: 400_000,
  snapCount: null,
  purge: true,
  retainedSnapshots: 3,
  historyMs: 24 * 3_600_000,
  historyBytes: 2 ** 30,
};

/** Something for the log. `message` is a whole sentence for an operator. */
export interface StorageEvent {
  readonly kind: "recovered" | "tornTail" | "damage" | "setAside" | "slowFsync" | "purged";
  readonly level: "info" | "warn" | "error";
  readonly message: string;
  readonly zxid?: Zxid;
}

/** What the store tells its owner. */
export interface StorageListener {
  report(event: StorageEvent): void;
  /** How long one group of batches took to become durable. */
  measureFsync(durationMs: number): void;
  /** A write failed after the store had opened. It does nothing more, and the server must stop. */
  fail(error: Error): void;
}

export interface StorageHost extends StorageListener {
  readonly disk: Disk;
  /** Monotonic milliseconds. */
  now(): number;
  /** Milliseconds since 1970. */
  wallClock(): number;
  randomBytes(length: number): Buffer;
}

export type StorageOptions = DataDirectories & Partial<StorageSettings>;
