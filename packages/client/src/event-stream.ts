/** A reader that falls this far behind gets one `overflow` item in place of its backlog. */
const MAX_BACKLOG = 100_000;

/** Items for `for await`. Leaving the loop, `close` and disposal all stop it. */
export interface Stream<Item> extends AsyncIterableIterator<Item, undefined>, AsyncDisposable {
  close(): void;
}

export class EventStream<Item> implements Stream<Item> {
  readonly #overflow: () => Item;
  readonly #onEnd: () => void;
  #backlog: Item[] = [];
  #readAt = 0;
  #waiting: (() => void)[] = [];
  #ended = false;
  #error: unknown;

  constructor(overflow: () => Item, onEnd: () => void) {
    this.#overflow = overflow;
    this.#onEnd = onEnd;
  }

  push(item: Item): void {
    if (this.#ended) return;
    if (this.#backlog.length - this.#readAt < MAX_BACKLOG) this.#backlog.push(item);
    else this.#replaceBacklog([this.#overflow()]);
    this.#wake();
  }

  /** The reader gets what is queued, and then the error if there is one. */
  end(error?: unknown): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#error = error;
    this.#onEnd();
    this.#wake();
  }

  /** As `end`, but drops what is queued. */
  cancel(error?: unknown): void {
    this.#replaceBacklog([]);
    this.end(error);
  }

  close(): void {
    this.cancel();
  }

  async next(): Promise<IteratorResult<Item, undefined>> {
    while (this.#readAt === this.#backlog.length) {
      if (this.#ended) return this.#finish();
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    const value = this.#backlog[this.#readAt++]!;
    if (2 * this.#readAt >= this.#backlog.length) this.#replaceBacklog(this.#backlog.slice(this.#readAt));
    return { done: false, value };
  }

  async return(): Promise<IteratorResult<Item, undefined>> {
    this.close();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.close();
  }

  #finish(): IteratorResult<Item, undefined> {
    const error = this.#error;
    this.#error = undefined;
    if (error !== undefined) throw error;
    return { done: true, value: undefined };
  }

  #replaceBacklog(items: Item[]): void {
    this.#backlog = items;
    this.#readAt = 0;
  }

  #wake(): void {
    if (this.#waiting.length > 0) for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
