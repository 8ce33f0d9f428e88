import type { Zxid } from "@rookery/protocol";
import { StoredSegmentHeader } from "@rookery/protocol/internal";
import type { OpenFile } from "./files.ts";
import { type FileStart, readFileStart } from "./records.ts";
import type { Task } from "./task.ts";

const MARK_SPACING_BYTES = 2 ** 20;

/** A place between two records. `zxid` is the last one before it. */
export interface LogPosition {
  readonly segment: Segment;
  readonly offset: number;
  readonly zxid: Zxid;
}

/** One file of the log. */
export class Segment {
  readonly path: string;
  readonly sequence: number;
  readonly history: number;
  readonly start: Zxid;
  readonly predecessor: number;
  readonly predecessorBytes: number;
  readonly salt: number;
  /** The file's length, which includes space that is allocated and not yet used. */
  fileBytes: number;
  /** Where its records end, once its successor or its writer has said so. */
  knownEnd: number | null = null;
  /** The segment whose header names this one. */
  next: Segment | null = null;
  /** A sparse index, in order, of the parts that this process has written or read through. */
  readonly #marks: LogPosition[];

  constructor(path: string, { salt, header, bodyAt }: FileStart<StoredSegmentHeader>, fileBytes: number) {
    this.path = path;
    this.sequence = header.sequence;
    this.history = header.history;
    this.start = header.start;
    this.predecessor = header.predecessor;
    this.predecessorBytes = header.predecessorBytes;
    this.salt = salt;
    this.fileBytes = fileBytes;
    this.#marks = [{ segment: this, offset: bodyAt, zxid: header.start }];
  }

  static *read(file: OpenFile, fileBytes: number): Task<Segment> {
    const start = yield* readFileStart(file, "log", (payload) => StoredSegmentHeader.decode(payload));
    return new Segment(file.path, start, fileBytes);
  }

  get end(): number {
    return this.knownEnd ?? this.fileBytes;
  }

  get beginning(): LogPosition {
    return this.#marks[0]!;
  }

  mark(offset: number, zxid: Zxid): void {
    if (offset - this.#marks.at(-1)!.offset >= MARK_SPACING_BYTES) this.#marks.push({ segment: this, offset, zxid });
  }

  /** Marks where a snapshot leaves off, so that nothing before it need be readable to find what follows. */
  pin(position: LogPosition): void {
    this.#marks.splice(this.#marks.findLastIndex(({ offset }) => offset <= position.offset) + 1, 0, position);
  }

  /** The last known position at or before `zxid`. */
  markBefore(zxid: Zxid): LogPosition {
    return this.#marks.findLast((mark) => mark.zxid <= zxid && mark.offset <= this.end) ?? this.beginning;
  }
}

/** Adds the newest segment to a log, dropping and returning those that its header truncates away. */
export function extendLog(segments: Segment[], segment: Segment): Segment[] {
  const dropped = segments.splice(segments.findLastIndex(({ sequence }) => sequence <= segment.predecessor) + 1);
  const before = segments.at(-1);
  if (before) before.next = before.sequence === segment.predecessor ? segment : null;
  if (before?.next) before.knownEnd = segment.predecessorBytes;
  segments.push(segment);
  return dropped;
}
