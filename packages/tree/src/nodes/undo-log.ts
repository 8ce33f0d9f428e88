import type { Rows } from "../memory/rows.ts";
import { DATA_FIELD_COUNT } from "./layout.ts";

export enum Step {
  created = 0,
  removed = 1,
  dataSet = 2,
  childrenChanged = 3,
}

const ENTRY_WIDTH = 2 + DATA_FIELD_COUNT;

/** What an open transaction has done: for each step, its node and the fields that it overwrote. */
export class UndoLog {
  count = 0;
  #values = new Int32Array(16 * ENTRY_WIDTH);

  add(step: Step, node: number): void {
    const at = this.count++ * ENTRY_WIDTH;
    if (at === this.#values.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[at] = step;
    this.#values[at + 1] = node;
  }

  /** Keeps consecutive fields of a row with the newest entry. */
  save(rows: Rows, row: number, firstField: number, fieldCount: number): void {
    const page = rows.page(row);
    const from = rows.at(row) + firstField;
    const to = (this.count - 1) * ENTRY_WIDTH + 2;
    for (let field = 0; field < fieldCount; field++) this.#values[to + field] = page[from + field]!;
  }

  restore(entry: number, rows: Rows, row: number, firstField: number, fieldCount: number): void {
    for (let field = 0; field < fieldCount; field++) rows.set(row, firstField + field, this.saved(entry, field));
  }

  step(entry: number): Step {
    return this.#values[entry * ENTRY_WIDTH]!;
  }

  node(entry: number): number {
    return this.#values[entry * ENTRY_WIDTH + 1]!;
  }

  saved(entry: number, index: number): number {
    return this.#values[entry * ENTRY_WIDTH + 2 + index]!;
  }
}
