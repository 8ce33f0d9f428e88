import { assert } from "@rookery/protocol";
import { Slots } from "./slots.ts";

const POSITION_BITS = 14;
const POSITION_MASK = (1 << POSITION_BITS) - 1;
const MAX_PAGES = 2 ** (32 - POSITION_BITS);
const MIN_BLOCK_BYTES = 16;
const FIRST_PAGE_BYTES = 1024;
const FULL_PAGE_BYTES = MIN_BLOCK_BYTES << POSITION_BITS;
/** Empty pages are kept up to this, so that values of changing size do not keep asking the system for memory. */
const SPARE_BYTES = 16 << 20;

/** Blocks of one size. */
class Page {
  readonly view: DataView;
  readonly blockBytes: number;
  readonly capacity: number;
  readonly sizeClass: SizeClass;
  number = 0;
  used = 0;
  /** A free block starts with the position of the next. When there is none, blocks from `used` on are new. */
  firstFree = -1;
  /** Its index in `sizeClass.open`. */
  openAt = 0;

  constructor(sizeClass: SizeClass, blockBytes: number) {
    this.sizeClass = sizeClass;
    this.blockBytes = blockBytes;
    this.capacity = Math.ceil(sizeClass.pageBytes / blockBytes);
    this.view = new DataView(new ArrayBuffer(this.capacity * blockBytes));
  }

  offset(block: number): number {
    return Math.imul(block & POSITION_MASK, this.blockBytes);
  }

  /** Whether its blocks can hold this many bytes without wasting most of themselves. */
  suits(bytes: number): boolean {
    return bytes <= this.blockBytes && this.blockBytes <= 2 * bytes + MIN_BLOCK_BYTES;
  }
}

class SizeClass {
  /** Pages with room. */
  readonly open: Page[] = [];
  /** Doubles with each page, so that a small tree stays small. */
  pageBytes = FIRST_PAGE_BYTES;

  add(page: Page): void {
    page.openAt = this.open.push(page) - 1;
  }

  remove(page: Page): void {
    const last = this.open.pop()!;
    if (last === page) return;
    this.open[page.openAt] = last;
    last.openAt = page.openAt;
  }
}

/** Allocates blocks of bytes outside the JavaScript heap. A block is a 32-bit integer: its page and position. */
export class Slabs {
  memoryBytes = 0;
  readonly #pages = new Slots<Page>();
  readonly #classes: (SizeClass | undefined)[] = [];
  #spareBytes = 0;

  page(block: number): Page {
    return this.#pages.get(block >>> POSITION_BITS);
  }

  allocate(bytes: number): number {
    // Sizes go up in steps of 4 bytes, and from 128 on in 16 steps to each doubling.
    const last = Math.max(bytes, MIN_BLOCK_BYTES) - 1;
    const stepBits = Math.max(2, 27 - Math.clz32(last));
    const steps = last >> stepBits;
    const index = (stepBits - 2) * 16 + steps;
    while (this.#classes.length <= index) this.#classes.push(undefined);
    this.#classes[index] ??= new SizeClass();
    const sizeClass = this.#classes[index];
    if (sizeClass.open.length === 0) this.#addPage(sizeClass, (steps + 1) << stepBits);

    const page = sizeClass.open[sizeClass.open.length - 1]!;
    let position = page.firstFree;
    if (position < 0) position = page.used;
    else page.firstFree = page.view.getInt32(position * page.blockBytes, true);
    if (page.used === 0) this.#spareBytes -= page.capacity * page.blockBytes;
    if (++page.used === page.capacity) sizeClass.remove(page);
    return (page.number << POSITION_BITS) | position;
  }

  free(block: number): void {
    const page = this.page(block);
    page.view.setInt32(page.offset(block), page.firstFree, true);
    page.firstFree = block & POSITION_MASK;
    if (page.used === page.capacity) page.sizeClass.add(page);
    if (--page.used > 0) return;

    const pageBytes = page.capacity * page.blockBytes;
    // Without its last page, a size would make and drop a whole page for each create and delete.
    const isLast = page.capacity > 1 && page.sizeClass.open.length === 1;
    if (isLast || this.#spareBytes + pageBytes <= SPARE_BYTES) {
      this.#spareBytes += pageBytes;
      return;
    }
    page.sizeClass.remove(page);
    this.#pages.remove(page.number);
    this.memoryBytes -= pageBytes;
  }

  #addPage(sizeClass: SizeClass, blockBytes: number): void {
    const page = new Page(sizeClass, blockBytes);
    page.number = this.#pages.add(page);
    assert(page.number < MAX_PAGES, "names and data fit in 64 GB");
    sizeClass.add(page);
    sizeClass.pageBytes = Math.min(2 * sizeClass.pageBytes, FULL_PAGE_BYTES);
    this.memoryBytes += page.view.byteLength;
    this.#spareBytes += page.view.byteLength;
  }
}
