// Builds a tree from a ZooKeeper snapshot and the transactions after it.
//
// The snapshot is fuzzy: any node may be as it was at some later moment. Each transaction sets what it
// changes to the logged value, and all are replayed, so in the end every field has its last value.
import { posix } from "node:path";
import { unreachable, type Zxid } from "@rookery/protocol";
import { DataTree, type NodeRecord } from "@rookery/tree";
import { treeOptions } from "../tree-options.ts";
import { DigestSum } from "./digest.ts";
import { sessionPasswordHash } from "./format.ts";
import { MISSING_ACL, type SnapshotVisitor } from "./snapshot.ts";
import type { Step, Transaction } from "./transaction.ts";

const TYPICAL_NODE_BYTES = 128;
const UNCOUNTED_MAX = 1_000_000;

export class Replay implements SnapshotVisitor {
  /** The nodes whose ACL is not known yet. */
  readonly withoutAcl = new Set<string>();
  readonly #builder = DataTree.builder(treeOptions());
  readonly #digest = new DigestSum();
  /** Left out of the digest for now, since a node that has changed is likely to change again. */
  readonly #uncounted = new Set<string>();

  constructor(snapshotBytes: number) {
    this.#builder.expect(snapshotBytes / TYPICAL_NODE_BYTES);
    for (const node of this.#builder.view.nodes()) this.#touch(node.path, undefined);
  }

  session(sessionId: bigint, timeoutMs: number): void {
    this.#builder.putSession({ sessionId, timeoutMs, passwordHash: sessionPasswordHash(sessionId) });
  }

  node(node: NodeRecord): boolean {
    if (node.acl === MISSING_ACL) this.withoutAcl.add(node.path);
    // Of the nodes that count in the digest, these two were there from the start.
    if (node.path !== "/" && node.path !== "/zookeeper") this.#digest.add(node);
    return node.path.startsWith("/") && this.#builder.put(node);
  }

  apply(transaction: Transaction): void {
    if (transaction.steps.some(({ op }) => op === "error")) return;
    for (const step of transaction.steps) this.#applyStep(step, transaction);
    if (this.#uncounted.size > UNCOUNTED_MAX) this.#countTouched();
  }

  hasDigest(digest: bigint): boolean {
    this.#countTouched();
    return this.#digest.matches(digest);
  }

  finish(zxid: Zxid): DataTree {
    return this.#builder.finish(zxid);
  }

  #applyStep(step: Step, { zxid, timeMs, sessionId }: Transaction): void {
    switch (step.op) {
      case "create":
        this.#create(step, zxid, timeMs);
        break;
      case "delete":
        this.#delete(step.path, zxid);
        break;
      case "setData":
      case "reconfig":
        this.#change(step.path, { data: step.data, version: step.version, mzxid: zxid, mtime: timeMs });
        break;
      case "setAcl":
        this.withoutAcl.delete(step.path);
        this.#change(step.path, { acl: step.acl, aversion: step.aversion });
        break;
      case "createSession":
        this.session(sessionId, step.timeoutMs);
        break;
      case "closeSession":
        for (const path of [...this.#builder.view.ephemerals(sessionId)]) this.#delete(path, zxid);
        this.#builder.removeSession(sessionId);
        break;
      case "check":
      case "error":
        break;
      default:
        unreachable(step);
    }
  }

  #create({ path, data, acl, lifetime, childrenCreated }: Step & { op: "create" }, zxid: Zxid, timeMs: number): void {
    const parent = this.#builder.view.node(posix.dirname(path));
    if (!parent) return;
    const old = this.#builder.view.node(path);
    const counter = childrenCreated === -1 ? parent.childrenCreated + (old ? 0 : 1) : childrenCreated;
    if (counter > parent.childrenCreated) this.#change(parent.path, { childrenCreated: counter, pzxid: zxid }, parent);
    this.withoutAcl.delete(path);
    const { kind, owner, ttlMs } = lifetime;
    this.#touch(path, old);
    this.#builder.put({
      path,
      data,
      acl,
      kind,
      owner,
      ttlMs,
      czxid: zxid,
      mzxid: zxid,
      pzxid: zxid,
      ctime: timeMs,
      mtime: timeMs,
      version: 0,
      childrenCreated: 0,
      aversion: 0,
    });
  }

  #delete(path: string, zxid: Zxid): void {
    const { view } = this.#builder;
    const parent = view.node(posix.dirname(path));
    if (parent && zxid > parent.pzxid) this.#change(parent.path, { pzxid: zxid }, parent);
    // Any children are those of a later node at this path, which the log will create again.
    for (const node of view.nodes(path)) {
      this.#touch(node.path, node);
      this.withoutAcl.delete(node.path);
    }
    this.#builder.remove(path);
  }

  #change(path: string, change: Partial<NodeRecord>, old = this.#builder.view.node(path)): void {
    if (!old) return;
    this.#touch(path, old);
    this.#builder.put(Object.assign(old, change));
  }

  /** Takes a node that is about to change out of the digest. */
  #touch(path: string, old: NodeRecord | undefined): void {
    if (this.#uncounted.has(path)) return;
    if (old) this.#digest.subtract(old);
    this.#uncounted.add(path);
  }

  #countTouched(): void {
    for (const path of this.#uncounted) {
      const node = this.#builder.view.node(path);
      if (node) this.#digest.add(node);
    }
    this.#uncounted.clear();
  }
}
