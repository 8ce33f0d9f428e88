// Rebuilds the state from the newest good snapshot and the log after it. Changes nothing on disk.
import { epochOf, hex, type Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import type { Epochs, Restorer } from "@rookery/replication";
import { DamageError } from "./errors.ts";
import type { Files } from "./files.ts";
import { isTorn, LogCursor, type LogItem } from "./log-cursor.ts";
import type { LogPosition } from "./segment.ts";
import { type LoadedSnapshot, readSnapshot, type SnapshotFile } from "./snapshot-file.ts";
import type { Survey } from "./survey.ts";
import type { Task } from "./task.ts";

export interface Recovery {
  /** Null if the state was built from nothing. */
  snapshot: SnapshotFile | null;
  readonly badSnapshots: DamageError[];
  /** The end of the good log; null if no log goes on from the snapshot. */
  end: LogPosition | null;
  /** The zxid of the last good batch, or else of the snapshot. */
  lastZxid: Zxid;
  /** How much of the last segment its own records vouch for. */
  vouched: number;
  /** Whether a seal follows the last batch. */
  sealed: boolean;
  torn: boolean;
  /** Why the history is not whole, or null if it is. */
  loss: string | null;
  /** The zxid of the last batch replayed, or else of the snapshot. */
  committed: Zxid;
  readonly tail: Batch[];
  logBytes: number;
  logEntries: number;
}

export interface RecoveryOptions {
  /** No snapshot above this is used. */
  readonly snapshotLimit?: Zxid;
  /** A server may be writing to the log. */
  readonly live?: boolean;
}

export function* recover(
  files: Files,
  survey: Survey,
  restorer: Restorer,
  { snapshotLimit, live = false }: RecoveryOptions = {},
): Task<Recovery> {
  const recovery: Recovery = {
    snapshot: null,
    badSnapshots: [],
    end: null,
    lastZxid: 0n,
    vouched: 0,
    sealed: true,
    torn: false,
    loss: null,
    committed: 0n,
    tail: [],
    logBytes: 0,
    logEntries: 0,
  };
  const usable = survey.snapshots.filter(({ zxid }) => zxid <= (snapshotLimit ?? zxid));
  const loaded = yield* loadNewest(files, usable, restorer, recovery);
  const base = recovery.committed;
  const segment = survey.segments.findLast(({ start }) => start <= base);
  if (!segment) {
    if (!awaitsFirstSegment(survey, recovery)) recovery.loss = `no log goes on from zxid ${hex(base)}`;
    return recovery;
  }
  const hinted = loaded?.logPosition.segment === segment.sequence && loaded.logPosition.offset <= segment.end;
  const cursor = new LogCursor(
    files,
    hinted ? { segment, offset: loaded.logPosition.offset, zxid: base } : segment.beginning,
  );
  segment.pin(cursor.position);
  recovery.vouched = cursor.position.offset;
  try {
    yield* replay(cursor, restorer, recovery);
    yield* checkEnd(files, survey, cursor.position, recovery, live);
  } catch (error) {
    if (!(error instanceof DamageError)) throw error;
    recovery.loss = error.message;
  }
  const { position } = cursor;
  if (position.zxid === recovery.lastZxid && position.offset <= position.segment.fileBytes) recovery.end = position;
  else recovery.loss ??= `the log in ${position.segment.path} does not meet the snapshot at ${hex(base)}`;
  return recovery;
}

/** A new store, or an install that a crash cut short, has yet to make its history's first segment. */
function awaitsFirstSegment({ found, history, segments }: Survey, { snapshot, badSnapshots }: Recovery): boolean {
  const hasState = snapshot !== null || (badSnapshots.length === 0 && found.manifest?.epochs.standing !== "intact");
  return hasState && segments.length === 0 && (found.manifest?.lastSegment ?? 0) < history;
}

function* loadNewest(
  files: Files,
  snapshots: readonly SnapshotFile[],
  restorer: Restorer,
  recovery: Recovery,
): Task<LoadedSnapshot | null> {
  for (const snapshot of snapshots.toReversed()) {
    try {
      const loaded = yield* files.reading(snapshot.path, (file) => readSnapshot(file, snapshot.bytes, restorer));
      if (loaded.zxid !== snapshot.zxid) throw new DamageError(snapshot.path, 0, `it holds zxid ${hex(loaded.zxid)}`);
      snapshot.verified = true;
      Object.assign(recovery, { snapshot, committed: loaded.zxid, lastZxid: loaded.zxid });
      return loaded;
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      recovery.badSnapshots.push(error);
    }
  }
  restorer.restart(0n);
  return null;
}

function* replay(cursor: LogCursor, restorer: Restorer, recovery: Recovery): Task {
  for (let items = yield* cursor.read(); items.length > 0; items = yield* cursor.read()) {
    let committed = 0n;
    for (const item of items) {
      note(item, recovery);
      if (item.committed > committed) committed = item.committed;
    }
    const ready = recovery.tail.findLastIndex(({ last }) => last <= committed) + 1;
    for (const batch of recovery.tail.splice(0, ready)) {
      restorer.replay(batch);
      recovery.committed = batch.last;
    }
  }
}

function note({ batch, vouched }: LogItem, recovery: Recovery): void {
  recovery.vouched = vouched;
  recovery.sealed = batch === null;
  if (batch?.previous !== recovery.lastZxid) return;
  recovery.tail.push(batch);
  recovery.lastZxid = batch.last;
  recovery.logBytes += batch.record.length;
  recovery.logEntries += batch.count;
}

/** Decides whether the log really ended where its good records do. */
function* checkEnd(files: Files, survey: Survey, end: LogPosition, recovery: Recovery, live: boolean): Task {
  const { lastSegment = 0, lastSegmentBytes = 0 } = survey.found.manifest ?? {};
  const { segment, offset } = end;
  if (segment !== survey.segments.at(-1) || segment.sequence < lastSegment) {
    recovery.loss = `the segment after ${segment.path} is missing or unreadable`;
  } else if (segment.sequence === lastSegment && offset < lastSegmentBytes) {
    throw new DamageError(segment.path, offset, "the log was longer when it was closed");
  } else {
    recovery.torn = yield* isTorn(files, end, live);
  }
}

/** Why the store cannot vouch for its past, or null if it can. */
export function lossOf({ found, segments, snapshots, unreadable }: Survey, recovery: Recovery): string | null {
  if (found.manifest || segments.length + snapshots.length + unreadable.length === 0) return recovery.loss;
  return recovery.loss ?? "both copies of the manifest, which holds the epochs, are missing or unreadable";
}

export function epochsAfter({ found }: Survey, { lastZxid }: Recovery, loss: string | null): Epochs {
  const epoch = epochOf(lastZxid);
  const epochs = found.manifest?.epochs ?? { acceptedEpoch: epoch, currentEpoch: epoch, standing: "empty" };
  return loss === null ? epochs : { ...epochs, standing: "damaged" };
}
