import { NONE } from "../memory/rows.ts";
import { Detail, Field, Kind } from "./layout.ts";
import type { NodeTable } from "./node-table.ts";

/** The childless container and TTL nodes, ordered by when they are due, so that finding the due ones scans nothing. */
export class ReapQueue {
  readonly #nodes: NodeTable;
  // Two binary heaps, counted from 1. Containers that never had a child are apart, because their wait is a setting.
  // A node stores its position, negated in the second.
  readonly #timed: number[] = [NONE];
  readonly #unused: number[] = [NONE];

  constructor(nodes: NodeTable) {
    this.#nodes = nodes;
  }

  isDue(node: number, timeMs: number, unusedContainerMs: number): boolean {
    const position = this.#nodes.kind(node) >= Kind.container ? this.#nodes.detail(node, Detail.keeper) : 0;
    if (position >= 0) return position > 0 && timeMs > this.#key(node);
    return unusedContainerMs > 0 && timeMs > this.#key(node) + unusedContainerMs;
  }

  due(timeMs: number, unusedContainerMs: number, limit: number): number[] {
    const due: number[] = [];
    for (const heap of [this.#timed, this.#unused]) {
      const positions = [1];
      for (const position of positions) {
        const node = heap[position];
        if (node === undefined || due.length >= limit || !this.isDue(node, timeMs, unusedContainerMs)) continue;
        due.push(node);
        positions.push(2 * position, 2 * position + 1);
      }
    }
    return due;
  }

  /** Call after any change to a container or TTL node. */
  update(node: number): void {
    this.remove(node);
    if (this.#nodes.childCount(node) > 0) return;
    const heap = this.#isUnused(node) ? this.#unused : this.#timed;
    this.#settle(heap, node, heap.push(node) - 1);
  }

  remove(node: number): void {
    const position = this.#nodes.detail(node, Detail.keeper);
    if (position === 0) return;
    this.#remember(node, 0);
    const heap = position > 0 ? this.#timed : this.#unused;
    const last = heap.pop()!;
    if (last !== node) this.#settle(heap, last, Math.abs(position));
  }

  #isUnused(node: number): boolean {
    return this.#nodes.kind(node) === Kind.container && this.#nodes.detail(node, Detail.childrenCreated) === 0;
  }

  #key(node: number): number {
    if (this.#nodes.kind(node) === Kind.ttl) return this.#nodes.mtime(node) + this.#nodes.ttlMs(node);
    return this.#isUnused(node) ? this.#nodes.mtime(node) : Number.NEGATIVE_INFINITY;
  }

  /** Moves the hole at `position` up or down to where `node` belongs. */
  #settle(heap: number[], node: number, position: number): void {
    const key = this.#key(node);
    let hole = position;
    while (hole > 1 && this.#key(heap[hole >> 1]!) > key) {
      this.#place(heap, heap[hole >> 1]!, hole);
      hole >>= 1;
    }
    for (let child = 2 * hole; child < heap.length; child = 2 * hole) {
      if (child + 1 < heap.length && this.#key(heap[child + 1]!) < this.#key(heap[child]!)) child++;
      if (this.#key(heap[child]!) >= key) break;
      this.#place(heap, heap[child]!, hole);
      hole = child;
    }
    this.#place(heap, node, hole);
  }

  #place(heap: number[], node: number, position: number): void {
    heap[position] = node;
    this.#remember(node, heap === this.#timed ? position : -position);
  }

  #remember(node: number, position: number): void {
    this.#nodes.details.set(this.#nodes.rows.get(node, Field.details), Detail.keeper, position);
  }
}
