import { RowLists } from "../memory/row-lists.ts";
import { NONE } from "../memory/rows.ts";
import { Slots } from "../memory/slots.ts";
import { highHalf, lowHalf } from "../stamp.ts";
import { Detail, Field } from "./layout.ts";
import type { NodeTable } from "./node-table.ts";

/** The ephemerals of one session. */
export interface Owner {
  readonly idHigh: number;
  readonly idLow: number;
  slot: number;
  count: number;
  /** A list of details rows. Its order differs from server to server, so no outcome may depend on it. */
  first: number;
}

/** Which session owns which nodes. */
export class Ephemerals {
  readonly #nodes: NodeTable;
  readonly #lists: RowLists;
  readonly #bySession = new Map<bigint, Owner>();
  readonly #slots = new Slots<Owner>();

  constructor(nodes: NodeTable) {
    this.#nodes = nodes;
    this.#lists = new RowLists(nodes.details, Detail.nextOwned, Detail.previousOwned);
  }

  /** Makes one for a session that has none. */
  owner(sessionId: bigint): Owner {
    let owner = this.#bySession.get(sessionId);
    if (owner === undefined) {
      owner = { idHigh: highHalf(sessionId), idLow: lowHalf(sessionId), slot: 0, count: 0, first: NONE };
      owner.slot = this.#slots.add(owner);
      this.#bySession.set(sessionId, owner);
    }
    return owner;
  }

  sessionIds(): bigint[] {
    return [...this.#bySession.keys()];
  }

  /** For a session whose nodes are gone. */
  forget(sessionId: bigint): void {
    this.#slots.remove(this.owner(sessionId).slot);
    this.#bySession.delete(sessionId);
  }

  countOf(sessionId: bigint): number {
    return this.#bySession.get(sessionId)?.count ?? 0;
  }

  nodesOf(sessionId: bigint): number[] {
    const rows = this.#lists.toArray(this.#bySession.get(sessionId)?.first ?? NONE);
    return rows.map((row) => this.#nodes.details.get(row, Detail.node));
  }

  add(node: number): void {
    const owner = this.#ownerOf(node);
    owner.first = this.#lists.append(owner.first, this.#nodes.rows.get(node, Field.details));
    owner.count++;
  }

  remove(node: number): void {
    const owner = this.#ownerOf(node);
    owner.first = this.#lists.remove(owner.first, this.#nodes.rows.get(node, Field.details));
    owner.count--;
  }

  #ownerOf(node: number): Owner {
    return this.#slots.get(this.#nodes.detail(node, Detail.keeper));
  }
}
