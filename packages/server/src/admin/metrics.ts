// A scrape is put together from counts that are kept anyway, so metrics cost nothing between scrapes.
import { votersOf } from "@rookery/election";
import { AggregatorRegistry, type Registry } from "prom-client";
import type { ServerContext } from "../context.ts";
import { BOUNDS_MS, type Distribution } from "./distribution.ts";
import { membersOf } from "./members.ts";
import { monitorValuesFor, PER_NAMESPACE } from "./monitor.ts";
import { fullness, quotaLimits } from "./quotas.ts";
import type { Recorder } from "./recorder.ts";
import type { Visitor } from "./visitor.ts";

/** The most series that one metric has for names that clients choose. */
const MAX_QUOTA_SERIES = 100;
const HIDDEN_PATH = "(hidden)";
const ROLES = ["looking", "following", "leading", "observing"];
const ZOOKEEPER_COUNTERS = new Set([
  "connection_rejected",
  "stale_sessions_expired",
  "quota_exceeded_error_per_namespace",
]);

interface Series {
  readonly value: number;
  readonly labels: Record<string, string | number>;
  readonly metricName?: string;
}

interface Family {
  readonly name: string;
  readonly type: "gauge" | "counter" | "histogram" | "summary";
  readonly help: string;
  readonly values: readonly Series[];
}

export function collectMetrics(context: ServerContext, recorder: Recorder, visitor: Visitor): Registry {
  const families = [
    ...monitorMetrics(context, visitor),
    ...zookeeperTimings(recorder),
    ...ensembleMetrics(context),
    ...histograms(recorder),
    quotaMetric(context, visitor),
    ...processMetrics(context),
  ];
  // This is prom-client's way to make a registry of values that were counted elsewhere.
  return AggregatorRegistry.aggregate([families.map((family) => ({ ...family, aggregator: "first" }))]);
}

/** The numbers of `mntr`, named as ZooKeeper's Prometheus provider names them. */
function monitorMetrics(context: ServerContext, visitor: Visitor): Family[] {
  const series = new Map<string, Series[]>();
  for (const [key, value] of Object.entries(monitorValuesFor(context, visitor))) {
    const [, namespace, name = key] = PER_NAMESPACE.exec(key) ?? [];
    // The parts of a summary have other names in Prometheus.
    if (typeof value !== "number" || /^(avg|min|max|cnt|sum)_[a-z]+(time|latency)$/.test(name)) continue;
    const values = series.get(name) ?? [];
    if (values.length < MAX_QUOTA_SERIES)
      values.push({ value, labels: namespace === undefined ? {} : { key: namespace } });
    series.set(name, values);
  }
  return Array.from(series, ([name, values]) => ({
    name,
    type: ZOOKEEPER_COUNTERS.has(name) ? "counter" : "gauge",
    help: "As in ZooKeeper.",
    values,
  }));
}

function zookeeperTimings(recorder: Recorder): Family[] {
  const { looking, DIFF, SNAP } = recorder.counts;
  const names = {
    readlatency: "read",
    updatelatency: "write",
    quorum_ack_latency: "commit",
    fsynctime: "fsync",
    election_time: "election",
    snapshottime: "snapshot",
  } as const;
  const summaries = Object.entries(names).map(([name, timing]): Family => {
    const { count, sumMs } = recorder.timings[timing];
    const recent = recorder.recent(timing);
    const quantiles = [0.5, 0.9, 0.99].map((quantile) => ({
      labels: { quantile },
      value: recent.quantileMs(quantile) ?? Number.NaN,
    }));
    return {
      name,
      type: "summary",
      help: "As in ZooKeeper, in ms.",
      values: [...quantiles, ...totals(name, sumMs, count)],
    };
  });
  return [
    ...summaries,
    counter("looking_count", "Times that this server began to look for a leader.", looking),
    counter("diff_count", "Learners that this server caught up from its log.", DIFF),
    counter("snap_count", "Learners that this server caught up with a snapshot.", SNAP),
  ];
}

