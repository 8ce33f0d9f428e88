// What code outside this package sees of the state.
import type { Acl, CreateMode, ErrorCode, Identity, Op, Stat, Zxid } from "@rookery/protocol";
import type { Client } from "./contracts.ts";
import type { RuleSet } from "./rule-sets.ts";

export interface TreeOptions {
  /** Any 32 bits that clients cannot guess. No outcome depends on it. */
  readonly hashSeed: number;
  /** The versions of the apply rules that this tree knows. RULE_SETS by default. */
  readonly ruleSets?: ReadonlyMap<number, RuleSet>;
  /** About how large a snapshot's chunks are. */
  readonly chunkBytes?: number;
}

export type NodeKind = "persistent" | "ephemeral" | "container" | "ttl";

/** Everything that is stored for a node. */
export interface NodeRecord {
  readonly path: string;
  readonly data: Buffer | null;
  readonly acl: readonly Acl[];
  readonly kind: NodeKind;
  /** The session of an ephemeral, else 0n. */
  readonly owner: bigint;
  /** 0 for other kinds. */
  readonly ttlMs: number;
  readonly czxid: Zxid;
  readonly mzxid: Zxid;
  readonly pzxid: Zxid;
  readonly ctime: number;
  readonly mtime: number;
  readonly version: number;
  /** ZooKeeper's stored cversion. */
  readonly childrenCreated: number;
  readonly aversion: number;
}

export interface NodeInfo extends NodeRecord {
  readonly stat: Stat;
  /** Both include the node itself. */
  readonly subtreeNodes: number;
  readonly subtreeBytes: number;
}

export interface SubtreeSize {
  readonly path: string;
  readonly nodes: number;
  readonly bytes: number;
}

export interface ChildQuery {
  readonly after?: string;
  readonly contains?: string;
  readonly limit: number;
}

export interface ChildPage {
  /** In byte order. */
  readonly names: string[];
  /** How many names have the `contains` text, on this page or not. */
  readonly matches: number;
}

export interface TreeStatistics {
  /** The root counts once. */
  readonly nodes: number;
  readonly ephemerals: number;
  readonly ttlNodes: number;
  readonly sessions: number;
  readonly acls: number;
  readonly dataBytes: number;
  /** Paths plus data. */
  readonly approximateDataSize: number;
  /** What nodes and watches take outside the JavaScript heap. */
  readonly memoryBytes: number;
  readonly watches: number;
  readonly childWatches: number;
  /** A path counts once for each kind of watch on it. As in `wchs`, child watches are left out. */
  readonly watchedPaths: number;
  readonly watchingConnections: number;
}

/** -1 is no limit. */
export interface QuotaLimits {
  readonly count: number;
  readonly bytes: number;
  readonly countHard: number;
  readonly bytesHard: number;
}

export interface QuotaUsage {
  readonly path: string;
  readonly limits: QuotaLimits;
  readonly count: number;
  readonly bytes: number;
}

export type WatchKindName = "data" | "children" | "persistent" | "recursive";

export interface WatcherInfo {
  readonly client: Client;
  readonly count: number;
  watches(): Iterable<{ readonly path: string; readonly kind: WatchKindName }>;
}

export interface WatchedPath {
  readonly path: string;
  readonly kind: WatchKindName;
  readonly clients: readonly Client[];
}

/**
 * One applied write, or one part of a multi. A session's end is a delete for each ephemeral and then closeSession;
 * reaping is deleteContainer; a new membership is reconfig.
 */
export interface ObservedChange {
  readonly op: Op;
  /** With its sequential suffix. Empty if the op has none. */
  readonly path: string;
  /** In a failed multi, the parts that did not fail themselves have RuntimeInconsistency. */
  readonly error: ErrorCode;
  readonly zxid: Zxid;
  readonly timeMs: number;
  /** 0n for reaping and for a new membership. */
  readonly sessionId: bigint;
  /** Empty when the server acted, as in an expiry. */
  readonly identities: readonly Identity[];
  /** Shares memory with the log entry. */
  readonly data?: Buffer | null;
  /** As the client sent it. */
  readonly acl?: readonly Acl[];
  readonly createMode?: CreateMode;
}

export type ChangeObserver = (change: ObservedChange) => void;
export type PathSampler = (path: string, isWrite: boolean) => void;

export interface ImportedSession {
  readonly sessionId: bigint;
  readonly timeoutMs: number;
  readonly passwordHash: Buffer;
}

/** Where a truncated, restored or recovered ensemble goes on from. */
export interface Reseed {
  readonly zxid: Zxid;
  readonly timeMs: number;
  readonly ensembleId: string;
  readonly membership: string;
}
