import type { Membership, ServerId } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import type { RoleName } from "./events.ts";

export interface ReplicaStatus {
  readonly id: ServerId;
  readonly role: RoleName;
  readonly standalone: boolean;
  readonly leader: ServerId | null;
  readonly epoch: number;
  /** Caught up and holding a lease. */
  readonly serving: boolean;
  readonly readOnly: boolean;
  /** Why this server should get no clients (no lease, catching up, stalled disk); null when it is ready. */
  readonly notReady: string | null;
  readonly applied: Zxid;
  readonly durable: Zxid;
  readonly membership: Membership | null;
  /** Every other server as last heard from. */
  readonly peers: readonly PeerStatus[];
  /** Empty unless leading. */
  readonly learners: readonly LearnerStatus[];
  /** In bytes; -1 before this server has proposed anything. */
  readonly proposalSizes: { readonly last: number; readonly min: number; readonly max: number };
  readonly outstandingRequests: number;
  readonly packetsReceived: number;
  readonly packetsSent: number;
}

export interface PeerStatus {
  readonly id: ServerId;
  /** Null when it is down or silent. */
  readonly role: RoleName | null;
  readonly zxid: Zxid;
}

export interface LearnerStatus {
  readonly id: ServerId;
  readonly kind: "follower" | "observer" | "non-voting";
  readonly synced: boolean;
  readonly acknowledged: Zxid;
}

export interface ConnectionStatus {
  readonly address: string;
  /** 0n during the handshake. */
  readonly sessionId: bigint;
  readonly timeoutMs: number;
  /** Wall clock. */
  readonly establishedMs: number;
  readonly queued: number;
  readonly received: number;
  readonly sent: number;
  readonly lastOp: number;
  readonly lastXid: number;
  readonly lastZxid: Zxid;
  /** Wall clock. */
  readonly lastResponseMs: number;
  readonly latencyMs: { readonly last: number; readonly min: number; readonly average: number; readonly max: number };
}

/** The host's handle on a client connection. */
export interface ClientConnection {
  /** Keeps nothing of `bytes`, so the host may read into the same memory again. */
  receive(bytes: Buffer): void;
  drained(): void;
  /** The socket has ended. */
  closed(): void;
}
