import { hex, type Zxid } from "@rookery/protocol";
import { type Batch, decodeBatch, StoredSeal } from "@rookery/protocol/internal";
import { DamageError } from "./errors.ts";
import type { Files } from "./files.ts";
import { classifyTail, decoded, RecordKind, readRecords, type StoredRecord } from "./records.ts";
import type { LogPosition, Segment } from "./segment.ts";
import type { Task } from "./task.ts";

/** A batch, or a seal if `batch` is null. */
export interface LogItem {
  readonly batch: Batch | null;
  readonly committed: Zxid;
  readonly vouched: number;
  readonly after: LogPosition;
}

/** Reads the log forwards, and checks that it has no gap. */
export class LogCursor {
  position: LogPosition;
  readonly #files: Files;

  constructor(files: Files, position: LogPosition) {
    this.#files = files;
    this.position = position;
  }

  /**
   * The next megabyte or so. Gives none where the good records of a segment run out, if its end is not known.
   * Throws DamageError only once everything before the damage has been given.
   */
  *read(): Task<LogItem[]> {
    this.#passFinishedSegments();
    const { segment, offset } = this.position;
    if (offset === segment.end) return [];
    const limit = Math.min(segment.end, segment.fileBytes);
    const records = yield* this.#files.reading(segment.path, (file) => readRecords(file, segment.salt, offset, limit));
    if (records.length === 0 && segment.knownEnd !== null)
      throw new DamageError(segment.path, offset, "a record is unreadable");
    const items: LogItem[] = [];
    try {
      for (const record of records) items.push(this.#take(record));
    } catch (error) {
      if (items.length === 0) throw error;
    }
    return items;
  }

  #passFinishedSegments(): void {
    for (let { segment, offset, zxid } = this.position; segment.next && offset === segment.end; ) {
      if (segment.next.start !== zxid) throw gap(segment, offset, zxid, segment.next.start);
      this.position = segment.next.beginning;
      ({ segment, offset, zxid } = this.position);
    }
  }

  #take(record: StoredRecord): LogItem {
    const { segment, zxid } = this.position;
    const batch = record.kind === RecordKind.seal ? null : decoded(segment.path, record, decodeBatch);
    const { committed } = batch ?? decoded(segment.path, record, (payload) => StoredSeal.decode(payload));
    if (batch && batch.previous !== zxid) throw gap(segment, record.offset, zxid, batch.previous);
    this.position = { segment, offset: record.end, zxid: batch?.last ?? zxid };
    segment.mark(record.end, this.position.zxid);
    return { batch, committed, vouched: record.vouched, after: this.position };
  }
}

function gap(segment: Segment, offset: number, end: Zxid, previous: Zxid): DamageError {
  return new DamageError(segment.path, offset, `the log ends at ${hex(end)}, but what follows needs ${hex(previous)}`);
}

/** Whether an unfinished write follows the last good record. Throws if a record that was durable does. */
export function isTorn(files: Files, { segment, offset }: LogPosition, live: boolean): Task<boolean> {
  const { path, salt, fileBytes } = segment;
  return files.reading(path, function* (file) {
    const tail = yield* classifyTail(file, salt, offset, fileBytes);
    if (tail !== "damaged") return tail === "torn";
    // A running server has gone on writing meanwhile.
    if (live && (yield* readRecords(file, salt, offset, fileBytes)).length > 0) return false;
    throw new DamageError(path, offset, "a record that was durable is unreadable");
  });
}

/** The last batch boundary at or before `zxid`; null if the log starts later. */
export function* locate(files: Files, segments: readonly Segment[], zxid: Zxid): Task<LogPosition | null> {
  let position = segments.findLast(({ start }) => start <= zxid)?.markBefore(zxid);
  if (!position) return null;
  const cursor = new LogCursor(files, position);
  while (position.zxid < zxid) {
    const items = yield* cursor.read();
    if (items.length === 0) break;
    for (const { after } of items) {
      if (after.zxid > zxid) return position;
      position = after;
    }
  }
  return position;
}
