import type { Membership, ServerId } from "@rookery/election";
import type { ApplyRules } from "@rookery/protocol/internal";

/** The host calls `Replica.tick` this often. */
export const TICK_MS = 50;

export interface ReplicaSettings {
  readonly id: ServerId;
  /** From the config files. Null runs standalone. */
  readonly membership: Membership | null;
  readonly reconfigEnabled: boolean;
  /** A reconfig must leave two voters, or one if this is false. */
  readonly standaloneEnabled: boolean;
  /** Whether a quorum of such servers may create an ensemble without hearing from every voter. */
  readonly mayInitialize: boolean;

  readonly heartbeatMs: number;
  /** The silence after which a peer is suspected. Also the length of a lease. */
  readonly suspectMs: number;
  readonly initLimitMs: number;
  readonly syncLimitMs: number;
  /** Entries kept in memory for DIFF. */
  readonly commitLogCount: number;
  readonly snapshotSizeFactor: number;
  /** The leader steps down before the zxid counter passes this. MAX_COUNTER, except in tests. */
  readonly counterLimit: number;

  /** Used for an epoch that this server leads. */
  readonly rules: ApplyRules.$Properties;
  /** The newest apply rules that this server knows. */
  readonly rulesVersion: number;
  readonly reapIntervalMs: number;
  readonly reapsPerMinute: number;

  readonly minSessionTimeoutMs: number;
  readonly maxSessionTimeoutMs: number;
  /** `jute.maxbuffer` */
  readonly maxRequestBytes: number;
  /** Unanswered writes on this server at which it stops reading from clients. */
  readonly outstandingLimit: number;
  /** If any are listed, a client must hold an identity in one of them. */
  readonly requiredAuthSchemes: readonly string[];
  readonly readOnlyMode: boolean;
}
