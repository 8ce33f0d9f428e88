// A snapshot is a header, the state's chunks and an end record. A backup is the same file.
import type { Zxid } from "@rookery/protocol";
import { encoded, StoredSnapshotEnd, StoredSnapshotHeader } from "@rookery/protocol/internal";
import type { Restorer } from "@rookery/replication";
import { DamageError } from "./errors.ts";
import type { OpenFile } from "./files.ts";
import { decoded, fileStart, framed, RecordKind, readFileStart, readRecords } from "./records.ts";
import type { Task } from "./task.ts";

const SALT = 0x524b_534e;

export interface SnapshotFile {
  readonly path: string;
  readonly history: number;
  readonly zxid: Zxid;
  readonly bytes: number;
  readonly modifiedMs: number;
  /** Whether this process has written it, or read it through. */
  verified: boolean;
}

export interface ChunkSource {
  readonly zxid: Zxid;
  next(): Buffer | null;
}

export type SnapshotSink = Omit<Restorer, "replay">;

export const CHECKSUMS_ONLY: SnapshotSink = { restart() {}, addChunk() {}, endSnapshot() {} };

/** Gives a snapshot file's bytes, part by part. */
export class SnapshotEncoder {
  #records = 0;

  start(zxid: Zxid): Buffer[] {
    return [fileStart("snapshot", SALT, encoded(StoredSnapshotHeader.encode({ zxid })))];
  }

  chunk(chunk: Buffer): Buffer[] {
    return framed(SALT, RecordKind.chunk, ++this.#records, chunk);
  }

  end(logPosition: StoredSnapshotEnd.$Properties): Buffer[] {
    return framed(SALT, RecordKind.end, ++this.#records, encoded(StoredSnapshotEnd.encode(logPosition)));
  }
}

/** The bytes of a backup. Each chunk is made when it is asked for. The caller closes `source`. */
export function* encodeSnapshot(source: ChunkSource): Generator<Buffer> {
  const encoder = new SnapshotEncoder();
  yield* encoder.start(source.zxid);
  for (let chunk = source.next(); chunk; chunk = source.next()) yield* encoder.chunk(chunk);
  yield* encoder.end({});
}

export interface LoadedSnapshot {
  readonly zxid: Zxid;
  readonly logPosition: StoredSnapshotEnd;
}

/** Throws DamageError, also for what `sink` throws. */
export function* readSnapshot(file: OpenFile, bytes: number, sink: SnapshotSink): Task<LoadedSnapshot> {
  const start = yield* readFileStart(file, "snapshot", (payload) => StoredSnapshotHeader.decode(payload));
  const { zxid } = start.header;
  sink.restart(zxid);
  for (let offset = start.bodyAt, count = 0; ; ) {
    const records = yield* readRecords(file, start.salt, offset, bytes);
    if (records.length === 0) {
      throw new DamageError(file.path, offset, offset < bytes ? "a record is unreadable" : "the file ends early");
    }
    for (const record of records) {
      if (record.vouched !== ++count) throw new DamageError(file.path, record.offset, "a record is out of place");
      if (record.kind === RecordKind.end) {
        decoded(file.path, record, () => sink.endSnapshot());
        return { zxid, logPosition: decoded(file.path, record, (payload) => StoredSnapshotEnd.decode(payload)) };
      }
      decoded(file.path, record, (chunk) => sink.addChunk(chunk));
      offset = record.end;
    }
  }
}
