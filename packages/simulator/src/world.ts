import { Random } from "./random.ts";
import type { RarePath } from "./rare-paths.ts";

/** A promise that Rookery makes was broken. */
export class Violation extends Error {
  override readonly name = "Violation";

  constructor(promise: string, detail: string) {
    super(`${promise}: ${detail}`);
  }
}

/** What a correct wall clock shows when a run begins. */
export const START_OF_TIME_MS = 1_800_000_000_000;

interface Timer {
  readonly atMs: number;
  readonly order: number;
  readonly action: () => void;
}

/** More steps than this in a simulated second is a storm of messages or a livelock. */
const STEPS_PER_SECOND_MAX = 50_000;

/** Simulated time, and everything else that one run shares. */
export class World {
  readonly random: Random;
  /** Null unless tracing. Call it with `?.`, which skips building the text. */
  readonly trace: ((actor: string, text: string) => void) | null;
  readonly reached: Partial<Record<RarePath, number>> = {};
  nowMs = 0;
  steps = 0;
  /** A binary heap. */
  readonly #timers: Timer[] = [];
  #scheduled = 0;
  #lastCheckAtMs = Number.NEGATIVE_INFINITY;
  #violation: Violation | null = null;

  constructor(seed: number, print?: (line: string) => void) {
    this.random = new Random(seed);
    this.trace = print
      ? (actor, text) => print(`${this.nowMs.toFixed(1).padStart(8)} ${actor.padEnd(5)} ${text}`)
      : null;
  }

  count(path: RarePath | undefined): void {
    if (path) this.reached[path] = (this.reached[path] ?? 0) + 1;
  }

  /** Ends the run, even if the code under test catches what this throws. */
  fail(promise: string, detail: string): never {
    this.#violation ??= new Violation(promise, detail);
    throw this.#violation;
  }

  after(delayMs: number, action: () => void): void {
    const timer = { atMs: this.nowMs + delayMs, order: this.#scheduled++, action };
    const timers = this.#timers;
    let at = timers.length;
    for (let parent = (at - 1) >> 1; at > 0 && isEarlier(timer, timers[parent]!); parent = (at - 1) >> 1) {
      timers[at] = timers[parent]!;
      at = parent;
    }
    timers[at] = timer;
  }

  runFor(durationMs: number): void {
    this.runUntil(() => false, durationMs);
  }

  /** Tests `condition` after every step. False if it still does not hold after `limitMs`. */
  runUntil(condition: () => boolean, limitMs: number): boolean {
    const endMs = this.nowMs + limitMs;
    while (!condition()) {
      const timer = this.#timers[0];
      if (!timer || timer.atMs > endMs) {
        this.nowMs = endMs;
        return false;
      }
      if (++this.steps % STEPS_PER_SECOND_MAX === 0) {
        if (this.nowMs - this.#lastCheckAtMs < 1000) this.fail("progress", "the servers are busy without end");
        this.#lastCheckAtMs = this.nowMs;
      }
      this.#removeEarliest();
      this.nowMs = timer.atMs;
      timer.action();
      if (this.#violation) throw this.#violation;
    }
    return true;
  }

  #removeEarliest(): void {
    const timers = this.#timers;
    const last = timers.pop()!;
    if (timers.length === 0) return;
    let at = 0;
    for (let child = 1; child < timers.length; child = 2 * at + 1) {
      if (child + 1 < timers.length && isEarlier(timers[child + 1]!, timers[child]!)) child++;
      if (!isEarlier(timers[child]!, last)) break;
      timers[at] = timers[child]!;
      at = child;
    }
    timers[at] = last;
  }
}

function isEarlier(a: Timer, b: Timer): boolean {
  return a.atMs < b.atMs || (a.atMs === b.atMs && a.order < b.order);
}