function ensembleMetrics({ replica }: ServerContext): Family[] {
  const status = replica.status();
  const roles = ROLES.map((role) => ({ labels: { role }, value: Number(role === status.role) }));
  const lags = membersOf(status).flatMap(({ id, lag }) =>
    status.role === "leading" && id !== status.id && lag !== null ? [{ labels: { server: id }, value: lag }] : [],
  );
  return [
    gauge("rookery_ready", "1 while /ready succeeds.", Number(status.notReady === null)),
    gauge("rookery_role", "1 for this server's role.", roles),
    gauge("rookery_epoch", "The epoch of the last leader that this server caught up with.", status.epoch),
    gauge("rookery_voters", "Voting members.", status.membership ? votersOf(status.membership).length : 1),
    gauge("rookery_follower_lag_entries", "On the leader: entries that a member has yet to acknowledge.", lags),
  ];
}

function histograms({ timings }: Recorder): Family[] {
  const requests = "rookery_request_duration_seconds";
  const histogram = (name: string, help: string, distribution: Distribution): Family => ({
    name,
    type: "histogram",
    help,
    values: buckets(name, distribution),
  });
  return [
    {
      name: requests,
      type: "histogram",
      help: "From a request's arrival to its reply.",
      values: (["read", "write"] as const).flatMap((kind) => buckets(requests, timings[kind], { kind })),
    },
    histogram("rookery_commit_duration_seconds", "On the leader: from proposal to commit.", timings.commit),
    histogram("rookery_fsync_duration_seconds", "Durable writes to the log.", timings.fsync),
    histogram("rookery_election_duration_seconds", "From losing a leader to serving again.", timings.election),
    histogram("rookery_event_loop_delay_seconds", "How late a timer fires.", timings.eventLoop),
  ];
}

function buckets(name: string, distribution: Distribution, labels: Series["labels"] = {}): Series[] {
  let atMost = 0;
  const cumulative = Array.from(distribution.buckets, (count, bucket): Series => {
    atMost += count;
    const le = bucket < BOUNDS_MS.length ? BOUNDS_MS[bucket]! / 1000 : "+Inf";
    return { metricName: `${name}_bucket`, labels: { ...labels, le }, value: atMost };
  });
  return [...cumulative, ...totals(name, distribution.sumMs / 1000, distribution.count, labels)];
}

function totals(name: string, sum: number, count: number, labels: Series["labels"] = {}): Series[] {
  return [
    { metricName: `${name}_sum`, labels, value: sum },
    { metricName: `${name}_count`, labels, value: count },
  ];
}

/** Of the hidden paths, which share their labels, the registry keeps the first and so the fullest. */
function quotaMetric(context: ServerContext, visitor: Visitor): Family {
  const series = quotaLimits(context)
    .slice(0, MAX_QUOTA_SERIES)
    .map((quota) => ({
      labels: {
        path: visitor.maySee(quota.path) ? quota.path : HIDDEN_PATH,
        resource: quota.resource,
        limit: quota.hard ? "hard" : "soft",
      },
      value: fullness(quota),
    }));
  return gauge("rookery_quota_used_ratio", "Use over limit, for the fullest quotas.", series);
}

function processMetrics({ replica }: ServerContext): Family[] {
  const { rss, heapUsed } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  return [
    gauge("rookery_tree_memory_bytes", "Memory that holds the tree.", replica.state.view.statistics().memoryBytes),
    gauge("nodejs_heap_size_used_bytes", "The JavaScript heap in use.", heapUsed),
    gauge("process_resident_memory_bytes", "Resident memory.", rss),
    gauge("process_start_time_seconds", "When the process started.", Math.round(performance.timeOrigin / 1000)),
    counter("process_cpu_seconds_total", "User and system CPU time.", (user + system) / 1e6),
  ];
}

function gauge(name: string, help: string, value: number | Series[]): Family {
  return { name, type: "gauge", help, values: typeof value === "number" ? [{ labels: {}, value }] : value };
}

function counter(name: string, help: string, value: number): Family {
  return { name, type: "counter", help, values: [{ labels: {}, value }] };
}
