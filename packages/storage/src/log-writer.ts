// The writing end of the log. Its caller runs one operation at a time.
import { crc32 } from "node:zlib";
import type { Zxid } from "@rookery/protocol";
import { type Batch, encoded, StoredSeal, StoredSegmentHeader } from "@rookery/protocol/internal";
import type { Done } from "./disk.ts";
import type { OpenFile } from "./files.ts";
import type { ManifestWriter } from "./manifest.ts";
import { FRAME_BYTES, fileStart, frame, framed, RecordKind } from "./records.ts";
import { extendLog, type LogPosition, Segment } from "./segment.ts";
import type { StoreContext } from "./store-context.ts";
import type { SpareFile, Survey } from "./survey.ts";
import type { Task } from "./task.ts";

const PADDING_BYTES_MAX = 512 * 1024;
const SPARES_MAX = 6;
const ZEROS = Buffer.alloc(PADDING_BYTES_MAX);

/** What one write holds: perhaps a seal, then batches. */
export class Group {
  seal: Zxid | null = null;
  readonly batches: Batch[] = [];
  readonly checksums: number[] = [];
  readonly callbacks: (() => void)[] = [];
  bytes = 0;

  add(batch: Batch, done: () => void): void {
    this.batches.push(batch);
    // Here, it overlaps with the write before.
    this.checksums.push(crc32(batch.record));
    this.callbacks.push(done);
    this.bytes += FRAME_BYTES + batch.record.length;
  }
}

export class LogWriter {
  /** Oldest first. The last is being written, and its `end` is as far as writes are done. */
  readonly segments: Segment[];
  readonly #context: StoreContext;
  readonly #manifest: ManifestWriter;
  readonly #spares: SpareFile[];
  readonly #paddingBytes: number;
  #history: number;
  #nextSequence: number;
  #file: OpenFile | null = null;
  #lastZxid: Zxid = 0n;
  /** Behind the segment's end only without forceSync. */
  #syncedBytes = 0;
  /** Where the last batch ends. Losing a seal after that loses nothing. */
  #batchesEnd = 0;

  constructor(context: StoreContext, manifest: ManifestWriter, survey: Survey, segments: Segment[]) {
    this.segments = segments;
    this.#context = context;
    this.#manifest = manifest;
    this.#spares = survey.spares;
    this.#history = survey.history;
    this.#nextSequence = survey.nextSequence;
    this.#paddingBytes = Math.min(PADDING_BYTES_MAX, context.settings.segmentBytes >> 2);
  }

  get history(): number {
    return this.#history;
  }

  /** The number that the next history will have. */
  get nextSequence(): number {
    return this.#nextSequence;
  }

