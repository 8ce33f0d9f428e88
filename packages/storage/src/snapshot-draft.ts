import type { Zxid } from "@rookery/protocol";
import type { OpenFile } from "./files.ts";
import type { LogPosition } from "./segment.ts";
import { SnapshotEncoder, type SnapshotFile } from "./snapshot-file.ts";
import type { StoreContext } from "./store-context.ts";
import { Lane, type Task } from "./task.ts";

// Flushing a whole snapshot at once would hold up the log's writes behind it.
const UNSYNCED_BYTES_MAX = 8 * 2 ** 20;

/** A snapshot that is being written, under a name that recovery ignores. */
export class SnapshotDraft {
  readonly zxid: Zxid;
  readonly #context: StoreContext;
  readonly #path: string;
  readonly #lane: Lane;
  readonly #encoder = new SnapshotEncoder();
  #file!: OpenFile;
  #bytes = 0;
  #syncedBytes = 0;

  constructor(context: StoreContext, path: string, zxid: Zxid, fail: (error: Error) => void) {
    this.zxid = zxid;
    this.#context = context;
    this.#path = path;
    this.#lane = new Lane(fail);
    this.#lane.add(this.#create());
  }

  write(chunk: Buffer, done: () => void): void {
    this.#lane.add(this.#writeChunk(chunk, done));
  }

  /** Makes it a snapshot of `history`, durably. */
  *commit(history: number, logPosition: LogPosition | null): Task<SnapshotFile> {
    const { files, layout, host } = this.#context;
    yield* this.#lane.drained();
    yield* this.#append(this.#encoder.end({ segment: logPosition?.segment.sequence, offset: logPosition?.offset }));
    yield* this.#file.sync();
    yield* this.#file.close();
    const path = layout.snapshot(history, this.zxid);
    yield* files.rename(this.#path, path);
    yield* files.syncDirectory(layout.dataFolder);
    return { path, history, zxid: this.zxid, bytes: this.#bytes, modifiedMs: host.wallClock(), verified: true };
  }

  *discard(): Task {
    yield* this.#lane.drained();
    yield* this.#file.close();
    yield* this.#context.files.remove(this.#path);
  }

  *#create(): Task {
    this.#file = yield* this.#context.files.open(this.#path, { access: "create" });
    yield* this.#append(this.#encoder.start(this.zxid));
  }

  *#writeChunk(chunk: Buffer, done: () => void): Task {
    yield* this.#append(this.#encoder.chunk(chunk));
    if (this.#bytes - this.#syncedBytes >= UNSYNCED_BYTES_MAX) {
      yield* this.#file.sync();
      this.#syncedBytes = this.#bytes;
    }
    done();
  }

  *#append(parts: Buffer[]): Task {
    yield* this.#file.write(parts, this.#bytes);
    for (const part of parts) this.#bytes += part.length;
  }
}
