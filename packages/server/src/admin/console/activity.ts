// The busiest paths and clients. Nothing is counted unless someone has looked in the last few seconds.
import type { Activity } from "@rookery/console";
import { hex } from "@rookery/protocol";
import type { Replica } from "@rookery/replica";
import { SAMPLE_EVERY } from "@rookery/tree";
import type { Visitor } from "../visitor.ts";

const SHOWN = 8;
const PATHS_KEPT = 1000;
const MAX_PATH_LENGTH = 1024;
const IDLE_SECONDS = 10;
/** What is left of a count after a second, so that rates are over roughly the last ten. */
const DECAY = 0.9;
const FORGOTTEN_BELOW = 0.2;

export class ActivityMeter {
  readonly #replica: Replica;
  #paths = new Map<string, { reads: number; writes: number }>();
  #clients = new Map<bigint, { address: string; received: number; requests: number }>();
  #timer: NodeJS.Timeout | undefined;
  /** The time that the counts cover, decayed as they are. */
  #seconds = 0;
  #tickedMs = 0;
  #idleSeconds = 0;

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  look(visitor: Visitor): Activity {
    this.#idleSeconds = 0;
    if (!this.#timer) this.#start();
    const pathSeconds = Math.max(1, this.#seconds + (performance.now() - this.#tickedMs) / 1000);
    const paths = this.#busiestPaths()
      .filter(([path]) => visitor.maySee(path))
      .slice(0, SHOWN)
      .map(([path, { reads, writes }]) => ({
        path,
        readsPerSecond: (SAMPLE_EVERY * reads) / pathSeconds,
        writesPerSecond: (SAMPLE_EVERY * writes) / pathSeconds,
      }));
    const clients = [...this.#clients]
      .filter(([, { requests }]) => requests > FORGOTTEN_BELOW)
      .sort(([, a], [, b]) => b.requests - a.requests)
      .slice(0, SHOWN)
      .map(([id, { address, requests }]) => ({ session: hex(id), address, perSecond: requests / this.#seconds }));
    return { paths, clients };
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#replica.state.sampler = null;
    this.#paths.clear();
    this.#clients.clear();
  }

  #start(): void {
    this.#timer = setInterval(() => this.#tick(), 1000).unref();
    this.#tickedMs = performance.now();
    this.#seconds = 0;
    this.#tick();
  }

  #tick(): void {
    if (this.#idleSeconds++ > IDLE_SECONDS) {
      this.stop();
      return;
    }
    const nowMs = performance.now();
    this.#seconds = DECAY * (this.#seconds + (nowMs - this.#tickedMs) / 1000);
    this.#tickedMs = nowMs;
    this.#decayPaths();
    this.#countClients();
    // Again each time, since a SNAP replaces the state.
    this.#replica.state.sampler = this.#countPath;
  }

  readonly #countPath = (path: string, isWrite: boolean): void => {
    let counts = this.#paths.get(path);
    if (!counts) {
      if (this.#paths.size >= 2 * PATHS_KEPT || path.length > MAX_PATH_LENGTH) return;
      counts = { reads: 0, writes: 0 };
      this.#paths.set(path, counts);
    }
    counts[isWrite ? "writes" : "reads"]++;
  };

  #busiestPaths(): [string, { reads: number; writes: number }][] {
    return [...this.#paths].sort(([, a], [, b]) => b.reads + b.writes - a.reads - a.writes).slice(0, PATHS_KEPT);
  }

  #decayPaths(): void {
    const kept = this.#busiestPaths().filter(([, { reads, writes }]) => reads + writes > FORGOTTEN_BELOW);
    this.#paths = new Map(
      kept.map(([path, { reads, writes }]) => [path, { reads: DECAY * reads, writes: DECAY * writes }]),
    );
  }

  #countClients(): void {
    const earlier = this.#clients;
    this.#clients = new Map();
    for (const { sessionId, address, received } of this.#replica.connections()) {
      if (sessionId === 0n) continue;
      const before = earlier.get(sessionId);
      // The count starts again when a session reconnects or the statistics are reset.
      const requests = before ? DECAY * (before.requests + Math.max(0, received - before.received)) : 0;
      this.#clients.set(sessionId, { address, received, requests });
    }
  }
}
