// A naive ZooKeeper: a map from paths to objects, copied for each transaction and recounted for each question.
// It knows only valid paths and ACLs.
import { type Acl, CreateMode, ErrorCode, Permission } from "@rookery/protocol";
import type { NodeKind, NodeRecord, WatchKindName } from "../index.ts";

export type Write =
  | { type: "create"; path: string; data: string | null; acl: Acl[]; mode: CreateMode }
  | { type: "setData"; path: string; data: string | null; version: number }
  | { type: "setAcl"; path: string; acl: Acl[]; version: number }
  | { type: "delete" | "check"; path: string; version: number };

export interface User {
  readonly sessionId: bigint;
  readonly digest: string;
  readonly watches: Set<`${WatchKindName} ${string}`>;
  readonly events: string[];
}

type Node = Omit<NodeRecord, "data"> & { readonly data: string | null };

export const MODEL_TTL_MS = 5000;
const QUOTAS = "/zookeeper/quota";
const KINDS: NodeKind[] = ["persistent", "ephemeral", "persistent", "ephemeral", "container", "ttl", "ttl"];

function parentOf(path: string): string {
  return path.replace(/\/[^/]*$/, "") || "/";
}

function isWithin(path: string, top: string): boolean {
  return top === "/" || path === top || path.startsWith(`${top}/`);
}

function allows(node: Node, perm: Permission, user: User): boolean {
  return node.acl.some(({ perms, id }) => perms & perm && (id === "anyone" || id === user.digest));
}

export class Model {
  nodes = new Map<string, Node>();
  readonly users = new Set<User>();
  zxid = 0n;
  timeMs = 0;
  #pending: { type: string; node: Node }[] = [];

  constructor(builtIn: Iterable<NodeRecord>) {
    for (const { path, acl, aversion } of builtIn) this.nodes.set(path, { ...this.#newNode(path, "", acl), aversion });
  }

  /** The error of each write. Either all are applied or none. */
  transact(user: User, writes: Write[]): ErrorCode[] {
    const before = new Map(this.nodes);
    let failed = false;
    const errors = writes.map((write) => {
      const error = failed ? ErrorCode.RuntimeInconsistency : this.#write(user, write);
      failed ||= error !== ErrorCode.Ok;
      return error;
    });
    if (failed) [this.nodes, this.#pending] = [before, []];
    this.#notify();
    return errors;
  }

  watch(user: User, kind: WatchKindName, path: string): void {
    const node = this.nodes.get(path);
    const isSet = node ? allows(node, Permission.read, user) : kind === "data";
    if (isSet || kind === "persistent" || kind === "recursive") user.watches.add(`${kind} ${path}`);
  }

  close(user: User): void {
    for (const node of [...this.nodes.values()]) if (node.owner === user.sessionId) this.#remove(node);
    this.#notify();
    this.users.delete(user);
  }

  reapable(): string[] {
    const isDue = (node: Node): boolean =>
      node.kind === "container"
        ? node.childrenCreated > 0
        : node.kind === "ttl" && this.timeMs - node.mtime > node.ttlMs;
    return [...this.nodes.values()]
      .filter((node) => isDue(node) && this.usage(node.path).count === 1)
      .map(({ path }) => path);
  }

  reap(path: string): void {
    if (this.reapable().includes(path)) this.#remove(this.nodes.get(path)!);
    this.#notify();
  }

  children(path: string): string[] {
    return [...this.nodes.keys()].filter((other) => other !== "/" && parentOf(other) === path);
  }

  usage(path: string): { count: number; bytes: number } {
    const subtree = [...this.nodes.values()].filter((node) => isWithin(node.path, path));
    return { count: subtree.length, bytes: subtree.reduce((sum, node) => sum + (node.data?.length ?? 0), 0) };
  }

  #write(user: User, write: Write): ErrorCode {
    if (write.type === "create") return this.#create(user, write);
    const node = this.nodes.get(write.path);
    const guard = write.type === "delete" ? this.nodes.get(parentOf(write.path)) : node;
    const { read, admin } = Permission;
    const perm = { delete: Permission.delete, setData: Permission.write, setAcl: admin, check: read }[write.type];
    if (!guard) return ErrorCode.NoNode;
    if (!allows(guard, perm, user)) return ErrorCode.NoAuth;
    if (!node) return ErrorCode.NoNode;
    if (write.type !== "check" && !this.#mayEditQuota(user, node.path)) return ErrorCode.NoAuth;
    if (write.type === "setData") {
      const refusal = this.#checkQuota(node.path, write.data, 0, (write.data?.length ?? 0) - (node.data?.length ?? 0));
      if (refusal) return refusal;
    }
    if (![-1, write.type === "setAcl" ? node.aversion : node.version].includes(write.version))
      return ErrorCode.BadVersion;
    if (write.type === "setAcl") this.#update(node.path, { acl: write.acl, aversion: node.aversion + 1 });
    if (write.type === "setData") {
      this.#update(node.path, { data: write.data, version: node.version + 1, mzxid: this.zxid, mtime: this.timeMs });
      this.#changed("dataChanged", node);
    }
    if (write.type === "delete") {
      if (this.children(node.path).length > 0) return ErrorCode.NotEmpty;
      this.#remove(node);
    }
    return ErrorCode.Ok;
  }

  #create(user: User, { path: given, data, acl, mode }: Write & { type: "create" }): ErrorCode {
    const parent = this.nodes.get(parentOf(given));
    if (!parent) return ErrorCode.NoNode;
    if (!allows(parent, Permission.create, user)) return ErrorCode.NoAuth;
    const isSequential = CreateMode[mode]!.endsWith("Sequential");
    const path = given + (isSequential ? String(parent.childrenCreated).padStart(10, "0") : "");
    if (this.nodes.has(path)) return ErrorCode.NodeExists;
    if (parent.kind === "ephemeral") return ErrorCode.NoChildrenForEphemerals;
    if (!this.#mayEditQuota(user, path)) return ErrorCode.NoAuth;
    const refusal = this.#checkQuota(path, data, 1, data?.length ?? 0);
    if (refusal) return refusal;
    const kind = KINDS[mode]!;
    const life = { kind, owner: kind === "ephemeral" ? user.sessionId : 0n, ttlMs: kind === "ttl" ? MODEL_TTL_MS : 0 };
    const node = { ...this.#newNode(path, data, acl), ...life };
    this.nodes.set(path, node);
    this.#update(parent.path, { pzxid: this.zxid, childrenCreated: parent.childrenCreated + 1 });
    this.#changed("created", node);
    return ErrorCode.Ok;
  }

  #newNode(path: string, data: string | null, acl: readonly Acl[]): Node {
    const { zxid, timeMs } = this;
    const stat = { czxid: zxid, mzxid: zxid, pzxid: zxid, ctime: timeMs, mtime: timeMs, version: 0, aversion: 0 };
    return { path, data, acl, kind: "persistent", owner: 0n, ttlMs: 0, childrenCreated: 0, ...stat };
  }

  #remove(node: Node): void {
    this.nodes.delete(node.path);
    this.#update(parentOf(node.path), { pzxid: this.zxid });
    this.#changed("deleted", node);
  }

  #update(path: string, changes: Partial<Node>): void {
    this.nodes.set(path, { ...this.nodes.get(path)!, ...changes });
  }

  #mayEditQuota(user: User, path: string): boolean {
    if (!/zookeeper_(limits|stats)$/.test(path)) return true;
    let limited = parentOf(path).slice(QUOTAS.length);
    while (!this.nodes.has(limited)) limited = parentOf(limited);
    return allows(this.nodes.get(limited)!, Permission.admin, user);
  }

