import { dirname } from "node:path";
import { assert, hex, minZxid, type Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import type { Epochs, LogReader, LogStore, SnapshotWriter } from "@rookery/replication";
import type { Archive } from "./archive.ts";
import { explained, StorageError } from "./errors.ts";
import { LogCursor } from "./log-cursor.ts";
import { Group, type LogWriter } from "./log-writer.ts";
import type { ManifestWriter } from "./manifest.ts";
import type { Recovery } from "./recovery.ts";
import type { LogPosition } from "./segment.ts";
import { SnapshotDraft } from "./snapshot-draft.ts";
import type { StoreContext } from "./store-context.ts";
import { Lane, run, step, type Task } from "./task.ts";

const GROUP_BYTES_MAX = 16 * 2 ** 20;

interface Operation {
  readonly task: Task;
  readonly done: () => void;
}

export interface StoreParts {
  readonly context: StoreContext;
  readonly manifest: ManifestWriter;
  readonly log: LogWriter;
  readonly archive: Archive;
  /** The `initialize` file, while it is there. */
  readonly initializePath: string | null;
}

/** Puts the replica's calls in order. Appends that arrive during a write share the next one. */
export class Store implements LogStore {
  readonly #context: StoreContext;
  readonly #manifest: ManifestWriter;
  readonly #log: LogWriter;
  readonly #archive: Archive;
  readonly #queue: (Group | Operation)[] = [];
  /** For the archive's work, which appends do not wait for. */
  readonly #background = new Lane((error) => this.#fail(error));
  readonly #drafts = new Set<SnapshotDraft>();
  #initializePath: string | null;
  #busy = false;
  #stopped = false;
  #draftCount = 0;
  #installCount = 0;
  // These describe the log as it will be once the queue has run.
  #lastZxid: Zxid;
  #sealedCommitted: Zxid;
  #sealed: boolean;
  #bytesSinceSnapshot: number;
  #entriesSinceSnapshot: number;

  constructor(parts: StoreParts, recovery: Recovery) {
    this.#context = parts.context;
    this.#manifest = parts.manifest;
    this.#log = parts.log;
    this.#archive = parts.archive;
    this.#initializePath = parts.initializePath;
    this.#lastZxid = recovery.lastZxid;
    this.#sealedCommitted = recovery.committed;
    this.#sealed = recovery.sealed;
    this.#bytesSinceSnapshot = recovery.logBytes;
    this.#entriesSinceSnapshot = recovery.logEntries;
  }

  get snapshotBytes(): number {
    return this.#archive.newest?.bytes ?? 0;
  }

  get wantsSnapshot(): boolean {
    const { snapCount, snapshotLogBytes, snapshotLogEntries } = this.#context.settings;
    if (snapCount !== null && this.#entriesSinceSnapshot >= snapCount) return true;
    const isLong = this.#bytesSinceSnapshot > snapshotLogBytes || this.#entriesSinceSnapshot > snapshotLogEntries;
    return isLong && this.#bytesSinceSnapshot > this.snapshotBytes;
  }

  append(batch: Batch, done: () => void): void {
    assert(batch.previous === this.#lastZxid, "a batch follows the end of the log");
    this.#lastZxid = batch.last;
    this.#sealed = false;
    this.#bytesSinceSnapshot += batch.record.length;
    this.#entriesSinceSnapshot += batch.count;
    const last = this.#queue.at(-1);
    (last instanceof Group && last.bytes < GROUP_BYTES_MAX ? last : this.#newGroup()).add(batch, done);
    this.#advance();
  }

  seal(committed: Zxid): void {
    const known = minZxid(committed, this.#lastZxid);
    if (known > this.#sealedCommitted) this.#sealedCommitted = known;
    else if (this.#sealed) return;
    this.#sealed = true;
    // It vouches for the batches before it, so it cannot share their write.
    const last = this.#queue.at(-1);
    (last instanceof Group && last.bytes === 0 ? last : this.#newGroup()).seal = this.#sealedCommitted;
    this.#advance();
  }

  truncate(zxid: Zxid, done: () => void): void {
    assert(zxid <= this.#lastZxid, "the log is truncated within its length");
    this.#restartAt(zxid);
    this.#enqueue(this.#truncate(zxid), done);
  }

  saveEpochs(epochs: Epochs, done: () => void): void {
    this.#enqueue(this.#saveEpochs(epochs), done);
  }

  whenIdle(done: () => void): void {
    this.#enqueue(this.#deferred(), done);
  }

  openLog(zxid: Zxid, done: (reader: LogReader | null) => void): void {
    this.#read(this.#archive.locate(zxid), (position) => done(position && this.#readerAt(position)));
  }

  writeSnapshot(zxid: Zxid): SnapshotWriter {
    const path = this.#context.layout.unfinished(++this.#draftCount);
    const draft = new SnapshotDraft(this.#context, path, zxid, (error) => this.#fail(error));
    const installCount = this.#installCount;
    this.#drafts.add(draft);
    this.#bytesSinceSnapshot = 0;
    this.#entriesSinceSnapshot = 0;
    return {
      write: (chunk, done) => {
        if (this.#drafts.has(draft)) draft.write(chunk, () => this.#later(done));
      },
      publish: (done) => {
        if (!this.#drafts.delete(draft)) return;
        // An install since it was begun has replaced the history that it belongs to.
        const work = installCount === this.#installCount ? this.#archive.publish(draft) : draft.discard();
        this.#enqueue(this.#log.sync(), () => this.#inBackground(work, done));
      },
      install: (done) => {
        if (!this.#drafts.delete(draft)) return;
        this.#installCount++;
        this.#restartAt(zxid);
        this.#bytesSinceSnapshot = 0;
        this.#entriesSinceSnapshot = 0;
        this.#enqueue(this.#exclusively(this.#archive.install(draft)), done);
      },
      abandon: () => {
        if (this.#drafts.delete(draft)) this.#background.add(draft.discard());
      },
    };
  }

  /** Finishes what was asked for, seals the log and lets go of its files. Later calls have no effect. */
  close(done: () => void): void {
    this.seal(this.#sealedCommitted);
    this.#enqueue(this.#exclusively(this.#closeFiles()), () => {
      this.#stopped = true;
      done();
    });
  }

  #restartAt(zxid: Zxid): void {
    this.#lastZxid = zxid;
    this.#sealed = true;
    // The seals that said more may be in the part that goes.
    this.#sealedCommitted = 0n;
  }

  #newGroup(): Group {
    const group = new Group();
    this.#queue.push(group);
    return group;
  }

  #enqueue(task: Task, done: () => void): void {
    this.#queue.push({ task, done });
    this.#advance();
  }

  #advance(): void {
    if (this.#busy || this.#stopped || this.#queue.length === 0) return;
    this.#busy = true;
    if (this.#queue[0] instanceof Group && this.#log.isFull) {
      this.#run({ task: this.#roll(), done: () => {} });
      return;
    }
    const next = this.#queue.shift()!;
    if (next instanceof Group) this.#write(next);
    else this.#run(next);
  }

  #write(group: Group): void {
    this.#log.write(group, (error) => {
      if (error) this.#fail(error);
      if (this.#stopped) return;
      this.#busy = false;
      // The disk works on the next group while the replica hears of this one.
      if (this.#queue[0] instanceof Group) this.#advance();
      for (const done of group.callbacks) done();
      this.#advance();
    });
  }

  #run({ task, done }: Operation): void {
    run(task, (error) => {
      if (error) this.#fail(error);
      if (this.#stopped) return;
      this.#busy = false;
      done();
      this.#advance();
    });
  }

  #inBackground(work: Task, done: () => void): void {
    this.#background.add(work);
    run(this.#background.drained(), () => this.#later(done));
  }

  /** Runs the caller's code outside any task, so that what it throws is not taken for a failure of the disk. */
  #later(done: () => void): void {
    this.#context.host.disk.defer(() => {
      if (!this.#stopped) done();
    });
  }

  #fail(error: Error): void {
    if (this.#stopped) return;
    this.#stopped = true;
    const { host, layout } = this.#context;
    host.fail(explained(error, layout.folders.join(" or ")));
  }

  #deferred(): Task {
    return step((done) => this.#context.host.disk.defer(() => done(null)));
  }

  /** Only the queue starts background work that touches the archive, so none starts while this holds it. */
  *#exclusively(task: Task): Task {
    yield* this.#background.drained();
    yield* task;
  }

  *#roll(): Task {
    yield* this.#log.continueFrom(this.#log.end);
  }

  *#truncate(zxid: Zxid): Task {
    yield* this.#deferred();
    if (zxid === this.#log.end.zxid) return;
    yield* this.#background.drained();
    const position = yield* this.#archive.locate(zxid);
    // Recovery reads this part of the log too, and so finds the damage.
    if (!position) throw new StorageError(`The log is unreadable before ${hex(zxid)}. Start again to repair it.`);
    assert(position.zxid === zxid, "the log is truncated at the end of a batch");
    yield* this.#archive.truncate(position);
  }

  *#saveEpochs(epochs: Epochs): Task {
    // An epoch must never be on disk without its history, even with forceSync off.
    yield* this.#log.sync();
    yield* this.#manifest.save({ epochs });
    if (epochs.standing !== "intact" || this.#initializePath === null) return;
    // It is good for one creation. Left there, it would let a later wipe start a second ensemble.
    yield* this.#context.files.remove(this.#initializePath);
    yield* this.#context.files.syncDirectory(dirname(this.#initializePath));
    this.#initializePath = null;
  }

  *#closeFiles(): Task {
    const drafts = [...this.#drafts];
    this.#drafts.clear();
    for (const draft of drafts) yield* draft.discard();
    yield* this.#log.close();
    yield* this.#manifest.close();
  }

  #read<Value>(task: Task<Value>, done: (value: Value) => void): void {
    run(task, (error, value) => (error ? this.#fail(error) : this.#later(() => done(value as Value))));
  }

  #readerAt(position: LogPosition): LogReader | null {
    const { segments } = this.#log;
    const index = segments.indexOf(position.segment);
    const ahead = segments.slice(index);
    if (index < 0 || ahead.slice(0, -1).some(({ next }) => next === null)) return null;
    const cursor = new LogCursor(this.#context.files, position);
    return {
      start: position.zxid,
      bytes: ahead.reduce((sum, { end }) => sum + end, -position.offset),
      read: (done) => this.#read(this.#nextBatches(cursor), done),
    };
  }

  *#nextBatches(cursor: LogCursor): Task<Batch[]> {
    for (;;) {
      const { segment, offset } = cursor.position;
      // A cursor at the very end of a purged segment has lost nothing.
      const holder = offset === segment.end ? (segment.next ?? segment) : segment;
      if (offset > segment.end || !this.#log.segments.includes(holder)) return [];
      const items = (yield* this.#archive.unlessGone(cursor.read())) ?? [];
      const batches = items.flatMap(({ batch }) => batch ?? []);
      if (batches.length > 0 || items.length === 0) return batches;
    }
  }
}
