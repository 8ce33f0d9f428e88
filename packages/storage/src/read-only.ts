// Reads a store or one of its files without changing anything, also while a server runs on it.
import { stat } from "node:fs/promises";
import type { Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import type { Epochs, Restorer } from "@rookery/replication";
import { StorageError } from "./errors.ts";
import { Files } from "./files.ts";
import { Layout } from "./layout.ts";
import { isTorn, LogCursor } from "./log-cursor.ts";
import { nodeDisk } from "./node-disk.ts";
import type { DataDirectories } from "./options.ts";
import { epochsAfter, lossOf, type RecoveryOptions, recover } from "./recovery.ts";
import { Segment } from "./segment.ts";
import { readSnapshot, type SnapshotSink } from "./snapshot-file.ts";
import { type Survey, surveyStore } from "./survey.ts";
import { promised } from "./task.ts";

const files = new Files(nodeDisk);

export interface StoredFile {
  readonly kind: "snapshot" | "log";
  readonly path: string;
  readonly bytes: number;
  /** That of a snapshot, or the one that a log follows. Null if the header is unreadable. */
  readonly zxid: Zxid | null;
  /** Where a log ends, if its successor says so. */
  readonly end?: number;
}

export interface StoreListing {
  /** Null if there is no readable manifest. */
  readonly epochs: Epochs | null;
  readonly files: StoredFile[];
  /** The oldest state from which the log goes on unbroken; null if there is none. */
  readonly earliest: Zxid | null;
}

export interface StoreContents {
  readonly epochs: Epochs;
  readonly tail: readonly Batch[];
  /** Why the files do not hold the whole history, or null. */
  readonly loss: string | null;
}

export async function listStore(directories: DataDirectories): Promise<StoreListing> {
  const survey = await promised(surveyStore(files, new Layout(directories)));
  const snapshots = survey.snapshots.map(
    ({ path, bytes, zxid }): StoredFile => ({ kind: "snapshot", path, bytes, zxid }),
  );
  const logs = survey.segments.map(
    ({ path, fileBytes, start, next, end }): StoredFile => ({
      kind: "log",
      path,
      bytes: fileBytes,
      zxid: start,
      end: next ? end : undefined,
    }),
  );
  for (const { path } of survey.unreadable)
    logs.push({ kind: "log", path, bytes: (await stat(path)).size, zxid: null });
  return {
    epochs: survey.found.manifest?.epochs ?? null,
    files: [...snapshots, ...logs],
    earliest: earliestOf(survey),
  };
}

function earliestOf({ segments, snapshots }: Survey): Zxid | null {
  const start = segments[segments.slice(0, -1).findLastIndex(({ next }) => next === null) + 1]?.start;
  return start === 0n ? 0n : (snapshots.find(({ zxid }) => zxid >= (start ?? zxid))?.zxid ?? null);
}

export async function readStore(
  directories: DataDirectories,
  restorer: Restorer,
  options?: RecoveryOptions,
): Promise<StoreContents> {
  const survey = await promised(surveyStore(files, new Layout(directories)));
  const recovery = await promised(recover(files, survey, restorer, options));
  const loss = lossOf(survey, recovery);
  const causes = [...survey.unreadable, ...recovery.badSnapshots].map(({ message }) => message);
  return {
    epochs: epochsAfter(survey, recovery, loss),
    tail: recovery.tail,
    loss: loss && [...causes, loss].join("; "),
  };
}

/** Reads a snapshot or a backup, and returns its zxid. Throws DamageError. */
export async function readSnapshotFile(path: string, sink: SnapshotSink): Promise<Zxid> {
  const found = await stat(path);
  if (!found.isFile()) throw new StorageError(`${path} is not a file.`);
  return (await promised(files.reading(path, (file) => readSnapshot(file, found.size, sink)))).zxid;
}

/** Reads one segment, up to `end` if that is known. Throws DamageError. */
export async function readLogFile(path: string, visit: (batch: Batch) => void, end?: number): Promise<void> {
  const { size } = await stat(path);
  const segment = await promised(files.reading(path, (file) => Segment.read(file, size)));
  segment.knownEnd = end ?? null;
  const cursor = new LogCursor(files, segment.beginning);
  for (let items = await promised(cursor.read()); items.length > 0; items = await promised(cursor.read())) {
    for (const { batch } of items) if (batch) visit(batch);
  }
  if (end === undefined) await promised(isTorn(files, cursor.position, true));
}
