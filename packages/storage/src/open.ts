// Opens a store: refuses what must not start, recovers, then puts the directories in order.
import { join } from "node:path";
import { hex } from "@rookery/protocol";
import type { Recovered, Restorer } from "@rookery/replication";
import { Archive } from "./archive.ts";
import type { Done } from "./disk.ts";
import { explained, StorageError } from "./errors.ts";
import { Files } from "./files.ts";
import { INITIALIZE_FILE, Layout } from "./layout.ts";
import { LogWriter } from "./log-writer.ts";
import { ManifestWriter } from "./manifest.ts";
import { DEFAULT_STORAGE_SETTINGS, type StorageHost, type StorageOptions } from "./options.ts";
import { epochsAfter, lossOf, type Recovery, recover } from "./recovery.ts";
import type { Segment } from "./segment.ts";
import type { SnapshotFile } from "./snapshot-file.ts";
import { Store } from "./store.ts";
import { type StoreContext, setAside } from "./store-context.ts";
import { findZooKeeperData, type Survey, surveyStore } from "./survey.ts";
import { run, type Task } from "./task.ts";

export interface OpenedStore {
  readonly store: Store;
  readonly recovered: Recovered;
  /** The store is empty, and dataDir holds an `initialize` file. */
  readonly mayInitialize: boolean;
  /** False if `db.autocreate` is off and there is no such file: an empty server may then only join an ensemble. */
  readonly mayCreate: boolean;
}

/** The caller holds the directories' lock. A refusal is a StorageError. */
export function openStore(
  options: StorageOptions,
  host: StorageHost,
  restorer: Restorer,
  done: Done<OpenedStore>,
): void {
  const settings = { ...DEFAULT_STORAGE_SETTINGS, ...options };
  const context = { host, settings, files: new Files(host.disk), layout: new Layout(options) };
  run(open(context, options, restorer), (error, opened) =>
    done(error && explained(error, context.layout.folders.join(" and ")), opened),
  );
}

export function* ensureDirectories(files: Files, options: StorageOptions): Task {
  for (const key of ["dataDir", "dataLogDir"] as const) {
    if (yield* files.list(options[key])) continue;
    if (options.createDirectories === false) {
      throw new StorageError(`${key} ${options[key]} does not exist, and datadir.autocreate is false`);
    }
    yield* files.makeDirectory(options[key]);
  }
}

function* open(context: StoreContext, options: StorageOptions, restorer: Restorer): Task<OpenedStore> {
  const { files, layout, settings } = context;
  yield* ensureDirectories(files, options);
  const foreign = yield* findZooKeeperData(files, options);
  if (foreign) throw new StorageError(`${foreign} holds ZooKeeper's data. Run \`rookery import\` to take it over.`);
  const survey = yield* surveyStore(files, layout);
  refuseMissingLogs(layout, survey);

  for (const folder of layout.folders) {
    yield* files.makeDirectory(folder);
    // What a killed process left is visible, and may not be durable yet.
    yield* files.syncDirectory(folder);
  }
  const recovery = yield* recover(files, survey, restorer);
  const loss = lossOf(survey, recovery);
  const epochs = epochsAfter(survey, recovery, loss);
  // Unfinished snapshots go first, since they may be what filled the disk.
  for (const path of survey.unfinished) yield* files.remove(path);
  const stored = { revision: 0, lastSegment: 0, lastSegmentBytes: 0, ...survey.found.manifest, epochs };
  const manifest = yield* ManifestWriter.open(files, layout, stored, survey.found.path);

  report(context, survey, recovery, loss);
  const { segments, snapshots } = yield* tidy(context, survey, recovery, loss);
  const log = new LogWriter(context, manifest, survey, segments);
  // Past what its own records vouch for, the log may be only in the page cache.
  if (recovery.end) yield* files.secure(recovery.end.segment.path, recovery.vouched, recovery.end.offset);
  yield* startWriting(log, survey, recovery);

  const initialize = (yield* files.list(options.dataDir))?.some(({ name }) => name === INITIALIZE_FILE) ?? false;
  const initializePath = initialize ? join(options.dataDir, INITIALIZE_FILE) : null;
  const archive = new Archive(context, log, snapshots);
  return {
    store: new Store({ context, manifest, log, archive, initializePath }, recovery),
    recovered: { epochs, tail: recovery.tail },
    mayInitialize: initialize && epochs.standing === "empty",
    mayCreate: settings.createDatabase || initialize,
  };
}

/** With every log gone, a wrong path or an unmounted volume is far likelier than damage. */
function refuseMissingLogs(layout: Layout, { found, history, segments, unreadable, superseded }: Survey): void {
  if (segments.length + unreadable.length + superseded.length > 0) return;
  // A history that has yet to make its first segment needs no log.
  if (found.manifest?.epochs.standing !== "intact" || found.manifest.lastSegment < history) return;
  throw new StorageError(
    `The logs that belong to ${layout.dataFolder} are not in ${layout.logFolder}. Check dataLogDir and its volume. ` +
      "If they are lost, `rookery rejoin` lets this server copy its peers, and `rookery recover` goes on without them.",
  );
}

function report({ host }: StoreContext, survey: Survey, recovery: Recovery, loss: string | null): void {
  const { snapshot, lastZxid: zxid, logEntries, end } = recovery;
  for (const { message } of [...survey.unreadable, ...recovery.badSnapshots]) {
    host.report({ kind: "damage", level: "warn", message });
  }
  if (loss !== null) {
    const message = `This server's history is incomplete, because ${loss}. It keeps what it has up to ${hex(zxid)}, and has no vote until its peers have repaired it`;
    host.report({ kind: "damage", level: "error", message, zxid });
    return;
  }
  if (recovery.torn) {
    const message = `Dropped an unfinished write, never acknowledged, at offset ${end?.offset} of ${end?.segment.path}`;
    host.report({ kind: "tornTail", level: "info", message, zxid });
  }
  const message = `Recovered the whole history up to ${hex(zxid)} from ${snapshot?.path ?? "no snapshot"} and ${logEntries} log entries`;
  host.report({ kind: "recovered", level: "info", message, zxid });
}

/** Clears away every file that is not part of the recovered history. After a loss, none is deleted. */
function* tidy(
  context: StoreContext,
  survey: Survey,
  { end, snapshot, loss: logLoss }: Recovery,
  loss: string | null,
): Task<{ segments: Segment[]; snapshots: SnapshotFile[] }> {
  const timeMs = context.host.wallClock();
  const segments = survey.segments.slice(0, end ? survey.segments.indexOf(end.segment) + 1 : 0);
  // With no log, older snapshots lead nowhere.
  const snapshots = survey.snapshots.filter((file) => file === snapshot || (end && file.zxid < (snapshot?.zxid ?? 0n)));
  const strays = [
    ...survey.unreadable,
    ...survey.segments.slice(segments.length).toReversed(),
    ...survey.snapshots.filter((file) => !snapshots.includes(file)),
  ];
  if (end && logLoss !== null) yield* setAside(context, end.segment.path, timeMs, "copy");
  for (const path of survey.superseded) {
    yield* loss === null ? context.files.remove(path) : setAside(context, path, timeMs, "move");
  }
  for (const { path } of strays) yield* setAside(context, path, timeMs, "move");
  return { segments, snapshots };
}

function* startWriting(log: LogWriter, { history }: Survey, { end, lastZxid, torn, loss }: Recovery): Task {
  if (!end) {
    yield* log.begin(history, lastZxid);
    return;
  }
  // Appending after a broken part could bring later records of it back to life.
  yield* loss === null && !torn ? log.resume(end) : log.continueFrom(end);
}
