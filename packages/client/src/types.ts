import type { ConnectionOptions } from "node:tls";
import type { Acl, Stat } from "@rookery/protocol";

/** A string is stored as UTF-8. ZooKeeper keeps `null` apart from empty data. */
export type Data = Uint8Array | string | null;

export interface Credential {
  readonly scheme: string;
  /** For `digest`, `user:password`. */
  readonly credential: Uint8Array | string;
}

export interface SaslLogin {
  readonly user: string;
  readonly password: string;
}

/** What another client needs to take a session over. */
export interface SessionKey {
  readonly id: bigint;
  readonly password: Uint8Array;
}

export interface Abortable {
  readonly signal?: AbortSignal | undefined;
}

export interface ConnectOptions extends Abortable {
  /** What to ask for; the server has the last word. Default 30,000. */
  readonly sessionTimeoutMs?: number | undefined;
  /** How long `connect` keeps trying. Default 10,000. */
  readonly connectTimeoutMs?: number | undefined;
  readonly auth?: readonly Credential[] | undefined;
  /** Log in by SASL DIGEST-MD5. */
  readonly sasl?: SaslLogin | undefined;
  /** `true`, or the options of `tls.connect`. */
  readonly tls?: boolean | ConnectionOptions | undefined;
  /** Accept a server that has lost its quorum and only serves reads. */
  readonly readOnly?: boolean | undefined;
  /** Resume this session and do not start one. */
  readonly session?: SessionKey | undefined;
  /** Start a new session when one expires. By default, expiry ends the client. */
  readonly renewSession?: boolean | undefined;
  /** The ACL of new nodes that are given none. Default `OPEN_ACL`. */
  readonly defaultAcl?: readonly Acl[] | undefined;
  /** The servers' `jute.maxbuffer`. A larger request fails here, as a server would drop the connection for it. */
  readonly maxRequestBytes?: number | undefined;
}

export type ConnectionState = "connecting" | "connected" | "readOnly" | "reconnecting" | "expired" | "closed";

export type NodeEventType = "created" | "deleted" | "dataChanged" | "childrenChanged";

export interface WatchEvent {
  /** `resync` says that changes may have been missed, so whatever was read has to be read again. */
  readonly type: NodeEventType | "resync";
  readonly path: string;
}

export type Watcher = (event: WatchEvent) => void;

export interface ReadOptions extends Abortable {
  /** Called once: at the next change, or with `resync` if the session ends first. `signal` cancels it. */
  readonly watch?: Watcher | undefined;
}

export interface WatchOptions extends Abortable {
  /** Report the whole subtree. There are then no `childrenChanged` events. */
  readonly recursive?: boolean | undefined;
}

export interface Versioned {
  /** Fail with BadVersion unless the node has this version. */
  readonly version?: number | undefined;
}

export interface NodeOptions {
  readonly ephemeral?: boolean | undefined;
  readonly sequential?: boolean | undefined;
  /** The server deletes the node some time after its last child. */
  readonly container?: boolean | undefined;
  /** The server deletes the node once it is childless and has not changed for this long. */
  readonly ttlMs?: number | undefined;
  readonly acl?: readonly Acl[] | undefined;
}

export interface CreateOptions extends NodeOptions, Abortable {
  /** Create missing ancestors, with the client's default ACL. */
  readonly parents?: boolean | "container" | undefined;
}

export interface NodeData {
  readonly data: Buffer | null;
  readonly stat: Stat;
}

export type WriteOperation =
  | ({ readonly type: "create"; readonly path: string; readonly data?: Data } & NodeOptions)
  | ({ readonly type: "setData"; readonly path: string; readonly data: Data } & Versioned)
  | ({ readonly type: "delete"; readonly path: string } & Versioned)
  | ({ readonly type: "check"; readonly path: string } & Versioned);

export interface WriteResults {
  /** The path of the new node. */
  create: string;
  setData: Stat;
  delete: undefined;
  check: undefined;
}

export interface ReadOperation {
  readonly type: "getData" | "getChildren";
  readonly path: string;
}

export interface ReadResults {
  getData: NodeData;
  getChildren: string[];
}

export interface Reconfiguration {
  /** Lines such as `server.4=host:2888:3888;2181`. */
  readonly joining?: readonly string[] | undefined;
  readonly leaving?: readonly (number | string)[] | undefined;
  /** Replaces the whole list, in place of `joining` and `leaving`. */
  readonly members?: readonly string[] | undefined;
  /** Fail with BadVersion unless the configuration has this version. */
  readonly fromVersion?: bigint | undefined;
}
