import type { Election } from "@rookery/console";
import type { ReplicaEvent } from "@rookery/replica";

const ELECTIONS_KEPT = 50;

/** Each spell without a leader, from its first cause until this server serves again, however many rounds it takes. */
export class ElectionLog {
  /** Newest first. */
  readonly elections: Election[] = [];
  readonly #currentEpoch: () => number;
  #leader: number | null = null;

  constructor(currentEpoch: () => number) {
    this.#currentEpoch = currentEpoch;
  }

  /** Returns how long the election took, if this event ends one. */
  record(event: ReplicaEvent, atMs: number): number | null {
    const running = this.elections[0]?.outcome === null ? this.elections[0] : undefined;
    if (event.kind === "role") {
      this.#leader = event.leader;
      if (!running) this.elections.unshift({ startedMs: atMs, cause: event.why, outcome: null });
      this.elections.splice(ELECTIONS_KEPT);
    }
    if (event.kind !== "serving" || !event.serving || event.readOnly || !running || this.#leader === null) return null;
    const durationMs = Math.max(0, atMs - running.startedMs);
    this.elections[0] = { ...running, outcome: { leader: this.#leader, epoch: this.#currentEpoch(), durationMs } };
    return durationMs;
  }
}
