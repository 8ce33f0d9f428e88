// What the page and its server say to each other under /api. Zxids and session ids are hex; data is base64.

/** Another origin cannot send this header without a preflight, which the server never grants. */
export const CONSOLE_HEADER = "x-rookery-console";

/** The body of every reply that is not a success. */
export interface Failure {
  readonly error: string;
  /** ZooKeeper's name for it, such as `NoAuth`, if it has one. */
  readonly code?: string;
}

export type Role = "looking" | "following" | "leading" | "observing";

export interface Overview {
  readonly id: number;
  readonly standalone: boolean;
  readonly role: Role;
  readonly leader: number | null;
  readonly epoch: number;
  readonly readOnly: boolean;
  readonly notReady: string | null;
  readonly members: readonly Member[];
  readonly totals: Readonly<
    Record<"nodes" | "dataBytes" | "sessions" | "watches" | "memoryBytes" | "uptimeMs", number>
  >;
  /** Newest first. */
  readonly elections: readonly Election[];
  /** One a second, oldest first. */
  readonly samples: readonly Sample[];
}

export interface Member {
  readonly id: number;
  readonly address: string | null;
  /** Null when this server does not hear from it. */
  readonly role: Role | null;
  readonly zxid: string;
  /** Entries behind the leader; null without a leader, or while it is down or still in an older epoch. */
  readonly lag: number | null;
}

export interface Election {
  readonly startedMs: number;
  readonly cause: string;
  /** Null while it goes on. */
  readonly outcome: { readonly leader: number; readonly epoch: number; readonly durationMs: number } | null;
}

export const SAMPLES_KEPT = 120;

/** Latencies are null for a second without such requests. */
export interface Sample {
  readonly timeMs: number;
  readonly readsPerSecond: number;
  readonly writesPerSecond: number;
  readonly readP99Ms: number | null;
  readonly writeP50Ms: number | null;
  readonly writeP99Ms: number | null;
}

export interface Identity {
  readonly user: string | null;
  readonly isSuper: boolean;
}

export interface NodeDetails {
  readonly path: string;
  readonly kind: "persistent" | "ephemeral" | "container" | "ttl";
  readonly ttlMs: number | null;
  /** The session of an ephemeral node. */
  readonly owner: string | null;
  readonly acl: readonly { readonly scheme: string; readonly id: string; readonly perms: number }[];
  readonly stat: Readonly<
    Record<"czxid" | "mzxid" | "pzxid", string> &
      Record<"ctime" | "mtime" | "version" | "cversion" | "aversion" | "dataLength" | "numChildren", number>
  >;
}

export interface NodeData {
  readonly data: string | null;
  readonly version: number;
}

export const CHILDREN_PER_PAGE = 100;

export interface ChildPage {
  readonly path: string;
  readonly children: readonly Child[];
  readonly total: number;
  /** Those that pass the filter, over all pages. */
  readonly matches: number;
  readonly more: boolean;
}

export interface Child {
  readonly name: string;
  /** Null if the visitor may not read it. */
  readonly summary: { readonly kind: NodeDetails["kind"]; readonly children: number; readonly bytes: number } | null;
}

export interface NewNode {
  readonly data: string;
  readonly sequential: boolean;
  readonly acl: "parent" | "open" | "creator";
}

export interface Session {
  readonly id: string;
  readonly timeoutMs: number;
  readonly ephemerals: number;
  /** Null unless it is connected to this server. */
  readonly connection: { readonly address: string; readonly sinceMs: number; readonly watches: number } | null;
}

export interface SessionList {
  readonly sessions: readonly Session[];
  readonly matches: number;
}

/** The lists hold only what the visitor may see, and may be cut short. */
export interface SessionDetails {
  readonly session: Session;
  readonly ephemerals: readonly { readonly path: string }[];
  readonly watches: readonly { readonly path: string; readonly kind: string }[];
}

export interface Activity {
  readonly clients: readonly { readonly session: string; readonly address: string; readonly perSecond: number }[];
  readonly paths: readonly {
    readonly path: string;
    readonly readsPerSecond: number;
    readonly writesPerSecond: number;
  }[];
}

export interface Subtree {
  readonly path: string;
  readonly nodes: number;
  readonly bytes: number;
}

export interface Quota {
  readonly path: string;
  readonly resource: "count" | "bytes";
  readonly used: number;
  readonly limit: number;
  readonly hard: boolean;
}
