import { copyBytes, JuteWriter, STAT_BYTES, type Zxid } from "@rookery/protocol";
import { AclTable } from "../access/acl-table.ts";
import type { StoredAcl } from "../access/stored-acl.ts";
import { indexOfByte, Span, sameBytes } from "../memory/bytes.ts";
import { NamedRows } from "../memory/named-rows.ts";
import { RowLists } from "../memory/row-lists.ts";
import { NONE, Rows } from "../memory/rows.ts";
import { SLASH } from "../paths.ts";
import { joinHalves, joinMs } from "../stamp.ts";
import {
  ctimeHighOf,
  DETAIL_WIDTH,
  Detail,
  Field,
  Kind,
  LOW_BYTES_BITS,
  mtimeHighOf,
  NODE_WIDTH,
  ROOT,
} from "./layout.ts";

enum Goal {
  node = 0,
  parent = 1,
  nearest = 2,
}

/** Reads the nodes. A node is the number of its row, which differs from server to server. NodeStore changes them. */
export class NodeTable {
  readonly named: NamedRows;
  readonly rows: Rows;
  readonly details = new Rows(DETAIL_WIDTH);
  readonly siblings: RowLists;
  readonly acls = new AclTable();
  readonly #span = new Span();
  readonly #pathBytes = new JuteWriter();
  /** Requests come in runs under one parent, so a look-up starts there if it can. ROOT has the empty path. */
  #recentParent = ROOT;
  readonly #recentPath = new JuteWriter();

  constructor(hashSeed: number) {
    this.named = new NamedRows(NODE_WIDTH, hashSeed);
    this.rows = this.named.rows;
    this.siblings = new RowLists(this.rows, Field.nextSibling, Field.previousSibling);
  }

  /** NONE for a missing node, and for any invalid path but the empty one, which ZooKeeper reads as the root. */
  find(path: Span): number {
    return this.#descend(path.view, path.start, path.end, Goal.node);
  }

  /** The node that the path names up to its slash at `slashAt`. */
  findParent(path: Span, slashAt: number): number {
    return this.#descend(path.view, path.start, slashAt, Goal.parent);
  }

  /** The node, or else its nearest existing ancestor. */
  findNearest(path: Span): number {
    return this.#descend(path.view, path.start, path.end, Goal.nearest);
  }

  findChild(parent: number, name: Span): number {
    return this.named.find(parent, name.view, name.start, name.length);
  }

