import type { ServerId } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import type { ReplicationEvent } from "@rookery/replication";

export type RoleName = "looking" | "following" | "leading" | "observing";

/** What a replica has to say, for logs, metrics and the simulator. None is on the request path. */
export type ReplicaEvent =
  | ReplicationEvent
  | { readonly kind: "role"; readonly role: RoleName; readonly leader: ServerId | null; readonly why: string }
  /** Why no leader can be elected yet, and what would help. Repeated only when it changes. */
  | { readonly kind: "waiting"; readonly why: string }
  | { readonly kind: "serving"; readonly serving: boolean; readonly readOnly: boolean }
  | { readonly kind: "snapshot"; readonly zxid: Zxid; readonly durationMs: number }
  | { readonly kind: "membership"; readonly text: string }
  | { readonly kind: "sessionExpired"; readonly sessionId: bigint }
  /** The server closed a connection. `fault` marks bad input, a refusal or a limit. */
  | {
      readonly kind: "clientClosed";
      readonly address: string;
      readonly sessionId: bigint;
      readonly why: string;
      readonly fault: boolean;
    }
  | { readonly kind: "authFailed"; readonly address: string; readonly scheme: string }
  /** Once for each write over a limit, so the host limits the rate at which it logs them. */
  | {
      readonly kind: "quotaExceeded";
      readonly path: string;
      readonly resource: "count" | "bytes";
      readonly limit: "soft" | "hard";
    };
