import { NONE } from "./rows.ts";

const SHARD_BITS = 6;
const SHARDS = 1 << SHARD_BITS;
const LOAD_MAX = 0.75;
const GROWTH = 1.5;
/** However many rows are announced, a shard grows only this much beyond those that have come. */
const GROWTH_MAX = 32;
const FIRST_SLOTS = 32;
const LOAD_BATCH = 1024;
const NO_ROWS = new Int32Array(2);

/** Where the search for a hash starts. A slot is two numbers: a hash, then its row. */
function homeOf(hash: number, slots: Int32Array): number {
  return (((hash >>> SHARD_BITS) * slots.length) / (1 << (32 - SHARD_BITS))) & ~1;
}

function after(at: number, slots: Int32Array): number {
  return at + 2 === slots.length ? 0 : at + 2;
}

function put(slots: Int32Array, hash: number, row: number): void {
  let at = homeOf(hash, slots);
  while (slots[at + 1] !== NONE) at = after(at, slots);
  slots[at] = hash;
  slots[at + 1] = row;
}

/**
 * Finds rows by hash. Slots hold the hash too, so neither a miss nor growing reads a row, which in a large table
 * is never in the processor's cache. Each shard grows by itself, so that growing is never one long stall.
 */
export class HashIndex {
  /** How many rows are expected, if known. */
  expected = 0;
  readonly #shards = new Array<Int32Array>(SHARDS).fill(NO_ROWS);
  readonly #counts = new Int32Array(SHARDS);
  /** During a load, the slots that are still to be added. */
  #waiting: Int32Array | null = null;
  #waitingEnd = 0;

  get memoryBytes(): number {
    return this.#shards.reduce((bytes, slots) => bytes + slots.byteLength, 0);
  }

  /** The row with this hash that comes after `previous`, or the first one after NONE. NONE if there is no more. */
  next(hash: number, previous: number): number {
    const slots = this.#shards[hash & (SHARDS - 1)]!;
    let isPast = previous === NONE;
    for (let at = homeOf(hash, slots); ; at = after(at, slots)) {
      const row = slots[at + 1]!;
      if (row === NONE || (isPast && slots[at] === hash)) return row;
      isPast ||= row === previous;
    }
  }

  /** Until `endLoad`, rows may only be added. They go in a batch at a time, so that their cache misses overlap. */
  beginLoad(): void {
    this.#waiting = new Int32Array(2 * LOAD_BATCH);
  }

  endLoad(): void {
    this.#addWaiting(this.#waiting!);
    this.#waiting = null;
  }

  add(hash: number, row: number): void {
    const waiting = this.#waiting;
    if (waiting === null) {
      this.#insert(hash, row);
      return;
    }
    waiting[this.#waitingEnd++] = hash;
    waiting[this.#waitingEnd++] = row;
    if (this.#waitingEnd === waiting.length) this.#addWaiting(waiting);
  }

  remove(hash: number, row: number): void {
    const slots = this.#shards[hash & (SHARDS - 1)]!;
    this.#counts[hash & (SHARDS - 1)]!--;
    let gap = homeOf(hash, slots);
    while (slots[gap + 1] !== row) gap = after(gap, slots);
    // A search stops at a gap, so each later slot whose search passes this one moves into it.
    for (let at = after(gap, slots); slots[at + 1] !== NONE; at = after(at, slots)) {
      const home = homeOf(slots[at]!, slots);
      if (gap < at ? home > gap && home <= at : home > gap || home <= at) continue;
      slots[gap] = slots[at]!;
      slots[gap + 1] = slots[at + 1]!;
      gap = at;
    }
    slots[gap + 1] = NONE;
  }

  #addWaiting(waiting: Int32Array): void {
    for (let at = 0; at < this.#waitingEnd; at += 2) this.#insert(waiting[at]!, waiting[at + 1]!);
    this.#waitingEnd = 0;
  }

  #insert(hash: number, row: number): void {
    const shard = hash & (SHARDS - 1);
    if (++this.#counts[shard]! > (LOAD_MAX / 2) * this.#shards[shard]!.length) this.#grow(shard);
    put(this.#shards[shard]!, hash, row);
  }

  #grow(shard: number): void {
    const smaller = this.#shards[shard]!;
    const count = smaller.length / 2;
    // Shards fill at one pace, so they get different sizes. Otherwise they would all grow at the same moment.
    const spread = 1.05 * GROWTH ** (shard / SHARDS);
    const announced = Math.min((spread * this.expected) / SHARDS / LOAD_MAX, GROWTH_MAX * count);
    const slots = new Int32Array(2 * Math.ceil(Math.max(spread * FIRST_SLOTS, GROWTH * count, announced)));
    for (let at = 0; at < smaller.length; at += 2)
      if (smaller[at + 1] !== NONE) put(slots, smaller[at]!, smaller[at + 1]!);
    this.#shards[shard] = slots;
  }
}
