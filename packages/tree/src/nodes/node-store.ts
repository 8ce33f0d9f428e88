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
    // A child's path hash builds on its parent's, which is a detail.
    if (parent !== NONE) this.detailsOf(parent);
    const node = named.allocate(parent, name, Math.max(data.length, 0));
    const row = rows.page(node);
    const at = rows.at(node);
    row[at + Field.acl] = acls.retain(acl);
    this.#copyData(row, at, data);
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
    const termBefore = dataTerm(nodes, row, at);
    const lengthBefore = row[at + Field.dataLength]!;

    const nameLength = row[at + Field.nameLength]!;
    const blockBytes = nameLength + Math.max(data.length, 0);
    const oldBlock = row[at + Field.block]!;
    const oldSlab = slabs.page(oldBlock);
    // A transaction keeps the old block, so that undoing copies nothing.
    if (this.#inTransaction) {
      this.#undo.add(Step.dataSet, node);
      this.#undo.save(nodes.rows, node, Field.block, DATA_FIELD_COUNT);
    }
    if (this.#inTransaction || !oldSlab.suits(blockBytes)) {
      const block = slabs.allocate(blockBytes);
      const slab = slabs.page(block);
      copyBytes(oldSlab.view, oldSlab.offset(oldBlock), slab.view, slab.offset(block), nameLength);
      row[at + Field.block] = block;
      if (!this.#inTransaction) slabs.free(oldBlock);
    }
    this.#copyData(row, at, data);
    row[at + Field.version] = version;
    if (stamp !== null) {
      row[at + Field.mzxidHigh] = stamp.zxidHigh;
      row[at + Field.mzxidLow] = stamp.zxidLow;
      row[at + Field.timesHigh] = packTimes(ctimeHighOf(row[at + Field.timesHigh]!), stamp.timeHigh);
      row[at + Field.mtimeLow] = stamp.timeLow;
    }
    this.#dataChanged(node, row, at, termBefore, lengthBefore);
  }

  /** Never in a transaction. */
  setAcl(node: number, acl: StoredAcl, aversion: number): void {
    const { nodes } = this;
    this.#changing(node);
    const termBefore = this.#detailsTerm(node);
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
    const kind = this.nodes.kind(node);
    this.#account(node, kind, 1);
    if (kind === Kind.ephemeral) this.ephemerals.add(node);
    else if (kind !== Kind.persistent) this.reapQueue.update(node);
  }

  /** The reverse of `link`. A node that has children must be linked again. */
  unlink(node: number): void {
    const kind = this.nodes.kind(node);
    if (kind === Kind.ephemeral) this.ephemerals.remove(node);
    else if (kind !== Kind.persistent) this.reapQueue.remove(node);
    this.#account(node, kind, -1);
    this.nodes.forget(node);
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
    const row = nodes.rows.page(node);
    const at = nodes.rows.at(node);
    switch (step) {
      case Step.created:
        this.unlink(node);
        this.free(node);
        break;
      case Step.removed:
        this.link(node);
        break;
      case Step.dataSet: {
        const termBefore = dataTerm(nodes, row, at);
        const lengthBefore = row[at + Field.dataLength]!;
        nodes.named.slabs.free(row[at + Field.block]!);
        this.#undo.restore(entry, nodes.rows, node, Field.block, DATA_FIELD_COUNT);
        this.#dataChanged(node, row, at, termBefore, lengthBefore);
        break;
      }
      case Step.childrenChanged: {
        const termBefore = this.#detailsTerm(node);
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

  #copyData(row: Int32Array, at: number, data: Span): void {
    const block = row[at + Field.block]!;
    const slab = this.nodes.named.slabs.page(block);
    row[at + Field.dataLength] = data.length;
    copyBytes(data.view, data.start, slab.view, slab.offset(block) + row[at + Field.nameLength]!, data.length);
  }

  #childrenChanged(parent: number, created: number, stamp: Stamp): void {
    const { details } = this.nodes;
    this.#changing(parent);
    const termBefore = this.#detailsTerm(parent);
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

  #dataChanged(node: number, row: Int32Array, at: number, termBefore: number, lengthBefore: number): void {
    const growth = Math.max(row[at + Field.dataLength]!, 0) - Math.max(lengthBefore, 0);
    if (growth !== 0) this.#addToAncestors(node, 0, growth);
    this.digest = (this.digest - termBefore + dataTerm(this.nodes, row, at)) | 0;
    if (row[at + Field.details] !== NONE) this.#requeue(node);
  }

  #detailsTerm(node: number): number {
    return detailsTerm(this.nodes, this.nodes.rows.page(node), this.nodes.rows.at(node));
  }

  #detailsChanged(node: number, termBefore: number): void {
    this.digest = (this.digest - termBefore + this.#detailsTerm(node)) | 0;
    this.#requeue(node);
  }

  #requeue(node: number): void {
    if (this.nodes.kind(node) >= Kind.container) this.reapQueue.update(node);
  }

  /** Adds the node to the index, its parent and every total, or takes it out. */
  #account(node: number, kind: Kind, sign: 1 | -1): void {
    const { nodes } = this;
    const row = nodes.rows.page(node);
    const at = nodes.rows.at(node);
    const parent = row[at + Field.parent]!;
    const parentRow = nodes.rows.get(parent, Field.details);
    this.digest = (this.digest + Math.imul(sign, nodeTerms(nodes, node))) | 0;
    this.countsByKind[kind]! += sign;
    if (node === ROOT) return;
    const family = nodes.details.page(parentRow);
    const familyAt = nodes.details.at(parentRow);
    if (sign > 0) {
      nodes.named.show(node);
      family[familyAt + Detail.firstChild] = nodes.siblings.append(family[familyAt + Detail.firstChild]!, node);
      this.childLists.added(parent, node);
    } else {
      this.childLists.removing(parent, node);
      family[familyAt + Detail.firstChild] = nodes.siblings.remove(family[familyAt + Detail.firstChild]!, node);
      nodes.named.hide(node);
    }
    family[familyAt + Detail.childCount]! += sign;
    family[familyAt + Detail.childNameBytes]! += sign * row[at + Field.nameLength]!;
    const bytes = Math.imul(sign, Math.max(row[at + Field.dataLength]!, 0));
    this.pathBytes += sign * this.#addToAncestors(node, sign, bytes);
    if (family[familyAt + Detail.kind]! >= Kind.container) this.reapQueue.update(parent);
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
