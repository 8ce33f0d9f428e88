import { randomBytes } from "node:crypto";
import { type Client, childPath, connect } from "@rookery/client";
import { UsageError } from "../../../failure.ts";
import { type ConnectionArguments, parseInteger, type Target, targetFrom } from "../connection-options.ts";
import type { BenchArguments } from "./options.ts";
import { type Lane, type Measurement, measure } from "./workloads.ts";

const WARM_UP_SHARE = 0.1;
const MAX_LANES = 100_000;
const MAX_BYTES_IN_FLIGHT = 1024 ** 3;
const CLEAR_LINE = "\r\x1b[K";

export async function runBench(args: ConnectionArguments & BenchArguments): Promise<void> {
  const sessions = parseInteger("--clients", args.clients, 1);
  const depth = parseInteger("--pipeline", args.pipeline, 1);
  const size = parseInteger("--size", args.size, 0);
  if (!(args.seconds > 0)) throw new UsageError("--seconds takes a number above 0");
  if (sessions * depth > MAX_LANES || sessions * depth * size > MAX_BYTES_IN_FLIGHT) {
    throw new UsageError(`--clients times --pipeline may come to ${MAX_LANES} requests and 1 GiB of values at most`);
  }
  const target = targetFrom(args);
  const stop = new AbortController();
  const clients = await connectAll(target, sessions);
  // A second signal finds no handler, and ends the process.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  const scratch = childPath(args.path, `rookery-bench-${randomBytes(4).toString("hex")}`);
  const results: Measurement[] = [];
  try {
    // A container of ephemeral nodes goes away even if this process is killed.
    await clients[0]!.create(scratch, "", { container: true });
    try {
      console.error(`${sessions} sessions with ${depth} requests in flight each, ${size}-byte values, in ${scratch}`);
      const lanes = await createLanes(clients, depth, scratch, randomBytes(size));
      if (!args.json)
        console.log(row(["workload", "ops/s", "p50 ms", "p90 ms", "p99 ms", "p99.9 ms", "max ms", "errors"]));
      for (const workload of args.workload) {
        await measure(workload, lanes, WARM_UP_SHARE * args.seconds, stop.signal);
        if (stop.signal.aborted) break;
        const result = await measure(workload, lanes, args.seconds, stop.signal, (elapsed, operations) =>
          showProgress(`${workload}: ${elapsed.toFixed(0)} of ${args.seconds} s, ${count(operations / elapsed)} ops/s`),
        );
        if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
        if (!args.json) console.log(resultRow(result));
        results.push(result);
      }
    } finally {
      await clients[0]!.deleteTree(scratch);
    }
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
  if (args.json) console.log(JSON.stringify({ clients: sessions, pipeline: depth, size, results }));
  const codes = new Set(results.flatMap(({ errors }) => Object.keys(errors)));
  if (codes.size > 0) throw new Error(`some requests failed: ${[...codes].join(", ")}`);
  if (stop.signal.aborted) process.exitCode = 130;
}

async function connectAll({ connectString, options }: Target, sessions: number): Promise<Client[]> {
  const attempts = await Promise.allSettled(Array.from({ length: sessions }, () => connect(connectString, options)));
  const clients = attempts.flatMap((attempt) => (attempt.status === "fulfilled" ? attempt.value : []));
  const failed = attempts.find((attempt) => attempt.status === "rejected");
  if (!failed) return clients;
  await Promise.all(clients.map((client) => client.close()));
  if (clients.length === 0) throw failed.reason;
  throw new Error(`only ${clients.length} of ${sessions} sessions opened; see the servers' maxClientCnxns`);
}

function createLanes(clients: readonly Client[], depth: number, scratch: string, value: Buffer): Promise<Lane[]> {
  const lanesOf = async (client: Client, index: number): Promise<Lane[]> => {
    // Its server may not have heard of the scratch node yet.
    await client.sync();
    const paths = Array.from({ length: depth }, (_, lane) => `${scratch}/${index}-${lane}`);
    await Promise.all(paths.map((path) => client.create(path, value, { ephemeral: true })));
    return paths.map((path) => ({ client, path, value }));
  };
  return Promise.all(clients.map(lanesOf)).then((lanes) => lanes.flat());
}

function showProgress(text: string): void {
  process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + text : `${text}\n`);
}

function count(value: number): string {
  return Math.round(value).toLocaleString("en");
}

function resultRow({ workload, operationsPerSecond, latencyMs, errors }: Measurement): string {
  const latencies = Object.values(latencyMs).map((ms) => ms.toFixed(2));
  const failed = Object.values(errors).reduce((sum, times) => sum + times, 0);
  return row([workload, count(operationsPerSecond), ...latencies, count(failed)]);
}

function row(cells: readonly string[]): string {
  return cells.map((cell, column) => (column === 0 ? cell.padEnd(8) : cell.padStart(10))).join("");
}
