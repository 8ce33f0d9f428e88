// The answers that grow with the number of clients, watches or ephemerals. Each is made a line at a time.
import { hex, Op } from "@rookery/protocol";
import type { ConnectionStatus } from "@rookery/replica";
import type { ServerContext } from "../context.ts";
import { escapeControls } from "../logging/escape.ts";
import type { Text } from "./words.ts";

const OP_NAMES: Readonly<Record<number, string>> = {
  [Op.createSession]: "SESS",
  [Op.closeSession]: "CLOS",
  [Op.ping]: "PING",
  [Op.create]: "CREA",
  [Op.create2]: "CREA",
  [Op.createContainer]: "CREA",
  [Op.createTtl]: "CREA",
  [Op.delete]: "DELE",
  [Op.setData]: "SETD",
  [Op.setAcl]: "SETA",
  [Op.reconfig]: "RECO",
  [Op.multi]: "MULT",
  [Op.multiRead]: "MLTR",
  [Op.sync]: "SYNC",
  [Op.check]: "CHEC",
  [Op.exists]: "EXIS",
  [Op.getData]: "GETD",
  [Op.getAcl]: "GETA",
  [Op.getChildren]: "GETC",
  [Op.getChildren2]: "GETC",
  [Op.getAllChildrenNumber]: "GETACN",
  [Op.getEphemerals]: "GETE",
  [Op.setWatches]: "SETW",
  [Op.setWatches2]: "SETW",
  [Op.addWatch]: "ADDW",
  [Op.checkWatches]: "CHKW",
  [Op.removeWatches]: "REMW",
  [Op.whoAmI]: "HOMI",
};

/** Given for each item that is left out, so that a long run of them yields to clients too. */
const NOTHING = "";

export function* connectionLines({ replica }: ServerContext, asker: string, detail: "brief" | "full"): Text {
  for (const connection of replica.connections()) {
    const { address, queued, received, sent, sessionId } = connection;
    const session = detail === "full" && sessionId !== 0n ? sessionDetails(connection) : "";
    yield ` /${address}[1](queued=${queued},recved=${received},sent=${sent}${session})\n`;
  }
  yield ` /${asker}[0](queued=0,recved=1,sent=0)\n\n`;
}

function sessionDetails({ latencyMs, ...connection }: ConnectionStatus): string {
  const details = {
    sid: hex(connection.sessionId),
    lop: OP_NAMES[connection.lastOp] ?? "NA",
    est: Math.round(connection.establishedMs),
    to: connection.timeoutMs,
    lcxid: hex(BigInt(connection.lastXid)),
    lzxid: hex(connection.lastZxid),
    lresp: Math.round(connection.lastResponseMs),
    llat: Math.round(latencyMs.last),
    minlat: Math.floor(latencyMs.min),
    avglat: Math.round(latencyMs.average),
    maxlat: Math.ceil(latencyMs.max),
  };
  return Object.entries(details)
    .map(([key, value]) => `,${key}=${value}`)
    .join("");
}

// As in ZooKeeper, the next two leave out child watches. A watch may name an invalid path, which must not
// be able to pose as further lines.

export function* watchesBySession({ replica }: ServerContext): Text {
  for (const watcher of replica.state.view.watchers()) {
    yield `${hex(watcher.client.sessionId)}\n`;
    for (const { path, kind } of watcher.watches()) yield kind === "children" ? NOTHING : `\t${escapeControls(path)}\n`;
  }
  yield "\n";
}

export function* watchesByPath({ replica }: ServerContext): Text {
  for (const { path, kind, clients } of replica.state.view.watchedPaths()) {
    yield kind === "children" ? NOTHING : `${escapeControls(path)}\n`;
    if (kind !== "children") for (const { sessionId } of clients) yield `\t${hex(sessionId)}\n`;
  }
  yield "\n";
}

export function* dump({ replica }: ServerContext): Text {
  const { state } = replica;
  const sessions = [...state.attachments()];
  const owners: bigint[] = [];
  yield `SessionTracker dump:\nGlobal Sessions(${sessions.length}):\n`;
  for (const { sessionId, timeoutMs } of sessions) {
    if (state.view.ephemeralCount(sessionId) > 0) owners.push(sessionId);
    yield `${hex(sessionId)}\t${timeoutMs}ms\n`;
  }
  yield `ephemeral nodes dump:\nSessions with Ephemerals (${owners.length}):\n`;
  for (const sessionId of owners) {
    yield `${hex(sessionId)}:\n`;
    for (const path of state.view.ephemerals(sessionId)) yield `\t${path}\n`;
  }
  const connections = replica.connections();
  yield `Connections dump:\nConnections (${connections.length}):\n`;
  for (const { address, sessionId } of connections) yield `\tip: /${address} sessionId: ${hex(sessionId)}\n`;
}
