import { NONE, type Rows } from "./rows.ts";

const FIRST_BUCKETS = 16;
const BUCKETS_MOVED_PER_ADD = 4;
/** However many rows are announced, the table grows only this much beyond those that have come. */
const MAX_GROWTH = 32;

/** A hash index whose chains run through two fields of a table. It grows a few buckets at a time, never in one stall. */
export class HashChains {
  /** How many rows are expected, if known. */
  expected = 0;
  readonly #rows: Rows;
  readonly #hash: number;
  readonly #next: number;
  #count = 0;
  #buckets = new Int32Array(FIRST_BUCKETS);
  /** While growing, the buckets of the smaller table from `#moved` on are still in use. */
  #smaller: Int32Array | null = null;
  #moved = 0;

  constructor(rows: Rows, hashField: number, nextField: number) {
    this.#rows = rows;
    this.#hash = hashField;
    this.#next = nextField;
  }

  get memoryBytes(): number {
    return this.#buckets.byteLength + (this.#smaller?.byteLength ?? 0);
  }

  /** The start of the chain that holds every row with this hash. */
  first(hash: number): number {
    const buckets = this.#bucketsFor(hash);
    return buckets[hash & (buckets.length - 1)]!;
  }

  add(row: number, hash: number): void {
    if (this.#smaller !== null) this.#moveBuckets(this.#smaller);
    else if (this.#count >= this.#buckets.length) this.#grow();
    this.#count++;
    this.#rows.set(row, this.#hash, hash);
    this.#push(this.#bucketsFor(hash), row, hash);
  }

  remove(row: number): void {
    const rows = this.#rows;
    const hash = rows.get(row, this.#hash);
    const after = rows.get(row, this.#next);
    const buckets = this.#bucketsFor(hash);
    const bucket = hash & (buckets.length - 1);
    this.#count--;
    let before = buckets[bucket]!;
    if (before === row) {
      buckets[bucket] = after;
      return;
    }
    while (rows.get(before, this.#next) !== row) before = rows.get(before, this.#next);
    rows.set(before, this.#next, after);
  }

  #bucketsFor(hash: number): Int32Array {
    const smaller = this.#smaller;
    return smaller !== null && (hash & (smaller.length - 1)) >= this.#moved ? smaller : this.#buckets;
  }

  #push(buckets: Int32Array, row: number, hash: number): void {
    const bucket = hash & (buckets.length - 1);
    this.#rows.set(row, this.#next, buckets[bucket]!);
    buckets[bucket] = row;
  }

  #grow(): void {
    let length = 2 * this.#buckets.length;
    while (length < this.expected) length *= 2;
    // Counting back from the full size makes the last step the long one, taken while few rows need moving.
    while (length > MAX_GROWTH * this.#buckets.length) length /= MAX_GROWTH;
    this.#smaller = this.#buckets;
    this.#moved = 0;
    this.#buckets = new Int32Array(length);
  }

  #moveBuckets(smaller: Int32Array): void {
    for (const stop = this.#moved + BUCKETS_MOVED_PER_ADD; this.#moved < stop; this.#moved++) {
      for (let row = smaller[this.#moved]!; row !== NONE; ) {
        const next = this.#rows.get(row, this.#next);
        this.#push(this.#buckets, row, this.#rows.get(row, this.#hash));
        row = next;
      }
    }
    if (this.#moved === smaller.length) this.#smaller = null;
  }
}
