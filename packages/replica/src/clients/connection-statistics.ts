import type { Zxid } from "@rookery/protocol";
import type { ConnectionStatus } from "../status.ts";

/** The counters behind `cons`. Latency is taken once for a group of requests. */
export class ConnectionStatistics {
  received = 0;
  sent = 0;
  lastOp = -1;
  lastXid = -1;
  lastZxid: Zxid = -1n;
  #respondedAt = Number.NaN;
  #lastMs = 0;
  #minMs = Number.POSITIVE_INFINITY;
  #maxMs = 0;
  #totalMs = 0;
  #timed = 0;

  answered(count: number, latencyMs: number, now: number): void {
    this.#respondedAt = now;
    this.#lastMs = latencyMs;
    if (latencyMs < this.#minMs) this.#minMs = latencyMs;
    if (latencyMs > this.#maxMs) this.#maxMs = latencyMs;
    this.#totalMs += latencyMs * count;
    this.#timed += count;
  }

  /** `clockOffsetMs` turns monotonic time into wall-clock time. */
  describe(
    clockOffsetMs: number,
  ): Omit<ConnectionStatus, "address" | "sessionId" | "timeoutMs" | "establishedMs" | "queued"> {
    const { received, sent, lastOp, lastXid, lastZxid } = this;
    const isTimed = this.#timed > 0;
    return {
      received,
      sent,
      lastOp,
      lastXid,
      lastZxid,
      lastResponseMs: isTimed ? Math.round(this.#respondedAt + clockOffsetMs) : 0,
      latencyMs: {
        last: this.#lastMs,
        min: isTimed ? this.#minMs : 0,
        average: isTimed ? this.#totalMs / this.#timed : 0,
        max: this.#maxMs,
      },
    };
  }
}