  get end(): LogPosition {
    const segment = this.segments.at(-1)!;
    return { segment, offset: segment.end, zxid: this.#lastZxid };
  }

  get isFull(): boolean {
    const { end, beginning, salt } = this.segments.at(-1)!;
    // Starting a segment holds up writes. Sizes vary by the random salt, so that a quorum seldom does it at once.
    const share = 0.75 + (salt & 0xff) / 512;
    return end >= share * this.#context.settings.segmentBytes && end > beginning.offset;
  }

  /** Goes on in the last segment. */
  *resume({ segment, offset, zxid }: LogPosition): Task {
    segment.knownEnd = offset;
    yield* this.#writeTo(yield* this.#open(segment.path, "write"), segment, zxid);
  }

  /** Goes on in a new segment from `position`, and returns the segments that this cuts off. */
  *continueFrom({ segment, offset, zxid }: LogPosition): Task<Segment[]> {
    yield* this.sync();
    return yield* this.#startSegment(zxid, segment.sequence, offset);
  }

  /** Begins a log that follows a snapshot, and returns the segments of the old one. */
  begin(history: number, zxid: Zxid): Task<Segment[]> {
    this.#history = history;
    return this.#startSegment(zxid, 0, 0);
  }

  write(group: Group, done: Done): void {
    const { host, settings } = this.#context;
    const segment = this.segments.at(-1)!;
    const { batches, checksums } = group;
    const parts = group.seal === null ? [] : this.#sealRecord(segment, group.seal);
    const start = segment.end;
    const end = start + (parts.length > 0 ? FRAME_BYTES + parts[1]!.length : 0) + group.bytes;
    for (let index = 0; index < batches.length; index++) {
      const { record } = batches[index]!;
      parts.push(frame(segment.salt, RecordKind.batch, this.#syncedBytes, record.length, checksums[index]!), record);
    }
    const padding = this.#paddingFor(start, end, segment.fileBytes);
    if (padding > 0) parts.push(ZEROS.subarray(0, padding));
    segment.fileBytes = Math.max(segment.fileBytes, end + padding);
    const startedMs = host.now();
    this.#file!.handle.write(parts, start, (error) => {
      if (error) return done(error);
      segment.knownEnd = end;
      if (settings.forceSync) this.#syncedBytes = end;
      if (batches.length > 0) {
        this.#lastZxid = batches[batches.length - 1]!.last;
        this.#batchesEnd = end;
        segment.mark(end, this.#lastZxid);
        this.#measure(host.now() - startedMs);
      }
      return done(null);
    });
  }

  *sync(): Task {
    if (!this.#file || this.#syncedBytes === this.end.offset) return;
    yield* this.#file.sync();
    this.#syncedBytes = this.end.offset;
  }

  /** Keeps a few files of segments that have left the log, since writing over allocated blocks is faster. */
  *recycle({ path, sequence, fileBytes }: Segment): Task {
    const { files, layout } = this.#context;
    if (this.#spares.length >= SPARES_MAX) return yield* files.remove(path);
    yield* files.rename(path, layout.spare(sequence));
    this.#spares.push({ path: layout.spare(sequence), bytes: fileBytes });
  }

  *close(): Task {
    yield* this.sync();
    yield* this.#manifest.save({ lastSegmentBytes: this.#batchesEnd });
    yield* this.#file!.close();
  }

  #sealRecord({ salt }: Segment, committed: Zxid): Buffer[] {
    return framed(salt, RecordKind.seal, this.#syncedBytes, encoded(StoredSeal.encode({ committed })));
  }

  #open(path: string, access: "write" | "create"): Task<OpenFile> {
    const { files, settings } = this.#context;
    return files.open(path, { access, writeThrough: settings.forceSync, isLog: true });
  }

  /** Zeros follow a small write that lengthens the file, so that the next ones need no change of metadata. */
  #paddingFor(start: number, end: number, fileBytes: number): number {
    const isSmall = end - start <= this.#paddingBytes >> 3;
    return this.#context.settings.forceSync && end > fileBytes && isSmall ? this.#paddingBytes : 0;
  }

  #measure(durationMs: number): void {
    const { host, settings, layout } = this.#context;
    host.measureFsync(durationMs);
    if (durationMs <= settings.slowFsyncMs) return;
    const message = `An fsync of the log in ${layout.logFolder} took ${Math.round(durationMs)} ms, which delays writes`;
    host.report({ kind: "slowFsync", level: "warn", message });
  }

  *#startSegment(start: Zxid, predecessor: number, predecessorBytes: number): Task<Segment[]> {
    const { files, layout, host, settings } = this.#context;
    const sequence = this.#nextSequence++;
    const path = layout.segment(sequence);
    const spare = this.#spares.pop();
    if (spare) yield* files.rename(spare.path, path);
    const file = yield* this.#open(path, spare ? "write" : "create");
    yield* files.syncDirectory(layout.logFolder);

    // With its top bit set, the salt never matches padding.
    const salt = (host.randomBytes(4).readUInt32BE() | 0x8000_0000) >>> 0;
    const header = new StoredSegmentHeader({ sequence, history: this.#history, start, predecessor, predecessorBytes });
    const bytes = fileStart("log", salt, encoded(StoredSegmentHeader.encode(header)));
    yield* file.write([bytes], 0);
    if (!settings.forceSync) yield* file.sync();

    const segment = new Segment(path, { salt, header, bodyAt: bytes.length }, bytes.length);
    segment.knownEnd = bytes.length;
    if (spare) segment.fileBytes = Math.max(spare.bytes, bytes.length);
    const dropped = extendLog(this.segments, segment);
    yield* this.#writeTo(file, segment, start);
    return dropped;
  }

  *#writeTo(file: OpenFile, segment: Segment, lastZxid: Zxid): Task {
    const old = this.#file;
    this.#file = file;
    this.#lastZxid = lastZxid;
    this.#syncedBytes = segment.end;
    this.#batchesEnd = 0;
    yield* this.#manifest.save({ lastSegment: segment.sequence, lastSegmentBytes: 0 });
    if (old) yield* old.close();
  }
}
