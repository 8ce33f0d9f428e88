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
const NODE_OBJECT_BYTES = 500;
const HELD_BYTES_MAX = 4 * 2 ** 20;

interface Touched {
  node: NodeRecord | undefined;
  changed: boolean;
}

export class Replay implements SnapshotVisitor {
  /** The nodes whose ACL is not known yet. */
  readonly withoutAcl = new Set<string>();
  readonly #builder = DataTree.builder(treeOptions());
  readonly #digest = new DigestSum();
  /** A node that has changed is likely to change again, so for a while it is out of the digest and changes only here. */
  readonly #touched = new Map<string, Touched>();
  #heldBytes = 0;

  constructor(snapshotBytes: number) {
    this.#builder.expect(snapshotBytes / TYPICAL_NODE_BYTES);
    for (const node of this.#builder.view.nodes()) this.#digest.add(node);
  }

  session(sessionId: bigint, timeoutMs: number): void {
    this.#builder.putSession({ sessionId, timeoutMs, passwordHash: sessionPasswordHash(sessionId) });
  }

  node(node: NodeRecord): boolean {
    if (node.acl === MISSING_ACL) this.withoutAcl.add(node.path);
    // Of the nodes that count in the digest, these two were there from the start.
    if (node.path === "/" || node.path === "/zookeeper") this.#digest.subtract(this.#builder.view.node(node.path)!);
    this.#digest.add(node);
    return node.path.startsWith("/") && this.#builder.put(node);
  }

  apply(transaction: Transaction): void {
    if (transaction.steps.some(({ op }) => op === "error")) return;
    for (const step of transaction.steps) this.#applyStep(step, transaction);
    this.#heldBytes += transaction.bytes;
    if (this.#heldBytes > HELD_BYTES_MAX) this.#settle();
  }

  hasDigest(digest: bigint): boolean {
    this.#settle();
    return this.#digest.matches(digest);
  }

  finish(zxid: Zxid): DataTree {
    this.#settle();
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
        change(this.#touch(step.path), { data: step.data, version: step.version, mzxid: zxid, mtime: timeMs });
        break;
      case "setAcl":
        this.withoutAcl.delete(step.path);
        change(this.#touch(step.path), { acl: step.acl, aversion: step.aversion });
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
    const parent = this.#touch(posix.dirname(path));
    if (!parent.node) return;
    const touched = this.#touch(path);
    const counter = childrenCreated === -1 ? parent.node.childrenCreated + (touched.node ? 0 : 1) : childrenCreated;
    if (counter > parent.node.childrenCreated) change(parent, { childrenCreated: counter, pzxid: zxid });
    this.withoutAcl.delete(path);
    const { kind, owner, ttlMs } = lifetime;
    touched.node = {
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
    };
    this.#builder.put(touched.node);
  }

  #delete(path: string, zxid: Zxid): void {
    const parent = this.#touch(posix.dirname(path));
    if (parent.node && zxid > parent.node.pzxid) change(parent, { pzxid: zxid });
    // Any children are those of a later node at this path, which the log will create again.
    for (const node of this.#builder.view.nodes(path)) {
      this.#touch(node.path).node = undefined;
      this.withoutAcl.delete(node.path);
    }
    this.#builder.remove(path);
  }

  #touch(path: string): Touched {
    let touched = this.#touched.get(path);
    if (!touched) {
      touched = { node: this.#builder.view.node(path), changed: false };
      this.#touched.set(path, touched);
      if (touched.node) this.#digest.subtract(touched.node);
      this.#heldBytes += NODE_OBJECT_BYTES + (touched.node?.data?.length ?? 0);
    }
    return touched;
  }

  #settle(): void {
    for (const { node, changed } of this.#touched.values()) {
      if (node) this.#digest.add(node);
      if (node && changed) this.#builder.put(node);
    }
    this.#touched.clear();
    this.#heldBytes = 0;
  }
}

function change(touched: Touched, fields: Partial<NodeRecord>): void {
  if (touched.node) Object.assign(touched.node, fields);
  touched.changed = true;
}
