// What must be collected all the time for the metrics and the console to show it later. It loads no library.
import { SAMPLES_KEPT, type Sample } from "@rookery/console";
import type { ReplicaEvent } from "@rookery/replica";
import type { ServerContext } from "../context.ts";
import { Distribution } from "./distribution.ts";
import { ElectionLog } from "./elections.ts";

const SAMPLE_MS = 1000;
const LOOP_PROBE_MS = 100;
const WINDOW_MS = 60_000;
const TIMINGS = ["read", "write", "commit", "fsync", "election", "snapshot", "eventLoop"] as const;

type Timing = (typeof TIMINGS)[number];
type Timings = Readonly<Record<Timing, Distribution>>;

/** The timings as they stood at some moment. */
interface Mark {
  readonly atMs: number;
  readonly timings: Timings;
}

export class Recorder {
  readonly timings = timingsOf(() => new Distribution());
  readonly counts = { looking: 0, DIFF: 0, TRUNC: 0, SNAP: 0 };
  readonly samples: Sample[] = [];
  readonly electionLog: ElectionLog;
  readonly #timer = setTimeout(() => this.#probeLoop(), LOOP_PROBE_MS).unref();
  #probedMs = performance.now();
  #sampled = this.#mark(this.#probedMs);
  /** The starts of the last window and of this one. */
  #windows: [Mark, Mark] = [this.#sampled, this.#sampled];

  /** Made before the replica starts, so that it sees the first election. */
  constructor({ replica, telemetry }: ServerContext) {
    this.electionLog = new ElectionLog(() => replica.status().epoch);
    telemetry.observe({
      event: (event, atMs) => this.#record(event, atMs),
      measure: (kind, count, latencyMs) => this.timings[kind].add(latencyMs, count),
      fsync: (durationMs) => this.timings.fsync.add(durationMs),
    });
  }

  /** The last minute or two. */
  recent(timing: Timing): Distribution {
    return this.timings[timing].since(this.#windows[0].timings[timing]);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #record(event: ReplicaEvent, atMs: number): void {
    const electionMs = this.electionLog.record(event, atMs);
    if (electionMs !== null) this.timings.election.add(electionMs);
    if (event.kind === "role" && event.role === "looking") this.counts.looking++;
    else if (event.kind === "catchUp") this.counts[event.method]++;
    else if (event.kind === "snapshot") this.timings.snapshot.add(event.durationMs);
  }

  #probeLoop(): void {
    const nowMs = performance.now();
    this.timings.eventLoop.add(Math.max(0, nowMs - this.#probedMs - LOOP_PROBE_MS));
    this.#probedMs = nowMs;
    if (nowMs - this.#sampled.atMs > SAMPLE_MS - LOOP_PROBE_MS / 2) this.#sample(nowMs);
    this.#timer.refresh();
  }

  #sample(nowMs: number): void {
    const { atMs, timings } = this.#sampled;
    const reads = this.timings.read.since(timings.read);
    const writes = this.timings.write.since(timings.write);
    const seconds = (nowMs - atMs) / 1000;
    this.#sampled = this.#mark(nowMs);
    if (nowMs - this.#windows[1].atMs > WINDOW_MS) this.#windows = [this.#windows[1], this.#sampled];
    this.samples.push({
      timeMs: Date.now(),
      readsPerSecond: Math.round(reads.count / seconds),
      writesPerSecond: Math.round(writes.count / seconds),
      readP99Ms: reads.quantileMs(0.99),
      writeP50Ms: writes.quantileMs(0.5),
      writeP99Ms: writes.quantileMs(0.99),
    });
    if (this.samples.length > SAMPLES_KEPT) this.samples.shift();
  }

  #mark(atMs: number): Mark {
    return { atMs, timings: timingsOf((timing) => this.timings[timing].since()) };
  }
}

function timingsOf(make: (timing: Timing) => Distribution): Timings {
  return Object.fromEntries(TIMINGS.map((timing) => [timing, make(timing)])) as Timings;
}
