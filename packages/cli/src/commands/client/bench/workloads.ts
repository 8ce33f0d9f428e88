import { createHistogram } from "node:perf_hooks";
import { type Client, hasCode, ZooKeeperError } from "@rookery/client";
import type { WorkloadName } from "./options.ts";

/** One request after another, on a node of its own. */
export interface Lane {
  readonly client: Client;
  readonly path: string;
  readonly value: Buffer;
}

export interface Measurement {
  readonly workload: WorkloadName;
  readonly operations: number;
  readonly seconds: number;
  readonly operationsPerSecond: number;
  readonly latencyMs: Readonly<Record<"p50" | "p90" | "p99" | "p99.9" | "max", number>>;
  /** How many requests failed, by error code. */
  readonly errors: Readonly<Record<string, number>>;
}

type Step = (lane: Lane, turn: number) => Promise<unknown>;

const write: Step = ({ client, path, value }) => client.setData(path, value);
const read: Step = ({ client, path }) => client.getData(path);

const STEPS: Record<WorkloadName, Step> = {
  write,
  read,
  mixed: (lane, turn) => (Math.random() < 0.1 ? write : read)(lane, turn),
  create: ({ client, path, value }, turn) =>
    turn % 2 === 0 ? client.create(`${path}-new`, value, { ephemeral: true }) : client.delete(`${path}-new`),
};

const PROGRESS_MS = 1000;

/** Keeps every lane busy for `seconds`, or until the signal aborts. */
export async function measure(
  workload: WorkloadName,
  lanes: readonly Lane[],
  seconds: number,
  signal: AbortSignal,
  progress?: (elapsedSeconds: number, operations: number) => void,
): Promise<Measurement> {
  const step = STEPS[workload];
  const microseconds = createHistogram();
  const errors: Record<string, number> = {};
  const startedAt = performance.now();
  const elapsedSeconds = (): number => (performance.now() - startedAt) / 1000;
  const deadline = startedAt + 1000 * seconds;

  async function drive(lane: Lane): Promise<void> {
    // An even number of turns, so that `create` ends with its node deleted.
    for (let turn = 0, sentAt = startedAt; turn % 2 === 1 || (sentAt < deadline && !signal.aborted); turn++) {
      try {
        await step(lane, turn);
        const now = performance.now();
        microseconds.record(Math.ceil(1000 * (now - sentAt)) || 1);
        sentAt = now;
      } catch (error) {
        if (!(error instanceof ZooKeeperError) || hasCode(error, "SessionExpired", "Closed")) throw error;
        errors[error.code] = (errors[error.code] ?? 0) + 1;
        sentAt = performance.now();
      }
    }
  }

  const timer = setInterval(() => progress?.(elapsedSeconds(), microseconds.count), PROGRESS_MS);
  await Promise.all(lanes.map(drive)).finally(() => clearInterval(timer));
  const took = elapsedSeconds();
  const at = (percent: number): number => microseconds.percentile(percent) / 1000;
  return {
    workload,
    operations: microseconds.count,
    seconds: took,
    operationsPerSecond: Math.round(microseconds.count / took),
    latencyMs: { p50: at(50), p90: at(90), p99: at(99), "p99.9": at(99.9), max: at(100) },
    errors,
  };
}
