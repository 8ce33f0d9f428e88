import type { Zxid } from "@rookery/protocol";
import { DamageError, hasCode } from "./errors.ts";
import { unlessMissing } from "./files.ts";
import { locate } from "./log-cursor.ts";
import type { LogWriter } from "./log-writer.ts";
import { planPurge } from "./purge.ts";
import type { LogPosition, Segment } from "./segment.ts";
import type { SnapshotDraft } from "./snapshot-draft.ts";
import { CHECKSUMS_ONLY, readSnapshot, type SnapshotFile } from "./snapshot-file.ts";
import { type StoreContext, setAside } from "./store-context.ts";
import type { Task } from "./task.ts";

/** Looks after the snapshots and the finished part of the log. Its caller runs one operation at a time. */
export class Archive {
  readonly #context: StoreContext;
  readonly #log: LogWriter;
  /** Oldest first. */
  #snapshots: SnapshotFile[];

  constructor(context: StoreContext, log: LogWriter, snapshots: SnapshotFile[]) {
    this.#context = context;
    this.#log = log;
    this.#snapshots = snapshots;
  }

  get newest(): SnapshotFile | undefined {
    return this.#snapshots.at(-1);
  }

  *publish(draft: SnapshotDraft): Task {
    const position = yield* this.locate(draft.zxid);
    position?.segment.pin(position);
    const snapshot = yield* draft.commit(this.#log.history, position?.zxid === draft.zxid ? position : null);
    this.#snapshots = [...this.#snapshots.filter(({ zxid }) => zxid !== draft.zxid), snapshot];
    this.#snapshots.sort((a, b) => Number(a.zxid - b.zxid));
    if (this.#context.settings.purge) yield* this.#purge();
  }

  /** The snapshot's new name is the point of no return: recovery follows the highest history that it sees. */
  *install(draft: SnapshotDraft): Task {
    const history = this.#log.nextSequence;
    const replaced = this.#snapshots;
    this.#snapshots = [yield* draft.commit(history, null)];
    yield* this.#remove(replaced, yield* this.#log.begin(history, draft.zxid));
  }

  *truncate(position: LogPosition): Task {
    const { files, layout } = this.#context;
    const later = this.#snapshots.filter(({ zxid }) => zxid > position.zxid);
    if (later.length > 0) {
      // They would bring back what is cut, so they must be gone for good first.
      yield* this.#remove(later, []);
      yield* files.syncDirectory(layout.dataFolder);
    }
    yield* this.#remove([], yield* this.#log.continueFrom(position));
  }

  /** Null if the log does not reach back that far, or cannot be read. */
  locate(zxid: Zxid): Task<LogPosition | null> {
    return this.unlessGone(locate(this.#context.files, this.#log.segments, zxid));
  }

  /** Reading the old part of the log may meet damage, or a file that has just been purged. Neither stops the server. */
  *unlessGone<Value>(reading: Task<Value>): Task<Value | null> {
    try {
      return yield* reading;
    } catch (error) {
      if (!(error instanceof DamageError || hasCode(error, "ENOENT"))) throw error;
      if (error instanceof DamageError && this.#log.segments.some(({ path }) => path === error.path)) {
        this.#reportDamage(error);
      }
      return null;
    }
  }

  *#purge(): Task {
    const { host, settings } = this.#context;
    yield* this.#verifyRetained();
    const plan = planPurge(this.#snapshots, this.#log.segments, settings, host.wallClock());
    if (plan.snapshots.length + plan.segmentCount === 0) return;
    yield* this.#remove(plan.snapshots, this.#log.segments.splice(0, plan.segmentCount));
    const message = `Purged ${plan.snapshots.length} snapshots and ${plan.segmentCount} log segments`;
    host.report({ kind: "purged", level: "info", message });
  }

  *#verifyRetained(): Task {
    const { files, host, settings } = this.#context;
    for (;;) {
      const snapshot = this.#snapshots.slice(-settings.retainedSnapshots).find(({ verified }) => !verified);
      if (!snapshot) return;
      try {
        yield* files.reading(snapshot.path, (file) => readSnapshot(file, snapshot.bytes, CHECKSUMS_ONLY));
        snapshot.verified = true;
      } catch (error) {
        if (error instanceof DamageError) {
          this.#reportDamage(error);
          yield* setAside(this.#context, snapshot.path, host.wallClock(), "move");
        } else if (!hasCode(error, "ENOENT")) throw error;
        this.#snapshots = this.#snapshots.filter((other) => other !== snapshot);
      }
    }
  }

  *#remove(snapshots: readonly SnapshotFile[], segments: readonly Segment[]): Task {
    this.#snapshots = this.#snapshots.filter((snapshot) => !snapshots.includes(snapshot));
    for (const { path } of snapshots) yield* this.#context.files.remove(path);
    for (const segment of segments) yield* unlessMissing(this.#log.recycle(segment));
  }

  #reportDamage(error: DamageError): void {
    this.#context.host.report({ kind: "damage", level: "warn", message: error.message });
  }
}
