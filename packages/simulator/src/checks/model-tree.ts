// What ZooKeeper's tree must do, written as plainly as possible. It shares no code with the real one.
import { basename, dirname } from "node:path/posix";
import { CreateMode, ErrorCode, EventType, type Stat, type Zxid } from "@rookery/protocol";
import { type Change, type Read, type Result, TTL_MS } from "../clients/requests.ts";

/** The one subtree with a quota. Its limits hold once the `stats` node exists. */
export const QUOTA = {
  path: "/limited",
  stats: "/zookeeper/quota/limited/zookeeper_stats",
  count: 4,
  bytes: 40,
} as const;

export interface ModelNode {
  readonly data: string;
  readonly mode: CreateMode;
  readonly owner: bigint;
  readonly czxid: Zxid;
  readonly mzxid: Zxid;
  readonly pzxid: Zxid;
  readonly ctime: number;
  readonly mtime: number;
  readonly version: number;
  readonly childrenCreated: number;
  readonly children: readonly string[];
}

export interface WatchEvent {
  readonly type: EventType;
  readonly path: string;
}

/** Everything that one log entry could make a watch report. */
export interface Happening {
  readonly zxid: Zxid;
  readonly events: WatchEvent[];
  /** A closed session's nodes go in any order. */
  isOrdered: boolean;
}

export interface Entry {
  readonly zxid: Zxid;
  readonly timeMs: number;
  readonly sessionId: bigint;
  readonly sequenceDigits: number;
}

const NOW = 2n ** 64n;

function newNode(zxid: Zxid, timeMs: number): ModelNode {
  const stamps = { czxid: zxid, mzxid: zxid, pzxid: zxid, ctime: timeMs, mtime: timeMs };
  return { data: "", mode: CreateMode.persistent, owner: 0n, ...stamps, version: 0, childrenCreated: 0, children: [] };
}

/** Keeps every version of every node, so it can say what a read at any zxid must return. */
export class ModelTree {
  readonly happenings: Happening[] = [];
  readonly #versions = new Map<string, { readonly zxid: Zxid; readonly node: ModelNode | undefined }[]>();

  constructor() {
    this.#put("/", 0n, { ...newNode(0n, 0), children: ["zookeeper"] });
    this.#put("/zookeeper", 0n, { ...newNode(0n, 0), children: ["config", "quota"] });
    this.#put("/zookeeper/quota", 0n, newNode(0n, 0));
  }

  /** Every path that ever existed. */
  get paths(): Iterable<string> {
    return this.#versions.keys();
  }

  node(path: string, zxid: Zxid = NOW): ModelNode | undefined {
    const node = this.#versions.get(path)?.findLast((version) => version.zxid <= zxid)?.node;
    if (!node || path !== QUOTA.stats) return node;
    const { count, bytes } = this.#recount(QUOTA.path, zxid);
    return { ...node, data: `count=${count},bytes=${bytes}` };
  }

  read({ op, path }: Read, zxid: Zxid): Result {
    const node = this.node(path, zxid);
    if (!node) return { error: ErrorCode.NoNode };
    const found = { error: ErrorCode.Ok, stat: statOf(node) };
    if (op === "getData") return { ...found, data: node.data };
    return op === "getChildren" ? { ...found, children: node.children } : found;
  }

  /** All or nothing. */
  write(changes: readonly Change[], entry: Entry): Result[] {
    const happening = this.#begin(entry.zxid);
    const results: Result[] = [];
    for (const change of changes) {
      const result = this.#change(change, entry);
      if (result.error !== ErrorCode.Ok) {
        this.#undo(entry.zxid);
        happening.events.length = 0;
        const after = changes.slice(results.length + 1).map(() => ({ error: ErrorCode.RuntimeInconsistency }));
        return [...results.map(() => ({ error: ErrorCode.Ok })), result, ...after];
      }
      results.push(result);
    }
    return results;
  }

  removeEphemerals(sessionId: bigint, zxid: Zxid): void {
    this.#begin(zxid).isOrdered = false;
    for (const path of this.paths) if (this.node(path)?.owner === sessionId) this.#remove(path, zxid);
  }

  /** True if the node was due, and is gone. */
  reap(path: string, zxid: Zxid, timeMs: number): boolean {
    const node = this.node(path);
    if (!node || node.children.length > 0) return false;
    const isSpentContainer = node.mode === CreateMode.container && node.childrenCreated > 0;
    if (!isSpentContainer && !(node.mode === CreateMode.ttl && timeMs - node.mtime > TTL_MS)) return false;
    this.#begin(zxid);
    this.#remove(path, zxid);
    return true;
  }

