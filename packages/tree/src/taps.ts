import type { Span } from "./memory/bytes.ts";
import type { ChangeObserver, PathSampler } from "./records.ts";

export const SAMPLE_EVERY = 16;

/** Optional ways to look at traffic. They change no outcome, and cost nothing while unset. */
export class Taps {
  observer: ChangeObserver | null = null;
  sampler: PathSampler | null = null;
  #untilSample = 1;
  #noise = 1;

  sample(path: Span, isWrite: boolean): void {
    if (this.sampler === null || --this.#untilSample > 0) return;
    // An even gap would keep meeting the same step of a client's loop.
    this.#noise = (Math.imul(this.#noise, 1664525) + 1013904223) | 0;
    this.#untilSample = 1 + ((this.#noise >>> 16) % (2 * SAMPLE_EVERY - 1));
    this.sampler(path.text(), isWrite);
  }
}
