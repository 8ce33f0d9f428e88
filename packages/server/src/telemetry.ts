// What a server counts about itself, for the four-letter words and for whoever else observes it.
import type { ReplicaEvent, ReplicaHost } from "@rookery/replica";

export type MeasureKind = Parameters<ReplicaHost["measure"]>[0];

export interface TelemetryObserver {
  event?(event: ReplicaEvent, atMs: number): void;
  /** On the request path. */
  measure?(kind: MeasureKind, count: number, latencyMs: number): void;
  fsync?(durationMs: number): void;
}

export class Summary {
  count = 0;
  sum = 0;
  min = 0;
  max = 0;

  get average(): number {
    return this.count === 0 ? 0 : this.sum / this.count;
  }

  add(value: number, times: number): void {
    if (value < this.min || this.count === 0) this.min = value;
    if (value > this.max) this.max = value;
    this.count += times;
    this.sum += value * times;
  }

  reset(): void {
    this.count = this.sum = this.min = this.max = 0;
  }
}

export class Telemetry {
  /** All in milliseconds. */
  readonly latency = new Summary();
  readonly readLatency = new Summary();
  readonly writeLatency = new Summary();
  readonly fsyncTime = new Summary();
  readonly snapshotTime = new Summary();
  /** Writes refused by a hard quota, by top-level node. */
  readonly quotaRefusals = new Map<string, number>();
  authFailures = 0;
  expiredSessions = 0;
  /** Connections turned away by `maxClientCnxns` or `maxCnxns`. */
  rejectedConnections = 0;
  readonly #observers: TelemetryObserver[] = [];
  readonly #startedMs = performance.now();
  #roleSinceMs = this.#startedMs;

  get uptimeMs(): number {
    return Math.round(performance.now() - this.#startedMs);
  }

  get timeInRoleMs(): number {
    return Math.round(performance.now() - this.#roleSinceMs);
  }

  observe(observer: TelemetryObserver): void {
    this.#observers.push(observer);
  }

  measure(kind: MeasureKind, count: number, latencyMs: number): void {
    if (kind !== "commit") {
      this.latency.add(latencyMs, count);
      (kind === "read" ? this.readLatency : this.writeLatency).add(latencyMs, count);
    }
    for (const observer of this.#observers) observer.measure?.(kind, count, latencyMs);
  }

  fsync(durationMs: number): void {
    this.fsyncTime.add(durationMs, 1);
    for (const observer of this.#observers) observer.fsync?.(durationMs);
  }

  event(event: ReplicaEvent): void {
    const atMs = Date.now();
    this.#count(event);
    for (const observer of this.#observers) observer.event?.(event, atMs);
  }

  resetSummaries(): void {
    for (const summary of [this.latency, this.readLatency, this.writeLatency, this.fsyncTime]) summary.reset();
  }

  #count(event: ReplicaEvent): void {
    if (event.kind === "role") this.#roleSinceMs = performance.now();
    else if (event.kind === "authFailed") this.authFailures++;
    else if (event.kind === "sessionExpired") this.expiredSessions++;
    else if (event.kind === "snapshot") this.snapshotTime.add(event.durationMs, 1);
    else if (event.kind === "quotaExceeded" && event.limit === "hard") {
      const namespace = namespaceOf(event.path);
      this.quotaRefusals.set(namespace, (this.quotaRefusals.get(namespace) ?? 0) + 1);
    }
  }
}

/** ZooKeeper's name for the top-level node that a path lies under. */
export function namespaceOf(path: string): string {
  return path.split("/", 2)[1] ?? "";
}