  /** Call when a node leaves the tree. */
  forget(node: number): void {
    if (node !== this.#recentParent) return;
    this.#recentParent = ROOT;
    this.#recentPath.length = 0;
  }

  exists(node: number): boolean {
    return this.rows.get(node, Field.acl) !== 0;
  }

  parent(node: number): number {
    return this.rows.get(node, Field.parent);
  }

  acl(node: number): StoredAcl {
    return this.acls.get(this.rows.get(node, Field.acl));
  }

  version(node: number): number {
    return this.rows.get(node, Field.version);
  }

  detail(node: number, field: Detail): number {
    return this.details.get(this.rows.get(node, Field.details), field);
  }

  kind(node: number): Kind {
    return this.detail(node, Detail.kind);
  }

  childCount(node: number): number {
    return this.detail(node, Detail.childCount);
  }

  firstChild(node: number): number {
    return this.detail(node, Detail.firstChild);
  }

  /** NONE after the last. */
  nextChild(parent: number, child: number): number {
    return this.siblings.next(this.firstChild(parent), child);
  }

  children(node: number): number[] {
    return this.siblings.toArray(this.firstChild(node));
  }

  dataBytes(node: number): number {
    return Math.max(this.rows.get(node, Field.dataLength), 0);
  }

  /** The node itself included. */
  subtreeNodes(node: number): number {
    return 1 + this.detail(node, Detail.descendants);
  }

  subtreeBytes(node: number): number {
    const high = this.detail(node, Detail.descendantBytesHigh);
    return high * 2 ** LOW_BYTES_BITS + this.detail(node, Detail.descendantBytesLow) + this.dataBytes(node);
  }

  czxid(node: number): Zxid {
    return joinHalves(this.rows.get(node, Field.czxidHigh), this.rows.get(node, Field.czxidLow));
  }

  mzxid(node: number): Zxid {
    return joinHalves(this.rows.get(node, Field.mzxidHigh), this.rows.get(node, Field.mzxidLow));
  }

  pzxid(node: number): Zxid {
    if (this.rows.get(node, Field.details) === NONE) return this.czxid(node);
    return joinHalves(this.detail(node, Detail.pzxidHigh), this.detail(node, Detail.pzxidLow));
  }

  mtime(node: number): number {
    return joinMs(mtimeHighOf(this.rows.get(node, Field.timesHigh)), this.rows.get(node, Field.mtimeLow));
  }

  /** For an ephemeral. */
  sessionId(node: number): bigint {
    return joinHalves(this.detail(node, Detail.lifeHigh), this.detail(node, Detail.lifeLow));
  }

  /** For a TTL node. */
  ttlMs(node: number): number {
    return joinMs(this.detail(node, Detail.lifeHigh), this.detail(node, Detail.lifeLow));
  }

  /** Aims `span` at the node's name, until the next change. */
  name(node: number, span: Span): Span {
    return this.named.name(node, span);
  }

  /** Aims `span` at the node's data, until the next change. */
  data(node: number, span: Span): Span {
    const page = this.rows.page(node);
    const at = this.rows.at(node);
    const block = page[at + Field.block]!;
    const slab = this.named.slabs.page(block);
    return span.aim(slab.view, slab.offset(block) + page[at + Field.nameLength]!, page[at + Field.dataLength]!);
  }

  /** Aims `span` at the node's path, until the next call. */
  path(node: number, span: Span): Span {
    let length = 0;
    for (let above = node; above !== ROOT; above = this.parent(above)) {
      length += 1 + this.rows.get(above, Field.nameLength);
    }
    this.#pathBytes.length = 0;
    this.#pathBytes.reserve(Math.max(length, 1));
    const { view } = this.#pathBytes;
    view.setUint8(0, SLASH);
    for (let above = node, at = length; above !== ROOT; above = this.parent(above)) {
      const name = this.name(above, this.#span);
      at -= 1 + name.length;
      view.setUint8(at, SLASH);
      copyBytes(name.view, name.start, view, at + 1, name.length);
    }
    return span.aim(view, 0, this.#pathBytes.length);
  }

  pathText(node: number): string {
    return this.path(node, this.#span).text();
  }

  writeData(node: number, out: JuteWriter): void {
    this.data(node, this.#span).write(out);
  }

  writeStat(node: number, out: JuteWriter): void {
    const row = this.rows.page(node);
    const at = this.rows.at(node);
    const detailsRow = row[at + Field.details]!;
    const details = this.details.page(detailsRow);
    const detailsAt = this.details.at(detailsRow);
    const childCount = details[detailsAt + Detail.childCount]!;
    const isEphemeral = details[detailsAt + Detail.kind] === Kind.ephemeral;
    const start = out.reserve(STAT_BYTES);
    const { view } = out;
    view.setInt32(start, row[at + Field.czxidHigh]!);
    view.setInt32(start + 4, row[at + Field.czxidLow]!);
    view.setInt32(start + 8, row[at + Field.mzxidHigh]!);
    view.setInt32(start + 12, row[at + Field.mzxidLow]!);
    view.setInt32(start + 16, ctimeHighOf(row[at + Field.timesHigh]!));
    view.setInt32(start + 20, row[at + Field.ctimeLow]!);
    view.setInt32(start + 24, mtimeHighOf(row[at + Field.timesHigh]!));
    view.setInt32(start + 28, row[at + Field.mtimeLow]!);
    view.setInt32(start + 32, row[at + Field.version]!);
    // Clients see creations plus deletions.
    view.setInt32(start + 36, 2 * details[detailsAt + Detail.childrenCreated]! - childCount);
    view.setInt32(start + 40, details[detailsAt + Detail.aversion]!);
    view.setInt32(start + 44, isEphemeral ? details[detailsAt + Detail.lifeHigh]! : 0);
    view.setInt32(start + 48, isEphemeral ? details[detailsAt + Detail.lifeLow]! : 0);
    view.setInt32(start + 52, Math.max(row[at + Field.dataLength]!, 0));
    view.setInt32(start + 56, childCount);
    const isPlain = detailsRow === NONE;
    view.setInt32(start + 60, isPlain ? row[at + Field.czxidHigh]! : details[detailsAt + Detail.pzxidHigh]!);
    view.setInt32(start + 64, isPlain ? row[at + Field.czxidLow]! : details[detailsAt + Detail.pzxidLow]!);
  }

  #descend(view: DataView, start: number, end: number, goal: Goal): number {
    if (start === end) return ROOT;
    if (view.getUint8(start) !== SLASH) return NONE;
    if (start + 1 === end) return ROOT;
    const recent = this.#recentPath;
    const recentEnd = start + recent.length;
    const isBelowRecent =
      (recentEnd < end ? view.getUint8(recentEnd) === SLASH : recentEnd === end) &&
      sameBytes(view, start, recent.view, 0, recent.length);
    let node = isBelowRecent ? this.#recentParent : ROOT;
    for (let at = isBelowRecent ? recentEnd : start; at < end; ) {
      const stop = indexOfByte(view, SLASH, at + 1, end);
      const child = this.named.find(node, view, at + 1, stop - at - 1);
      if (child === NONE) return goal === Goal.nearest ? node : NONE;
      if (stop === end) {
        if (goal === Goal.parent) this.#remember(child, view, start, end);
        else if (node !== this.#recentParent) this.#remember(node, view, start, at);
      }
      node = child;
      at = stop;
    }
    return node;
  }

  #remember(parent: number, view: DataView, start: number, end: number): void {
    this.#recentParent = parent;
    this.#recentPath.length = 0;
    this.#recentPath.copy(view, start, end - start);
  }
}
