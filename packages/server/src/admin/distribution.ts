/** The upper bound of each bucket but the last, which has none. */
export const BOUNDS_MS = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000];

/** A histogram of durations. Unlike prom-client's, it counts a group of requests at once and allocates nothing. */
export class Distribution {
  readonly buckets = new Float64Array(BOUNDS_MS.length + 1);
  count = 0;
  sumMs = 0;

  add(ms: number, times = 1): void {
    let bucket = 0;
    while (bucket < BOUNDS_MS.length && ms > BOUNDS_MS[bucket]!) bucket++;
    this.buckets[bucket]! += times;
    this.count += times;
    this.sumMs += ms * times;
  }

  /** What has been added since `earlier` was copied; a copy of everything without it. */
  since(earlier = new Distribution()): Distribution {
    const added = new Distribution();
    added.buckets.set(this.buckets.map((count, bucket) => count - earlier.buckets[bucket]!));
    added.count = this.count - earlier.count;
    added.sumMs = this.sumMs - earlier.sumMs;
    return added;
  }

  /** Interpolated within its bucket, as Prometheus does. Null if it is empty. */
  quantileMs(quantile: number): number | null {
    let rank = quantile * this.count;
    for (const [bucket, count] of this.buckets.entries()) {
      if (count > 0 && rank <= count) {
        const lower = BOUNDS_MS[bucket - 1] ?? 0;
        return lower + (((BOUNDS_MS[bucket] ?? lower) - lower) * rank) / count;
      }
      rank -= count;
    }
    return null;
  }
}
