import type { Membership } from "@rookery/election";
import type { ApplyRules } from "@rookery/protocol/internal";
import type { ReplicationSettings } from "@rookery/replication";

/** The host calls `Replica.tick` this often. */
export const TICK_MS = 50;

export interface ReplicaSettings extends ReplicationSettings {
  /** From the config files. Null runs standalone. */
  readonly membership: Membership | null;
  readonly reconfigEnabled: boolean;
  /** Whether a quorum of such servers may create an ensemble without hearing from every voter. */
  readonly mayInitialize: boolean;
  /** False for `db.autocreate=false`: an empty server then only joins an ensemble that has data. */
  readonly mayCreate: boolean;
  /** Entries kept in memory for DIFF. */
  readonly commitLogCount: number;

  /** Used for an epoch that this server leads. */
  readonly rules: ApplyRules.$Properties;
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
