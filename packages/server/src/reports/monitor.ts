// What `mntr` says, as data. Keys are ZooKeeper's, without the leading `zk_`.
import { readdirSync, readFileSync } from "node:fs";
import { votersOf } from "@rookery/election";
import type { LearnerStatus, ReplicaStatus } from "@rookery/replica";
import type { ServerContext } from "../context.ts";
import { namespaceOf, type Summary } from "../telemetry.ts";
import { roundedAverage, serverSummary } from "./summary.ts";

export type MonitorValues = Record<string, number | string>;

export function monitorValues(context: ServerContext): MonitorValues {
  const { replica, telemetry } = context;
  const status = replica.status();
  const summary = serverSummary(context);
  const tree = replica.state.view.statistics();
  return {
    version: summary.version,
    server_state: summary.mode ?? "looking",
    avg_latency: summary.latencyMs.average,
    min_latency: summary.latencyMs.min,
    max_latency: summary.latencyMs.max,
    packets_received: summary.packetsReceived,
    packets_sent: summary.packetsSent,
    num_alive_connections: summary.connections,
    outstanding_requests: summary.outstandingRequests,
    znode_count: summary.nodeCount,
    watch_count: tree.watches,
    ephemerals_count: tree.ephemerals,
    approximate_data_size: tree.approximateDataSize,
    ...fileDescriptors(),
    uptime: telemetry.uptimeMs,
    global_sessions: tree.sessions,
    local_sessions: status.readOnly ? replica.connections().filter(({ sessionId }) => sessionId !== 0n).length : 0,
    auth_failed_count: telemetry.authFailures,
    connection_rejected: telemetry.rejectedConnections,
    stale_sessions_expired: telemetry.expiredSessions,
    ...ensembleValues(status, telemetry.timeInRoleMs),
    ...summaryValues("fsynctime", telemetry.fsyncTime),
    ...summaryValues("snapshottime", telemetry.snapshotTime),
    ...summaryValues("readlatency", telemetry.readLatency),
    ...summaryValues("updatelatency", telemetry.writeLatency),
    ...quotaValues(context),
  };
}

function ensembleValues(status: ReplicaStatus, timeInRoleMs: number): MonitorValues {
  const { standalone, membership, role, serving, learners, proposalSizes } = status;
  if (standalone || membership === null) return {};
  const phase = role === "looking" ? "" : ` - ${serving ? "broadcast" : "synchronization"}`;
  const common = { peer_state: role + phase, quorum_size: votersOf(membership).length };
  if (role !== "leading") return common;
  const synced = (kind: LearnerStatus["kind"]): number =>
    learners.filter((learner) => learner.synced && learner.kind === kind).length;
  return {
    ...common,
    learners: learners.length,
    synced_followers: synced("follower"),
    synced_non_voting_followers: synced("non-voting"),
    synced_observers: synced("observer"),
    // A sync is a log entry like any other, so none waits apart.
    pending_syncs: 0,
    leader_uptime: timeInRoleMs,
    last_proposal_size: proposalSizes.last,
    min_proposal_size: proposalSizes.min,
    max_proposal_size: proposalSizes.max,
  };
}

function summaryValues(name: string, { average, min, max, count, sum }: Summary): MonitorValues {
  return {
    [`avg_${name}`]: roundedAverage(average),
    [`min_${name}`]: Math.floor(min),
    [`max_${name}`]: Math.ceil(max),
    [`cnt_${name}`]: count,
    [`sum_${name}`]: Math.round(sum),
  };
}

function quotaValues({ replica, telemetry }: ServerContext): MonitorValues {
  const values: Record<string, number> = {};
  const add = (namespace: string, name: string, amount: number): void => {
    // Collectors split a line at white space.
    const key = `${namespace.replace(/\s/g, "_")}_quota_${name}_per_namespace`;
    if (amount >= 0) values[key] = (values[key] ?? 0) + amount;
  };
  for (const { path, limits, count, bytes } of replica.state.view.quotas()) {
    const namespace = namespaceOf(path);
    add(namespace, "count_limit", limits.countHard >= 0 ? limits.countHard : limits.count);
    add(namespace, "bytes_limit", limits.bytesHard >= 0 ? limits.bytesHard : limits.bytes);
    add(namespace, "count_usage", count);
    add(namespace, "bytes_usage", bytes);
  }
  for (const [namespace, refusals] of telemetry.quotaRefusals) add(namespace, "exceeded_error", refusals);
  return values;
}

/** Only Linux tells, and not while every descriptor is in use. */
function fileDescriptors(): MonitorValues {
  try {
    const limit = /^Max open files\s+(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1"))?.[1];
    return {
      open_file_descriptor_count: readdirSync("/proc/self/fd").length,
      max_file_descriptor_count: Number(limit ?? -1),
    };
  } catch {
    return {};
  }
}
