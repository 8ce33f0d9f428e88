// ZooKeeper's /commands, with its names and its JSON.
import type { Member } from "@rookery/election";
import { counterOf, epochOf, hex } from "@rookery/protocol";
import type { ConnectionStatus } from "@rookery/replica";
import { type Context, Hono } from "hono";
import { configure } from "safe-stable-stringify";
import type { ServerContext } from "../context.ts";
import { configurationValues, directorySizes, environmentValues, mode, serverSummary } from "../reports/index.ts";
import { formatEndpoint } from "../sockets/addresses.ts";
import type { Http } from "./guards.ts";
import { monitorValuesFor } from "./monitor.ts";
import { Visitor } from "./visitor.ts";

// Session ids and zxids are numbers in this JSON, and need all 64 bits.
const stringify = configure({ deterministic: false });

interface Command {
  /** The first is the one that replies carry. */
  readonly names: readonly [string, ...string[]];
  readonly worksWithoutQuorum?: true;
  run(context: ServerContext, visitor: Visitor): object | Promise<object>;
}

const COMMANDS: readonly Command[] = [
  { names: ["ruok"], run: () => ({}) },
  { names: ["monitor", "mntr"], worksWithoutQuorum: true, run: monitorValuesFor },
  { names: ["server_stats", "srvr"], run: serverStats },
  { names: ["stats", "stat"], run: stats },
  { names: ["connections", "cons"], run: connections },
  { names: ["leader", "lead"], run: leader },
  { names: ["zabstate"], worksWithoutQuorum: true, run: zabState },
  { names: ["voting_view"], run: votingView },
  { names: ["is_read_only", "isro"], run: ({ replica }) => ({ read_only: replica.status().readOnly }) },
  { names: ["configuration", "conf", "config"], run: configuration },
  { names: ["environment", "env", "envi"], worksWithoutQuorum: true, run: environmentValues },
  { names: ["dirs"], run: directories },
  { names: ["watch_summary", "wchs"], run: watchSummary },
];

export function commandRoutes(context: ServerContext): Hono<Http> {
  const app = new Hono<Http>().get("/", (http) => http.json({ commands: COMMANDS.map(({ names }) => names[0]) }));
  for (const { names, worksWithoutQuorum, run } of COMMANDS) {
    const answer = async (http: Context<Http>): Promise<Response> => {
      const fields =
        worksWithoutQuorum || mode(context.replica.status()) !== null
          ? { ...(await run(context, new Visitor(context, http.env.incoming))), command: names[0], error: null }
          : { command: names[0], error: "This ZooKeeper instance is not currently serving requests" };
      return http.body(stringify(fields, null, 2)!, 200, { "content-type": "application/json" });
    };
    for (const name of names) app.get(`/${name}`, answer);
  }
  return app;
}

async function serverStats(context: ServerContext): Promise<object> {
  const sizes = await directorySizes(context);
  const summary = serverSummary(context);
  const { last, min, max } = summary.proposalSizes;
  return {
    version: summary.version,
    read_only: summary.mode === "read-only",
    server_stats: {
      packets_sent: summary.packetsSent,
      packets_received: summary.packetsReceived,
      server_state: summary.mode,
      last_processed_zxid: summary.zxid,
      outstanding_requests: summary.outstandingRequests,
      num_alive_client_connections: summary.connections,
      min_latency: summary.latencyMs.min,
      avg_latency: summary.latencyMs.average,
      max_latency: summary.latencyMs.max,
      data_dir_size: sizes.dataDirBytes,
      log_dir_size: sizes.logDirBytes,
      uptime: context.telemetry.uptimeMs,
      auth_failed_count: context.telemetry.authFailures,
      provider_null: false,
    },
    proposal_stats:
      summary.mode === "leader" ? { last_buffer_size: last, min_buffer_size: min, max_buffer_size: max } : undefined,
    node_count: summary.nodeCount,
  };
}

async function stats(context: ServerContext, visitor: Visitor): Promise<object> {
  const shown = visitor.browsingRefusal ? [] : context.replica.connections();
  return { ...(await serverStats(context)), connections: shown.map(briefConnection), secure_connections: [] };
}

function connections({ replica }: ServerContext, visitor: Visitor): object {
  const refusal = visitor.browsingRefusal;
  if (refusal) throw refusal;
  const described = replica.connections().map((connection) => ({
    ...briefConnection(connection),
    session_id: BigInt.asIntN(64, connection.sessionId),
    session_timeout: connection.timeoutMs,
    established: connection.establishedMs,
    last_cxid: connection.lastXid,
    last_zxid: connection.lastZxid,
    last_response_time: connection.lastResponseMs,
    last_latency: Math.round(connection.latencyMs.last),
    min_latency: Math.round(connection.latencyMs.min),
    avg_latency: Math.round(connection.latencyMs.average),
    max_latency: Math.round(connection.latencyMs.max),
  }));
  return { connections: described, secure_connections: [] };
}

function briefConnection({ address, queued, received, sent }: ConnectionStatus): object {
  return {
    remote_socket_address: address,
    interest_ops: 1,
    outstanding_requests: queued,
    packets_received: received,
    packets_sent: sent,
  };
}

function leader({ replica }: ServerContext): object {
  const { id, leader, membership } = replica.status();
  const host = membership?.members.find((member) => member.id === leader)?.addresses[0]?.host;
  return { is_leader: leader === id, leader_id: leader ?? -1, leader_ip: host ?? "" };
}

function zabState({ replica }: ServerContext): object {
  const { id, role, serving, applied, membership } = replica.status();
  const phase = serving ? "broadcast" : "synchronization";
  return {
    myid: id,
    is_leader: role === "leading",
    voting: !membership || membership.members.some((member) => member.id === id && member.role === "participant"),
    last_zxid: hex(applied),
    zab_epoch: epochOf(applied),
    zab_counter: counterOf(applied),
    zabstate: role === "looking" ? "election" : phase,
  };
}

function votingView({ replica }: ServerContext): object {
  const describe = ({ addresses, client, role }: Member): object => ({
    server_addresses: addresses.map(({ host, quorumPort }) => formatEndpoint({ host, port: quorumPort })),
    election_addresses: addresses.map(({ host, electionPort }) => formatEndpoint({ host, port: electionPort })),
    client_address: client ? formatEndpoint(client) : "",
    learner_type: role,
  });
  const voters = replica.status().membership?.members.filter(({ role }) => role === "participant") ?? [];
  return { current_config: Object.fromEntries(voters.map((voter) => [voter.id, describe(voter)])) };
}

async function configuration(context: ServerContext): Promise<object> {
  const snakeCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(
    Object.entries(await configurationValues(context)).map(([key, value]) => [snakeCase(key), value]),
  );
}

async function directories(context: ServerContext): Promise<object> {
  const { dataDirBytes, logDirBytes } = await directorySizes(context);
  return { datadir_size: dataDirBytes, logdir_size: logDirBytes };
}

function watchSummary({ replica }: ServerContext): object {
  const { watchingConnections, watchedPaths, watches } = replica.state.view.statistics();
  return { num_connections: watchingConnections, num_paths: watchedPaths, num_total_watches: watches };
}
