import { JuteWriter } from "@rookery/protocol";
import { Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { Detail } from "./layout.ts";
import type { NodeTable } from "./node-table.ts";

const MIN_CACHED_CHILDREN = 16;
/** The newest list is kept whatever its size. */
const CACHE_BYTES = 8 << 20;

interface CachedList {
  /** From `start` on, the names in sibling order, each as a jute string. */
  readonly names: JuteWriter;
  start: number;
}

/**
 * Encodes lists of children, and keeps those of large parents. A kept list follows the changes that queues and
 * locks make, adding at the end and deleting at the front, until its room runs out. Any other change drops it.
 */
export class ChildLists {
  readonly #nodes: NodeTable;
  readonly #cache = new Map<number, CachedList>();
  readonly #name = new Span();
  #cachedBytes = 0;

  constructor(nodes: NodeTable) {
    this.#nodes = nodes;
  }

  /** The size of the names, without their count. */
  encodedBytes(parent: number): number {
    return 4 * this.#nodes.childCount(parent) + (this.#nodes.detail(parent, Detail.childNameBytes) >>> 0);
  }

  write(parent: number, out: JuteWriter): void {
    const count = this.#nodes.childCount(parent);
    out.int(count);
    if (count < MIN_CACHED_CHILDREN) {
      this.#writeNames(parent, out);
      return;
    }
    const { names, start } = this.#cache.get(parent) ?? this.#build(parent);
    out.copy(names.view, start, names.length - start);
  }

  /** Call for a new last child. */
  added(parent: number, child: number): void {
    const list = this.#listOf(parent);
    if (list === undefined) return;
    const name = this.#nodes.name(child, this.#name);
    if (list.names.length + 4 + name.length <= list.names.bytes.length) name.write(list.names);
    else this.#drop(parent, list);
  }

  /** Call while the child is still among its siblings. */
  removing(parent: number, child: number): void {
    const list = this.#listOf(parent);
    if (list === undefined) return;
    const bytes = 4 + this.#nodes.name(child, this.#name).length;
    if (this.#nodes.childCount(parent) === MIN_CACHED_CHILDREN) this.#drop(parent, list);
    else if (child === this.#nodes.firstChild(parent)) list.start += bytes;
    else if (this.#nodes.nextChild(parent, child) === NONE) list.names.length -= bytes;
    else this.#drop(parent, list);
  }

  #listOf(parent: number): CachedList | undefined {
    return this.#cachedBytes === 0 ? undefined : this.#cache.get(parent);
  }

  #build(parent: number): CachedList {
    const list = { names: new JuteWriter(Math.ceil(1.25 * this.encodedBytes(parent))), start: 0 };
    this.#writeNames(parent, list.names);
    for (const [oldest, oldestList] of this.#cache) {
      if (this.#cachedBytes <= CACHE_BYTES) break;
      this.#drop(oldest, oldestList);
    }
    this.#cachedBytes += list.names.bytes.length;
    this.#cache.set(parent, list);
    return list;
  }

  #drop(parent: number, list: CachedList): void {
    this.#cache.delete(parent);
    this.#cachedBytes -= list.names.bytes.length;
  }

  #writeNames(parent: number, out: JuteWriter): void {
    const nodes = this.#nodes;
    const first = nodes.firstChild(parent);
    for (let child = first; child !== NONE; child = nodes.siblings.next(first, child)) {
      nodes.name(child, this.#name).write(out);
    }
  }
}
