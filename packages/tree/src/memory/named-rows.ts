import { copyBytes } from "@rookery/protocol";
import { hashBytes, type Span, sameBytes, scramble } from "./bytes.ts";
import { HashChains } from "./hash-chains.ts";
import { NONE, Rows } from "./rows.ts";
import { Slabs } from "./slabs.ts";

/** The fields that a named row starts with. */
export enum Named {
  scope = 0,
  hash = 1,
  nextInChain = 2,
  nameLength = 3,
  /** Holds the name, and after it whatever the table's user puts there. */
  block = 4,
}

/** Rows that are found by a name within a scope. */
export class NamedRows {
  readonly rows: Rows;
  readonly slabs = new Slabs();
  readonly index: HashChains;
  readonly #key: number;

  constructor(width: number, hashSeed: number) {
    this.rows = new Rows(width);
    this.index = new HashChains(this.rows, Named.hash, Named.nextInChain);
    this.#key = scramble(hashSeed ^ 0x5bd1e995) | 0x40010001;
  }

  get memoryBytes(): number {
    return this.rows.memoryBytes + this.slabs.memoryBytes + this.index.memoryBytes;
  }

  find(scope: number, view: DataView, start: number, length: number): number {
    const { rows, slabs } = this;
    const hash = hashBytes(this.#key, scope, view, start, length);
    let row = this.index.first(hash);
    while (row !== NONE) {
      const page = rows.page(row);
      const at = rows.at(row);
      if (
        page[at + Named.hash] === hash &&
        page[at + Named.scope] === scope &&
        page[at + Named.nameLength] === length
      ) {
        const block = page[at + Named.block]!;
        const slab = slabs.page(block);
        if (sameBytes(slab.view, slab.offset(block), view, start, length)) break;
      }
      row = page[at + Named.nextInChain]!;
    }
    return row;
  }

  /** Aims `span` at the row's name. */
  name(row: number, span: Span): Span {
    const block = this.rows.get(row, Named.block);
    const slab = this.slabs.page(block);
    return span.aim(slab.view, slab.offset(block), this.rows.get(row, Named.nameLength));
  }

  /** A row with `extraBytes` of room after its name. It cannot be found until it is shown. */
  allocate(scope: number, name: Span, extraBytes: number): number {
    const { rows, slabs } = this;
    const row = rows.allocate();
    const block = slabs.allocate(name.length + extraBytes);
    const slab = slabs.page(block);
    copyBytes(name.view, name.start, slab.view, slab.offset(block), name.length);
    const page = rows.page(row);
    const at = rows.at(row);
    page[at + Named.scope] = scope;
    page[at + Named.hash] = hashBytes(this.#key, scope, name.view, name.start, name.length);
    page[at + Named.nameLength] = name.length;
    page[at + Named.block] = block;
    return row;
  }

  show(row: number): void {
    this.index.add(row, this.rows.get(row, Named.hash));
  }

  hide(row: number): void {
    this.index.remove(row);
  }

  /** For a hidden row. */
  free(row: number): void {
    this.slabs.free(this.rows.get(row, Named.block));
    this.rows.free(row);
  }
}
