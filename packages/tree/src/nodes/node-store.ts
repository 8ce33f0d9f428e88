import { copyBytes, unreachable } from "@rookery/protocol";
import type { StoredAcl } from "../access/stored-acl.ts";
import type { Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { highHalfOfMs, type Stamp } from "../stamp.ts";
import { ChildLists } from "./child-lists.ts";
import { Ephemerals, type Owner } from "./ephemerals.ts";
import {
  CHILD_DETAIL_COUNT,
  ctimeHighOf,
  DATA_FIELD_COUNT,
  Detail,
  Field,
  Kind,
  LOW_BYTES_BITS,
  packTimes,
  ROOT,
} from "./layout.ts";
import { dataTerm, detailsTerm, nodeTerms, pathHash } from "./node-digest.ts";
import { NodeTable } from "./node-table.ts";
import { ReapQueue } from "./reap-queue.ts";
import { Step, UndoLog } from "./undo-log.ts";

/** An open snapshot. */
export interface NodeGuard {
  /** The node is about to change or go. */
  changing(node: number): void;
  born(node: number): void;
}

/**
 * Changes nodes, and keeps everything that is derived from them in step. It checks nothing.
 *
 * A node is made in stages: `allocate` or `allocateAt`, then its kind and other fields, then `insert` or `link`.
 */
export class NodeStore {
  readonly nodes: NodeTable;
  readonly ephemerals: Ephemerals;
  readonly reapQueue: ReapQueue;
  readonly childLists: ChildLists;
  readonly guards: NodeGuard[] = [];
  readonly countsByKind = [0, 0, 0, 0];
  digest = 0;
  /** The lengths of all paths, added up. */
  pathBytes = 0;
  readonly #undo = new UndoLog();
  #inTransaction = false;

  constructor(hashSeed: number) {
    this.nodes = new NodeTable(hashSeed);
    this.ephemerals = new Ephemerals(this.nodes);
    this.reapQueue = new ReapQueue(this.nodes);
    this.childLists = new ChildLists(this.nodes);
  }

  /** A persistent node whose Stat is all zeros. The first is the root. */
  allocate(parent: number, name: Span, data: Span, acl: StoredAcl): number {
    const { named, rows, acls } = this.nodes;
    const node = named.allocate(parent, name, Math.max(data.length, 0));
    rows.set(node, Field.acl, acls.retain(acl));
    this.#copyData(node, data);
    for (let index = 0; index < this.guards.length; index++) this.guards[index]!.born(node);
    return node;
  }

  /** As `allocate`, for a node that the current entry creates. */
  allocateAt(stamp: Stamp, parent: number, name: Span, data: Span, acl: StoredAcl): number {
    const node = this.allocate(parent, name, data, acl);
    const row = this.nodes.rows.page(node);
    const at = this.nodes.rows.at(node);
    row[at + Field.czxidHigh] = row[at + Field.mzxidHigh] = stamp.zxidHigh;
    row[at + Field.czxidLow] = row[at + Field.mzxidLow] = stamp.zxidLow;
    row[at + Field.timesHigh] = packTimes(stamp.timeHigh, stamp.timeHigh);
    row[at + Field.ctimeLow] = row[at + Field.mtimeLow] = stamp.timeLow;
    return node;
  }

  /** The node's details row, which is made if it has none. */
  detailsOf(node: number): number {
    const { rows, details } = this.nodes;
    let row = rows.get(node, Field.details);
    if (row === NONE) {
      row = details.allocate();
      rows.set(node, Field.details, row);
      details.set(row, Detail.node, node);
      details.set(row, Detail.pathHash, pathHash(this.nodes, node));
      details.set(row, Detail.pzxidHigh, rows.get(node, Field.czxidHigh));
      details.set(row, Detail.pzxidLow, rows.get(node, Field.czxidLow));
    }
    return row;
  }

  /** For a node that is not linked. */
  setOwner(node: number, owner: Owner): void {
    this.#setLife(node, Kind.ephemeral, owner.idHigh, owner.idLow, owner.slot);
  }

  /** For a node that is not linked. `ttlMs` is 0 for all kinds but one. */
  setKind(node: number, kind: Exclude<Kind, Kind.ephemeral>, ttlMs: number): void {
    this.#setLife(node, kind, highHalfOfMs(ttlMs), ttlMs | 0, 0);
  }

  /** Puts a node in the tree, as a create does. */
  insert(node: number, stamp: Stamp): void {
    this.#childrenChanged(this.nodes.parent(node), 1, stamp);
    this.link(node);
    if (this.#inTransaction) this.#undo.add(Step.created, node);
  }

  /** Deletes a childless node. */
  remove(node: number, stamp: Stamp): void {
    this.#changing(node);
    this.#childrenChanged(this.nodes.parent(node), 0, stamp);
    this.unlink(node);
    if (this.#inTransaction) this.#undo.add(Step.removed, node);
    else this.free(node);
  }

  /** With no stamp, mzxid and mtime stay. */
  setData(node: number, data: Span, version: number, stamp: Stamp | null): void {
    const { nodes } = this;
    const { slabs } = nodes.named;
    const row = nodes.rows.page(node);
    const at = nodes.rows.at(node);
    this.#changing(node);
    const termBefore = dataTerm(nodes, node);
    const bytesBefore = nodes.dataBytes(node);

    const nameLength = row[at + Field.nameLength]!;
    const blockBytes = nameLength + Math.max(data.length, 0);
    const oldBlock = row[at + Field.block]!;
    // A transaction keeps the old block, so that undoing copies nothing.
    if (this.#inTransaction) {
      this.#undo.add(Step.dataSet, node);
      this.#undo.save(nodes.rows, node, Field.block, DATA_FIELD_COUNT);
    }
    if (this.#inTransaction || !slabs.suits(oldBlock, blockBytes)) {
      const block = slabs.allocate(blockBytes);
      copyBytes(slabs.view(oldBlock), slabs.offset(oldBlock), slabs.view(block), slabs.offset(block), nameLength);
      row[at + Field.block] = block;
      if (!this.#inTransaction) slabs.free(oldBlock);
    }
    this.#copyData(node, data);
    row[at + Field.version] = version;
    if (stamp !== null) {
      row[at + Field.mzxidHigh] = stamp.zxidHigh;
      row[at + Field.mzxidLow] = stamp.zxidLow;
      row[at + Field.timesHigh] = packTimes(ctimeHighOf(row[at + Field.timesHigh]!), stamp.timeHigh);
      row[at + Field.mtimeLow] = stamp.timeLow;
    }
    this.#dataChanged(node, termBefore, bytesBefore);
  }

  /** Never in a transaction. */
  setAcl(node: number, acl: StoredAcl, aversion: number): void {
    const { nodes } = this;
    this.#changing(node);
    const termBefore = detailsTerm(nodes, node);
    const before = nodes.acl(node);
    nodes.rows.set(node, Field.acl, nodes.acls.retain(acl));
    nodes.acls.release(before);
    nodes.details.set(this.detailsOf(node), Detail.aversion, aversion);
    this.#detailsChanged(node, termBefore);
  }

  begin(): void {
    this.#inTransaction = true;
  }

  commit(): void {
    const undo = this.#undo;
    for (let entry = 0; entry < undo.count; entry++) {
      if (undo.step(entry) === Step.dataSet) this.nodes.named.slabs.free(undo.saved(entry, 0));
      else if (undo.step(entry) === Step.removed) this.free(undo.node(entry));
    }
    undo.count = 0;
    this.#inTransaction = false;
  }

  rollBack(): void {
    while (this.#undo.count > 0) this.#undoEntry(--this.#undo.count);
    this.#inTransaction = false;
  }

  /** Makes a node part of the tree without touching its parent's Stat. */
  link(node: number): void {
    const { nodes } = this;
    if (node !== ROOT) {
      const parent = nodes.parent(node);
      const row = this.detailsOf(parent);
      nodes.named.show(node);
      nodes.details.set(row, Detail.firstChild, nodes.siblings.append(nodes.details.get(row, Detail.firstChild), node));
      this.childLists.added(parent, node);
    }
    this.#count(node, 1);
    if (nodes.kind(node) === Kind.ephemeral) this.ephemerals.add(node);
    else this.#requeue(node);
  }

  /** The reverse of `link`. A node that has children must be linked again. */
  unlink(node: number): void {
    const { nodes } = this;
    const kind = nodes.kind(node);
    if (kind === Kind.ephemeral) this.ephemerals.remove(node);
    else if (kind !== Kind.persistent) this.reapQueue.remove(node);
    if (node !== ROOT) {
      const parent = nodes.parent(node);
      const row = this.detailsOf(parent);
      this.childLists.removing(parent, node);
      nodes.details.set(row, Detail.firstChild, nodes.siblings.remove(nodes.details.get(row, Detail.firstChild), node));
      nodes.named.hide(node);
    }
    this.#count(node, -1);
  }

  /** For a node that is not linked. */
  free(node: number): void {
    const { nodes } = this;
    const detailsRow = nodes.rows.get(node, Field.details);
    if (detailsRow !== NONE) nodes.details.free(detailsRow);
    nodes.acls.release(nodes.acl(node));
    nodes.named.free(node);
  }

  #undoEntry(entry: number): void {
    const { nodes } = this;
    const node = this.#undo.node(entry);
    const step = this.#undo.step(entry);
    switch (step) {
      case Step.created:
        this.unlink(node);
        this.free(node);
        break;
      case Step.removed:
        this.link(node);
        break;
      case Step.dataSet: {
        const termBefore = dataTerm(nodes, node);
        const bytesBefore = nodes.dataBytes(node);
        nodes.named.slabs.free(nodes.rows.get(node, Field.block));
        this.#undo.restore(entry, nodes.rows, node, Field.block, DATA_FIELD_COUNT);
        this.#dataChanged(node, termBefore, bytesBefore);
        break;
      }
      case Step.childrenChanged: {
        const termBefore = detailsTerm(nodes, node);
        this.#undo.restore(entry, nodes.details, this.detailsOf(node), Detail.childrenCreated, CHILD_DETAIL_COUNT);
        this.#detailsChanged(node, termBefore);
        break;
      }
      default:
        unreachable(step);
    }
  }

  #changing(node: number): void {
    for (let index = 0; index < this.guards.length; index++) this.guards[index]!.changing(node);
  }

  #setLife(node: number, kind: Kind, high: number, low: number, keeper: number): void {
    const row = this.detailsOf(node);
    const page = this.nodes.details.page(row);
    const at = this.nodes.details.at(row);
    page[at + Detail.kind] = kind;
    page[at + Detail.lifeHigh] = high;
    page[at + Detail.lifeLow] = low;
    page[at + Detail.keeper] = keeper;
  }

  #copyData(node: number, data: Span): void {
    const { slabs, rows } = this.nodes.named;
    const row = rows.page(node);
    const at = rows.at(node);
    const block = row[at + Field.block]!;
    row[at + Field.dataLength] = data.length;
    copyBytes(data.view, data.start, slabs.view(block), slabs.offset(block) + row[at + Field.nameLength]!, data.length);
  }

  #childrenChanged(parent: number, created: number, stamp: Stamp): void {
    const { details } = this.nodes;
    this.#changing(parent);
    const termBefore = detailsTerm(this.nodes, parent);
    const row = this.detailsOf(parent);
    if (this.#inTransaction) {
      this.#undo.add(Step.childrenChanged, parent);
      this.#undo.save(details, row, Detail.childrenCreated, CHILD_DETAIL_COUNT);
    }
    const page = details.page(row);
    const at = details.at(row);
    page[at + Detail.childrenCreated]! += created;
    page[at + Detail.pzxidHigh] = stamp.zxidHigh;
    page[at + Detail.pzxidLow] = stamp.zxidLow;
    this.#detailsChanged(parent, termBefore);
  }

  #dataChanged(node: number, termBefore: number, bytesBefore: number): void {
    const growth = this.nodes.dataBytes(node) - bytesBefore;
    if (growth !== 0) this.#addToAncestors(node, 0, growth);
    this.digest = (this.digest - termBefore + dataTerm(this.nodes, node)) | 0;
    this.#requeue(node);
  }

  #detailsChanged(node: number, termBefore: number): void {
    this.digest = (this.digest - termBefore + detailsTerm(this.nodes, node)) | 0;
    this.#requeue(node);
  }

  #requeue(node: number): void {
    if (this.nodes.kind(node) >= Kind.container) this.reapQueue.update(node);
  }

  /** Adds the node to every total, or takes it out. */
  #count(node: number, sign: 1 | -1): void {
    const { nodes } = this;
    this.digest = (this.digest + Math.imul(sign, nodeTerms(nodes, node))) | 0;
    this.countsByKind[nodes.kind(node)]! += sign;
    if (node === ROOT) return;
    const parent = nodes.parent(node);
    const row = nodes.rows.get(parent, Field.details);
    nodes.details.add(row, Detail.childCount, sign);
    nodes.details.add(row, Detail.childNameBytes, sign * nodes.rows.get(node, Field.nameLength));
    this.pathBytes += sign * this.#addToAncestors(node, sign, Math.imul(sign, nodes.dataBytes(node)));
    this.#requeue(parent);
  }

  /** Every parent knows the size of its subtree, so quotas never count. Returns the length of the node's path. */
  #addToAncestors(node: number, count: number, bytes: number): number {
    const { rows, details } = this.nodes;
    let pathLength = 0;
    for (let below = node; below !== ROOT; ) {
      pathLength += 1 + rows.get(below, Field.nameLength);
      below = rows.get(below, Field.parent);
      const row = rows.get(below, Field.details);
      const page = details.page(row);
      const at = details.at(row);
      const low = page[at + Detail.descendantBytesLow]! + bytes;
      page[at + Detail.descendants]! += count;
      page[at + Detail.descendantBytesHigh]! += low >> LOW_BYTES_BITS;
      page[at + Detail.descendantBytesLow] = low & ((1 << LOW_BYTES_BITS) - 1);
    }
    return pathLength;
  }
}
