import type { Session, SessionDetails, SessionList } from "@rookery/console";
import { hex } from "@rookery/protocol";
import type { ConnectionStatus, Replica } from "@rookery/replica";
import type { Attachment } from "@rookery/tree";
import { Refusal } from "../refusal.ts";
import type { View } from "./nodes.ts";

const SESSIONS_SHOWN = 200;
const PATHS_SHOWN = 200;

/** Those connected to this server come first. */
export const sessionList: View<SessionList> = ({ replica }, _, { contains = "" }) => {
  const connections = connectionsBySession(replica);
  const matching = Array.from(replica.state.attachments())
    .filter(
      ({ sessionId }) => hex(sessionId).includes(contains) || connections.get(sessionId)?.address.includes(contains),
    )
    .sort((a, b) => Number(b.client !== null) - Number(a.client !== null));
  return {
    sessions: matching.slice(0, SESSIONS_SHOWN).map((attachment) => describe(replica, attachment, connections)),
    matches: matching.length,
  };
};

export const sessionDetails: View<SessionDetails> = ({ replica }, visitor, { id = "" }) => {
  const { state } = replica;
  const attachment = /^0x[\da-f]{1,16}$/i.test(id) && state.attachmentOfSession(BigInt(id));
  if (!attachment) throw new Refusal(404, "There is no such session. It may have ended.");
  const { sessionId, client } = attachment;
  return {
    session: describe(replica, attachment, connectionsBySession(replica)),
    ephemerals: visitor.firstVisible(entriesOf(state.view.ephemerals(sessionId)), PATHS_SHOWN),
    watches: visitor.firstVisible(client ? state.view.watcher(client).watches() : [], PATHS_SHOWN),
  };
};

function connectionsBySession(replica: Replica): Map<bigint, ConnectionStatus> {
  return new Map(replica.connections().map((connection) => [connection.sessionId, connection]));
}

function describe(
  { state: { view } }: Replica,
  attachment: Attachment,
  connections: Map<bigint, ConnectionStatus>,
): Session {
  const { sessionId, timeoutMs, client } = attachment;
  const connection = connections.get(sessionId);
  return {
    id: hex(sessionId),
    timeoutMs,
    ephemerals: view.ephemeralCount(sessionId),
    connection:
      client && connection
        ? { address: connection.address, sinceMs: connection.establishedMs, watches: view.watcher(client).count }
        : null,
  };
}

function* entriesOf(paths: Iterable<string>): Generator<{ path: string }> {
  for (const path of paths) yield { path };
}
