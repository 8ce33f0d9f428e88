// The ways in which sockets reach a replica, each behind the guard.
import type { ServerId } from "@rookery/election";
import type { ClientConnection, Replica } from "@rookery/replica";
import type { QuorumLink } from "@rookery/replication";
import type { ClientDesk, ClientLink } from "./clients/client-link.ts";
import type { Guard } from "./guard.ts";
import type { PeerEvents } from "./peers/settings.ts";
import type { WordDesk } from "./words/word-desk.ts";

/** As in ZooKeeper. */
const OPENING_LIMIT_MS = 10_000;

export function peerEvents(replica: Replica, guard: Guard): PeerEvents {
  return {
    peerUp: guard.wrap((id: ServerId) => replica.peerUp(id)),
    peerDown: guard.wrap((id: ServerId) => replica.peerDown(id)),
    electionFrame: guard.wrap((id: ServerId, frame: Buffer) => replica.electionFrame(id, frame)),
    learnerConnected: guard.wrap((id: ServerId, link: QuorumLink) => replica.learnerConnected(id, link)),
    quorumFrame: guard.wrap((link: QuorumLink, frame: Buffer) => replica.quorumFrame(link, frame)),
    quorumLinkClosed: guard.wrap((link: QuorumLink) => replica.quorumLinkClosed(link)),
  };
}

export function clientDesk(replica: Replica, guard: Guard, words: WordDesk): ClientDesk {
  return {
    openingLimitMs: OPENING_LIMIT_MS,
    answerWord: (word, socket, address) => words.answer(word, socket, address),
    connect: guard.wrap((link: ClientLink) => link.attach(replica.connect(link))),
    receive: guard.wrap((connection: ClientConnection, bytes: Buffer) => connection.receive(bytes)),
    drained: guard.wrap((connection: ClientConnection) => connection.drained()),
    closed: guard.wrap((connection: ClientConnection) => connection.closed()),
  };
}