  #checkQuota(path: string, data: string | null, count: number, bytes: number): ErrorCode {
    if (path.endsWith("zookeeper_limits") && data && !data.includes("=")) return ErrorCode.BadArguments;
    for (let top = path; top !== "/"; top = parentOf(top)) {
      const text = this.nodes.get(`${QUOTAS}${top}/zookeeper_limits`)?.data ?? "";
      const limit = (key: string): number => Number(new RegExp(`${key}HardLimit=(\\d+)`).exec(text)?.[1] ?? Infinity);
      const usage = this.usage(top);
      if (count && usage.count + count > limit("count")) return ErrorCode.QuotaExceeded;
      if (bytes && usage.bytes + bytes > limit("byte")) return ErrorCode.QuotaExceeded;
    }
    return ErrorCode.Ok;
  }

  #changed(type: string, node: Node): void {
    this.#pending.push({ type, node });
    if (type !== "dataChanged")
      this.#pending.push({ type: "childrenChanged", node: this.nodes.get(parentOf(node.path))! });
  }

  #notify(): void {
    for (const { type, node } of this.#pending.splice(0)) {
      for (const user of this.users) {
        const ofChildren = type === "childrenChanged";
        const recursive = [...user.watches].filter((watch) => watch.startsWith("recursive "));
        const matches = [
          !ofChildren && user.watches.delete(`data ${node.path}`),
          (ofChildren || type === "deleted") && user.watches.delete(`children ${node.path}`),
          user.watches.has(`persistent ${node.path}`),
          !ofChildren && recursive.some((watch) => isWithin(node.path, watch.split(" ")[1]!)),
        ];
        if (matches.includes(true) && allows(node, Permission.read, user)) user.events.push(`${type} ${node.path}`);
      }
    }
  }
}
