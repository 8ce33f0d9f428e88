// Finds out what the directories hold, from names and headers. Changes nothing.
import { join } from "node:path";
import type { DirectoryEntry } from "./disk.ts";
import { DamageError, StorageError } from "./errors.ts";
import type { Files } from "./files.ts";
import { type Layout, NAMES, ZOOKEEPER_FOLDER, ZOOKEEPER_MARKER } from "./layout.ts";
import { type FoundManifest, findManifest } from "./manifest.ts";
import type { DataDirectories } from "./options.ts";
import { extendLog, Segment } from "./segment.ts";
import type { SnapshotFile } from "./snapshot-file.ts";
import type { Task } from "./task.ts";

export interface SpareFile {
  readonly path: string;
  readonly bytes: number;
}

export interface Survey {
  readonly found: FoundManifest;
  readonly history: number;
  /** Those of that history, oldest first. */
  readonly segments: Segment[];
  readonly snapshots: SnapshotFile[];
  /** Segments whose header is damaged. */
  readonly unreadable: DamageError[];
  /** What an install or a truncation replaced, and had no time to remove. */
  readonly superseded: string[];
  /** Files that never became part of the store. */
  readonly unfinished: string[];
  readonly spares: SpareFile[];
  /** Above every segment's and history's number so far. */
  readonly nextSequence: number;
}

export function* surveyStore(files: Files, layout: Layout): Task<Survey> {
  // In this order, each listing is at least as new as what refers to it, even while a server runs.
  const found = yield* findManifest(files, layout);
  const dataEntries = (yield* files.list(layout.dataFolder)) ?? [];
  const logEntries = (yield* files.list(layout.logFolder)) ?? [];
  if (
    (holds(dataEntries, NAMES.segment) && !holds(logEntries, NAMES.segment)) ||
    (holds(logEntries, NAMES.manifest) && !holds(dataEntries, NAMES.manifest))
  ) {
    throw new StorageError(
      `Logs belong in ${layout.logFolder} and all other files in ${layout.dataFolder}, but some are in the other. ` +
        "If dataDir and dataLogDir are swapped, swap them back. To change dataLogDir, move the log.* files there first.",
    );
  }
  const unfinished = dataEntries
    .filter(({ name }) => NAMES.unfinished.test(name))
    .map(({ name }) => join(layout.dataFolder, name));

  const allSegments: Segment[] = [];
  const unreadable: DamageError[] = [];
  let highest = found.manifest?.lastSegment ?? 0;
  for (const { name, bytes } of logEntries) {
    const sequence = Number(NAMES.segment.exec(name)?.[1] ?? 0);
    if (sequence === 0) continue;
    highest = Math.max(highest, sequence);
    const path = layout.segment(sequence);
    try {
      const segment = yield* files.reading(path, (file) => Segment.read(file, bytes));
      if (segment.sequence !== sequence) throw new DamageError(path, 0, "its header is that of another segment");
      allSegments.push(segment);
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      // Nothing is appended to a segment until the manifest names it.
      if (found.manifest && sequence > found.manifest.lastSegment) unfinished.push(path);
      else unreadable.push(error);
    }
  }

  const allSnapshots = dataEntries.flatMap(({ name, bytes, modifiedMs }): SnapshotFile[] => {
    const [, history, zxid] = NAMES.snapshot.exec(name) ?? [];
    if (!zxid) return [];
    const path = join(layout.dataFolder, name);
    return [{ path, history: Number(history), zxid: BigInt(`0x${zxid}`), bytes, modifiedMs, verified: false }];
  });

  const everything = [...allSegments, ...allSnapshots];
  const history = everything.reduce((newest, file) => Math.max(newest, file.history), 1);
  const superseded = everything.filter((file) => file.history !== history).map(({ path }) => path);
  const segments: Segment[] = [];
  for (const segment of allSegments) {
    if (segment.history === history) superseded.push(...extendLog(segments, segment).map(({ path }) => path));
  }
  return {
    found,
    history,
    segments,
    snapshots: allSnapshots.filter((file) => file.history === history),
    unreadable,
    superseded,
    unfinished,
    spares: logEntries
      .filter(({ name }) => NAMES.spare.test(name))
      .map(({ name, bytes }) => ({ path: join(layout.logFolder, name), bytes })),
    nextSequence: Math.max(highest + 1, history),
  };
}

function holds(entries: readonly DirectoryEntry[], pattern: RegExp): boolean {
  return entries.some(({ name }) => pattern.test(name));
}

/** The folder in which ZooKeeper has left snapshots or logs, if any. */
export function* findZooKeeperData(files: Files, { dataDir, dataLogDir }: DataDirectories): Task<string | null> {
  for (const directory of new Set([dataDir, dataLogDir])) {
    const folder = join(directory, ZOOKEEPER_FOLDER);
    const entries = (yield* files.list(folder)) ?? [];
    if (entries.some(({ name }) => /^(snapshot|log)\.[\da-f]/.test(name) && name !== ZOOKEEPER_MARKER)) return folder;
  }
  return null;
}