  #change(change: Change, entry: Entry): Result {
    if (change.op === "create") return this.#create(change, entry);
    const { path, version } = change;
    const node = this.node(path);
    if (!node) return { error: ErrorCode.NoNode };
    if (change.op === "setData" && this.#exceedsQuota(path, 0, change.data.length - node.data.length)) {
      return { error: ErrorCode.QuotaExceeded };
    }
    if (version !== -1 && version !== node.version) return { error: ErrorCode.BadVersion };
    if (change.op === "setData") {
      const changed = { ...node, data: change.data, version: node.version + 1, mzxid: entry.zxid, mtime: entry.timeMs };
      this.#put(path, entry.zxid, changed);
      this.#tell(EventType.dataChanged, path);
      return { error: ErrorCode.Ok, stat: statOf(changed) };
    }
    if (change.op === "delete") {
      if (node.children.length > 0) return { error: ErrorCode.NotEmpty };
      this.#remove(path, entry.zxid);
    }
    return { error: ErrorCode.Ok };
  }

  #create({ path: prefix, data, mode }: Change & { op: "create" }, entry: Entry): Result {
    const parentPath = dirname(prefix);
    const parent = this.node(parentPath);
    if (!parent) return { error: ErrorCode.NoNode };
    const isSequential = mode === CreateMode.persistentSequential || mode === CreateMode.ephemeralSequential;
    const path = isSequential ? prefix + String(parent.childrenCreated).padStart(entry.sequenceDigits, "0") : prefix;
    if (this.node(path)) return { error: ErrorCode.NodeExists };
    if (parent.owner !== 0n) return { error: ErrorCode.NoChildrenForEphemerals };
    if (this.#exceedsQuota(path, 1, data.length)) return { error: ErrorCode.QuotaExceeded };
    const isEphemeral = mode === CreateMode.ephemeral || mode === CreateMode.ephemeralSequential;
    const node = { ...newNode(entry.zxid, entry.timeMs), data, mode, owner: isEphemeral ? entry.sessionId : 0n };
    const children = [...parent.children, basename(path)].sort();
    const childrenCreated = parent.childrenCreated + 1;
    this.#put(path, entry.zxid, node);
    this.#put(parentPath, entry.zxid, { ...parent, children, childrenCreated, pzxid: entry.zxid });
    this.#tell(EventType.created, path);
    this.#tell(EventType.childrenChanged, parentPath);
    return { error: ErrorCode.Ok, path, stat: statOf(this.node(path)!) };
  }

  #remove(path: string, zxid: Zxid): void {
    const parent = this.node(dirname(path))!;
    const name = basename(path);
    this.#put(path, zxid, undefined);
    this.#put(dirname(path), zxid, { ...parent, children: parent.children.filter((c) => c !== name), pzxid: zxid });
    this.#tell(EventType.deleted, path);
    this.#tell(EventType.childrenChanged, dirname(path));
  }

  #exceedsQuota(path: string, moreNodes: number, moreBytes: number): boolean {
    if (!path.startsWith(QUOTA.path) || !this.node(QUOTA.stats)) return false;
    const { count, bytes } = this.#recount(QUOTA.path, NOW);
    return (moreNodes !== 0 && count + moreNodes > QUOTA.count) || (moreBytes !== 0 && bytes + moreBytes > QUOTA.bytes);
  }

  #recount(path: string, zxid: Zxid): { count: number; bytes: number } {
    const node = this.node(path, zxid);
    const total = { count: node ? 1 : 0, bytes: node?.data.length ?? 0 };
    for (const child of node?.children ?? []) {
      const below = this.#recount(`${path}/${child}`, zxid);
      total.count += below.count;
      total.bytes += below.bytes;
    }
    return total;
  }

  #begin(zxid: Zxid): Happening {
    const happening = { zxid, events: [], isOrdered: true };
    this.happenings.push(happening);
    return happening;
  }

  #tell(type: EventType, path: string): void {
    this.happenings.at(-1)!.events.push({ type, path });
  }

  #put(path: string, zxid: Zxid, node: ModelNode | undefined): void {
    if (!this.#versions.has(path)) this.#versions.set(path, []);
    this.#versions.get(path)!.push({ zxid, node });
  }

  #undo(zxid: Zxid): void {
    for (const { path } of this.happenings.at(-1)!.events) {
      const versions = this.#versions.get(path)!;
      while (versions.at(-1)?.zxid === zxid) versions.pop();
    }
  }
}

export function statOf(node: ModelNode): Stat {
  return {
    czxid: node.czxid,
    mzxid: node.mzxid,
    ctime: node.ctime,
    mtime: node.mtime,
    version: node.version,
    cversion: 2 * node.childrenCreated - node.children.length,
    aversion: 0,
    ephemeralOwner: node.owner,
    dataLength: node.data.length,
    numChildren: node.children.length,
    pzxid: node.pzxid,
  };
}
