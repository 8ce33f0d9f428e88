import { assert, type Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";

// Buffers that are kept for long need a full garbage collection, so large entries are kept for less time.
const KEPT_BYTES_PER_ENTRY = 4 << 10;
const KEPT_BYTES_MIN = 2 << 20;

/** The end of the log, in memory: the latest committed batches, which serve DIFF, and the uncommitted tail. */
export class CommittedLog {
  /** The end of the log, committed or not. */
  last: Zxid;
  /** The commit point. */
  max: Zxid;
  readonly #keptEntries: number;
  readonly #keptBytes: number;
  #batches: Batch[] = [];
  #committedBatches = 0;
  #committedEntries = 0;
  #committedBytes = 0;

  /** Starts empty, at a committed zxid. */
  constructor(zxid: Zxid, keptEntries: number) {
    this.last = zxid;
    this.max = zxid;
    this.#keptEntries = keptEntries;
    this.#keptBytes = Math.max(KEPT_BYTES_MIN, keptEntries * KEPT_BYTES_PER_ENTRY);
  }

  /** The oldest zxid from which a DIFF can start. */
  get min(): Zxid {
    return this.#batches[0]?.previous ?? this.last;
  }

  get tail(): Batch[] {
    return this.#batches.slice(this.#committedBatches);
  }

  append(batch: Batch): void {
    assert(batch.previous === this.last, "the log has no gaps");
    this.#batches.push(batch);
    this.last = batch.last;
  }

  /** Commits the next batch and returns it, if it ends at or before `zxid`. */
  commitNext(zxid: Zxid): Batch | undefined {
    const batch = this.#batches[this.#committedBatches];
    if (batch === undefined || batch.last > zxid) return undefined;
    this.#committedBatches++;
    this.#committedEntries += batch.count;
    this.#committedBytes += batch.record.length;
    this.max = batch.last;
    return batch;
  }

  /** Forgets old batches, but none that could not be read back from disk. */
  trim(durable: Zxid): void {
    while (this.#committedBatches > 0) {
      const oldest = this.#batches[0]!;
      const isSpare =
        this.#committedEntries - oldest.count >= this.#keptEntries || this.#committedBytes > this.#keptBytes;
      if (!isSpare || oldest.last > durable) return;
      this.#batches.shift();
      this.#committedBatches--;
      this.#committedEntries -= oldest.count;
      this.#committedBytes -= oldest.record.length;
    }
  }

  /** Drops the batches that end after `zxid`. */
  truncate(zxid: Zxid): void {
    assert(zxid >= this.max, "committed entries are never dropped");
    this.#batches = this.#batches.filter((batch) => batch.last <= zxid);
    this.last = this.#batches.at(-1)?.last ?? this.max;
  }

  /** The last batch boundary at or before `zxid`, if memory reaches back that far. */
  floor(zxid: Zxid): Zxid | undefined {
    return zxid < this.min ? undefined : (this.#batches[this.#indexAfter(zxid)]?.previous ?? this.last);
  }

  /** The batch that follows the boundary `zxid`. */
  after(zxid: Zxid): Batch | undefined {
    const batch = this.#batches[this.#indexAfter(zxid)];
    return batch?.previous === zxid ? batch : undefined;
  }

  #indexAfter(zxid: Zxid): number {
    let low = 0;
    let high = this.#batches.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#batches[middle]!.last > zxid) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
