/** Numbers objects from 1, so that rows can refer to them. */
export class Slots<Item> {
  readonly #items: (Item | undefined)[] = [undefined];
  readonly #free: number[] = [];

  add(item: Item): number {
    const slot = this.#free.pop() ?? this.#items.length;
    this.#items[slot] = item;
    return slot;
  }

  get(slot: number): Item {
    return this.#items[slot]!;
  }

  remove(slot: number): void {
    this.#items[slot] = undefined;
    this.#free.push(slot);
  }
}
