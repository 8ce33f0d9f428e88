// Everything that a replica needs from outside. The server supplies sockets and clocks; the simulator, fakes.
import type { Member, Membership, ServerId } from "@rookery/election";
import type { Identity } from "@rookery/protocol";
import type { LogStore, QuorumLink } from "@rookery/replication";
import type { ReplicaEvent } from "./events.ts";

/** No method calls back into the replica before it returns. */
export interface ReplicaHost {
  readonly store: LogStore;
  readonly peers: PeerNetwork;
  readonly authenticator: Authenticator;
  /** Monotonic milliseconds. */
  now(): number;
  /** Milliseconds since 1970. */
  wallClock(): number;
  randomBytes(length: number): Buffer;
  /** Asks for one call of `Replica.flush` once this turn's input has been handed over. */
  requestFlush(): void;
  report(event: ReplicaEvent): void;
  /** How long `count` requests took, from arrival to output or from proposal to commit. Called on the request path, for groups of requests. */
  measure(kind: "read" | "write" | "commit", count: number, latencyMs: number): void;
  /** Going on would be unsafe. The replica has closed its connections and ignores all further input. */
  halt(reason: string): void;
}

export interface PeerNetwork {
  /** The other servers to keep an election link with, and to trust. Called at start and on every change. */
  setPeers(members: readonly Member[]): void;
  /** Dropped if the peer is down or its link is backed up. */
  sendElection(peer: ServerId, frame: Buffer): void;
  /** One attempt. Failure is reported through `Replica.quorumLinkClosed`. */
  dialLeader(leader: ServerId): QuorumLink;
  /** A committed membership that `zoo.cfg` does not have yet; only with `reconfigEnabled`. */
  membershipCommitted(membership: Membership): void;
}

export interface ClientSocket {
  /** `host:port`, for logs and statistics. */
  readonly address: string;
  /** What the transport proves: `ip`, and `x509` under TLS. */
  readonly identities: readonly Identity[];
  /**
   * Returns true if it is done with `bytes`, which may then be overwritten. Otherwise it keeps them, and
   * calls `ClientConnection.drained` when it is done; until then `write` is called only just before `close`.
   */
  write(bytes: Buffer): boolean;
  pause(): void;
  resume(): void;
  /**
   * Closes after what was written, or soon if the client does not read. With `dropsUnsent`, bytes that the
   * socket still keeps are let go at once. Nothing need be reported back.
   */
  close(dropsUnsent: boolean): void;
}

export interface Authenticator {
  /** The identities that an auth request adds, perhaps none; null refuses it. `held` is what the connection has. */
  authenticate(scheme: string, credential: Buffer, held: readonly Identity[]): readonly Identity[] | null;
  /** Null when SASL is not configured. */
  startSasl(): SaslExchange | null;
}

export interface SaslExchange {
  /** Null refuses the client. `identities` is empty until the last step. */
  step(token: Buffer): { readonly reply: Buffer | null; readonly identities: readonly Identity[] } | null;
}
