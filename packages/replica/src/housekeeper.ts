import type { SystemEntry } from "@rookery/protocol/internal";
import type { Attachment, DataTree } from "@rookery/tree";
import type { ReplicaHost } from "./host.ts";
import { type ReplicaSettings, TICK_MS } from "./settings.ts";

const SCAN_INTERVAL_MS = 200;
const REAPS_PER_TICK = 1000;
const CLOCK_STEP_MAX_MS = 4 * TICK_MS;

/** The leader's timed duties: it proposes the expiry of silent sessions and the reaping of containers and TTL nodes. */
export class Housekeeper {
  readonly #host: ReplicaHost;
  readonly #settings: ReplicaSettings;
  readonly #state: DataTree;
  readonly #deadlines = new Map<number, number>();
  #clock = 0;
  #clockReadAt: number;
  #scanAt = 0;
  #reapAt: number;
  #reapsLeft = 0;

  /** Every session starts with a full timeout. */
  constructor(host: ReplicaHost, settings: ReplicaSettings, state: DataTree) {
    this.#host = host;
    this.#settings = settings;
    this.#state = state;
    this.#clockReadAt = host.now();
    this.#reapAt = settings.reapIntervalMs;
    for (const attachment of state.attachments()) this.track(attachment);
  }

  track(attachment: Attachment): void {
    const deadline = this.#deadlineOf(attachment, this.#now());
    this.#deadlines.set(attachment.id, deadline);
    this.#scanAt = Math.min(this.#scanAt, deadline);
  }

  forget(attachment: Attachment): void {
    this.#deadlines.delete(attachment.id);
  }

  touch(ids: readonly number[]): void {
    const now = this.#now();
    for (const id of ids) {
      const attachment = this.#deadlines.has(id) && this.#state.attachment(id);
      if (attachment) this.#deadlines.set(id, this.#deadlineOf(attachment, now));
    }
  }

  tick(propose: (entry: SystemEntry.$Properties) => void): void {
    const now = this.#now();
    if (now >= this.#scanAt) this.#expire(now, propose);
    if (now >= this.#reapAt) {
      const { reapIntervalMs, reapsPerMinute } = this.#settings;
      this.#reapAt = now + reapIntervalMs;
      this.#reapsLeft = Math.ceil((reapsPerMinute * reapIntervalMs) / 60_000);
    }
    if (this.#reapsLeft > 0) this.#reap(propose);
  }

  /** A round goes on over as many ticks as it needs, so that clients do not wait for it. */
  #reap(propose: (entry: SystemEntry.$Properties) => void): void {
    const paths = this.#state.reapable(this.#host.wallClock(), Math.min(this.#reapsLeft, REAPS_PER_TICK));
    this.#reapsLeft = paths.length < REAPS_PER_TICK ? 0 : this.#reapsLeft - paths.length;
    for (const path of paths) propose({ reap: path });
  }

  // Some server may answer the client for one more lease after its last touch got through.
  #deadlineOf(attachment: Attachment, now: number): number {
    return now + attachment.timeoutMs + this.#settings.suspectMs;
  }

  /** A clock that all but stops while this server is stalled or has no quorum, when no touch could reach it. */
  #now(): number {
    const now = this.#host.now();
    this.#clock += Math.min(now - this.#clockReadAt, CLOCK_STEP_MAX_MS);
    this.#clockReadAt = now;
    return this.#clock;
  }

  #expire(now: number, propose: (entry: SystemEntry.$Properties) => void): void {
    let earliest = Number.POSITIVE_INFINITY;
    for (const [id, deadline] of this.#deadlines) {
      if (deadline > now) {
        earliest = Math.min(earliest, deadline);
        continue;
      }
      this.#deadlines.delete(id);
      const attachment = this.#state.attachment(id);
      if (attachment) propose({ expireSession: { sessionId: attachment.sessionId, attachment: id } });
    }
    this.#scanAt = Math.max(earliest, now + SCAN_INTERVAL_MS);
  }
}
