// What `srvr` says, as data.
import { statSync } from "node:fs";
import type { Zxid } from "@rookery/protocol";
import type { ReplicaStatus } from "@rookery/replica";
import type { ServerContext } from "../context.ts";

/** Clients choose their features by this number. */
const ZOOKEEPER_VERSION = "3.9.5";

export type ServerMode = "standalone" | "leader" | "follower" | "observer" | "read-only";

export interface ServerSummary {
  readonly version: string;
  readonly latencyMs: { readonly min: number; readonly average: number; readonly max: number };
  readonly packetsReceived: number;
  readonly packetsSent: number;
  readonly connections: number;
  readonly outstandingRequests: number;
  readonly zxid: Zxid;
  /** Null while it is not serving. */
  readonly mode: ServerMode | null;
  readonly nodeCount: number;
  readonly proposalSizes: ReplicaStatus["proposalSizes"];
}

let version: string | undefined;

export function versionLine(): string {
  version ??= `${ZOOKEEPER_VERSION}-rookery, built on ${buildTime().toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return version;
}

function buildTime(): Date {
  // The bundle may have been replaced by an upgrade since this process loaded it.
  return statSync(new URL(import.meta.url), { throwIfNoEntry: false })?.mtime ?? new Date(performance.timeOrigin);
}

/** Null while it is not serving. */
export function mode(status: ReplicaStatus): ServerMode | null {
  if (status.readOnly) return "read-only";
  if (!status.serving || status.role === "looking") return null;
  if (status.standalone) return "standalone";
  return ({ leading: "leader", following: "follower", observing: "observer" } as const)[status.role];
}

export function serverSummary(context: ServerContext): ServerSummary {
  const status = context.replica.status();
  const { min, average, max } = context.telemetry.latency;
  return {
    version: versionLine(),
    latencyMs: { min: Math.floor(min), average: roundedAverage(average), max: Math.ceil(max) },
    packetsReceived: status.packetsReceived,
    packetsSent: status.packetsSent,
    connections: context.clientCount(),
    outstandingRequests: status.outstandingRequests,
    zxid: status.applied,
    mode: mode(status),
    // ZooKeeper counts the root twice.
    nodeCount: context.replica.state.view.statistics().nodes + 1,
    proposalSizes: status.proposalSizes,
  };
}

export function roundedAverage(average: number): number {
  return Number(average.toFixed(4));
}

export function resetServerStatistics(context: ServerContext): void {
  context.telemetry.resetSummaries();
  context.guard(() => context.replica.resetStatistics("server"));
}
