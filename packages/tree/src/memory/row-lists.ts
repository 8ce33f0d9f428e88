import { NONE, type Rows } from "./rows.ts";

/** Circular lists threaded through two fields of a table. A list is known by its first row, NONE when empty. */
export class RowLists {
  readonly #rows: Rows;
  readonly #next: number;
  readonly #previous: number;

  constructor(rows: Rows, nextField: number, previousField: number) {
    this.#rows = rows;
    this.#next = nextField;
    this.#previous = previousField;
  }

  /** NONE after the last. */
  next(first: number, row: number): number {
    const next = this.#rows.get(row, this.#next);
    return next === first ? NONE : next;
  }

  /** Returns the list's first row. */
  append(first: number, row: number): number {
    if (first === NONE) {
      this.#join(row, row);
      return row;
    }
    this.#join(this.#rows.get(first, this.#previous), row);
    this.#join(row, first);
    return first;
  }

  /** Returns the list's first row. */
  remove(first: number, row: number): number {
    const next = this.#rows.get(row, this.#next);
    if (next === row) return NONE;
    this.#join(this.#rows.get(row, this.#previous), next);
    return row === first ? next : first;
  }

  toArray(first: number): number[] {
    const rows: number[] = [];
    for (let row = first; row !== NONE; row = this.next(first, row)) rows.push(row);
    return rows;
  }

  #join(before: number, after: number): void {
    this.#rows.set(before, this.#next, after);
    this.#rows.set(after, this.#previous, before);
  }
}
