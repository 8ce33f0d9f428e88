/** No row. Row 0 exists, is never handed out, and reads as zeros. */
export const NONE = 0;

const PAGE_BITS = 9;
const PAGE_ROWS = 1 << PAGE_BITS;
const NEXT_FREE = 0;

/** A table of 32-bit integers outside the JavaScript heap. It grows a page at a time, so nothing is ever copied. */
export class Rows {
  /** Rows in use. */
  count = 0;
  /** Every row ever used is below this. */
  limit = 1;
  readonly #width: number;
  readonly #pages: Int32Array[];
  #firstFree = NONE;

  constructor(width: number) {
    this.#width = width;
    this.#pages = [new Int32Array(width * PAGE_ROWS)];
  }

  get memoryBytes(): number {
    return this.#pages.length * this.#pages[0]!.byteLength;
  }

  /** With `at`, for code that touches many fields of one row. */
  page(row: number): Int32Array {
    return this.#pages[row >> PAGE_BITS]!;
  }

  at(row: number): number {
    return Math.imul(row & (PAGE_ROWS - 1), this.#width);
  }

  get(row: number, field: number): number {
    return this.page(row)[this.at(row) + field]!;
  }

  set(row: number, field: number, value: number): void {
    this.page(row)[this.at(row) + field] = value;
  }

  /** A row of zeros. */
  allocate(): number {
    this.count++;
    const reused = this.#firstFree;
    if (reused !== NONE) {
      this.#firstFree = this.get(reused, NEXT_FREE);
      this.set(reused, NEXT_FREE, 0);
      return reused;
    }
    if (this.limit === this.#pages.length * PAGE_ROWS) this.#pages.push(new Int32Array(this.#width * PAGE_ROWS));
    return this.limit++;
  }

  /** Until the row is used again, all its fields but the first read as zero. */
  free(row: number): void {
    const page = this.page(row);
    const at = this.at(row);
    for (let field = 0; field < this.#width; field++) page[at + field] = 0;
    page[at + NEXT_FREE] = this.#firstFree;
    this.#firstFree = row;
    this.count--;
  }
}
