// What replication needs from a disk. The storage package implements it.
import type { Standing } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";

export type { Standing };

export interface Epochs {
  /** The highest epoch that this server has promised to follow. */
  readonly acceptedEpoch: number;
  /** The epoch of the last leader whose whole history is in the log. */
  readonly currentEpoch: number;
  readonly standing: Standing;
}

/**
 * `append`, `truncate`, `saveEpochs`, `whenIdle` and `SnapshotWriter.install` take effect in the order of
 * their calls: each reaches the disk only once all earlier ones are durable (appends may share a write).
 * No callback runs during the call that it was given to. After a failed write none runs at all: the
 * store tells its owner, which stops the server.
 */
export interface LogStore {
  /** `batch.previous` is the end of the log. `done` runs, in order, once the batch is durable. */
  append(batch: Batch, done: () => void): void;
  /** Records that the log so far is durable, and committed up to `committed`. Free if neither has moved. */
  seal(committed: Zxid): void;
  /** Drops every batch after `zxid`, which ends a batch or is where the log starts. */
  truncate(zxid: Zxid, done: () => void): void;
  saveEpochs(epochs: Epochs, done: () => void): void;
  whenIdle(done: () => void): void;

  /** Reads from the last batch boundary at or before `zxid`. Gives null if the log does not reach back that far. */
  openLog(zxid: Zxid, done: (reader: LogReader | null) => void): void;

  /** The size of the newest snapshot; 0 if there is none. */
  readonly snapshotBytes: number;
  /** Whether enough has been logged since the last snapshot was started. Cheap. */
  readonly wantsSnapshot: boolean;
  /** Several may be open at once. Writing one never delays appends. */
  writeSnapshot(zxid: Zxid): SnapshotWriter;
}

/** Holds no file open between reads. */
export interface LogReader {
  /** The `previous` of the first batch that it gives. */
  readonly start: Zxid;
  /** Roughly how much log lies after `start`. */
  readonly bytes: number;
  /** Gives the next megabyte or so of batches, following the log as it grows; none at its durable end or once they are gone. */
  read(done: (batches: Batch[]) => void): void;
}

export interface SnapshotWriter {
  /** May be called again before `done`; chunks keep their order. */
  write(chunk: Buffer, done: () => void): void;
  /** For a snapshot of this server's own state. The caller has seen the log durable up to its zxid. */
  publish(done: () => void): void;
  /** For a leader's snapshot: replaces all snapshots and the whole log, atomically. The log goes on from its zxid. */
  install(done: () => void): void;
  abandon(): void;
}

/** Rebuilds the state while the store opens. */
export interface Restorer {
  /** Forgets everything given so far. `zxid` is that of the snapshot that follows, or 0n for an empty state. */
  restart(zxid: Zxid): void;
  /** Throws if the chunk makes no sense, which counts as damage to that snapshot. */
  addChunk(chunk: Buffer): void;
  /** Throws likewise. Not called for an empty state. */
  endSnapshot(): void;
  /** A batch known to be committed. What this throws is passed on to the caller of `open`. */
  replay(batch: Batch): void;
}

/** What the store found besides the state. */
export interface Recovered {
  readonly epochs: Epochs;
  /** The durable batches after the last one replayed, which may not be committed. */
  readonly tail: readonly Batch[];
}
