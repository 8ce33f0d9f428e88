import { copyBytes } from "@rookery/protocol";
import { hashBytes, type Span, sameBytes, scramble } from "./bytes.ts";
import { HashIndex } from "./hash-index.ts";
import { NONE, Rows } from "./rows.ts";
import { Slabs } from "./slabs.ts";

/** The fields that a named row starts with. */
export enum Named {
  scope = 0,
  nameLength = 1,
  /** Holds the name, and after it whatever the table's user puts there. */
  block = 2,
}

/** Rows that are found by a name within a scope. */
export class NamedRows {
  readonly rows: Rows;
  readonly slabs = new Slabs();
  readonly index = new HashIndex();
  readonly #key: number;

  constructor(width: number, hashSeed: number) {
    this.rows = new Rows(width);
    this.#key = scramble(hashSeed ^ 0x5bd1e995) | 0x40010001;
  }

  get memoryBytes(): number {
    return this.rows.memoryBytes + this.slabs.memoryBytes + this.index.memoryBytes;
  }

  find(scope: number, view: DataView, start: number, length: number): number {
    const { rows, slabs } = this;
    const hash = hashBytes(this.#key, scope, view, start, length);
    for (let row = this.index.next(hash, NONE); row !== NONE; row = this.index.next(hash, row)) {
      const page = rows.page(row);
      const at = rows.at(row);
      if (page[at + Named.scope] !== scope || page[at + Named.nameLength] !== length) continue;
      const block = page[at + Named.block]!;
      const slab = slabs.page(block);
      if (sameBytes(slab.view, slab.offset(block), view, start, length)) return row;
    }
    return NONE;
  }

  /** Aims `span` at the row's name. */
  name(row: number, span: Span): Span {
    const block = this.rows.get(row, Named.block);
    const slab = this.slabs.page(block);
    return span.aim(slab.view, slab.offset(block), this.rows.get(row, Named.nameLength));
  }

  /** `hashBytes` of the row's name. */
  hash(row: number, key: number, salt: number): number {
    const page = this.rows.page(row);
    const at = this.rows.at(row);
    const block = page[at + Named.block]!;
    const slab = this.slabs.page(block);
    return hashBytes(key, salt, slab.view, slab.offset(block), page[at + Named.nameLength]!);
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
    page[at + Named.nameLength] = name.length;
    page[at + Named.block] = block;
    return row;
  }

  show(row: number): void {
    this.index.add(this.hash(row, this.#key, this.rows.get(row, Named.scope)), row);
  }

  hide(row: number): void {
    this.index.remove(this.hash(row, this.#key, this.rows.get(row, Named.scope)), row);
  }

  /** For a hidden row. */
  free(row: number): void {
    this.slabs.free(this.rows.get(row, Named.block));
    this.rows.free(row);
  }
}
