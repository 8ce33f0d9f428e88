const QUIET_MS = 2000;
const CLOCK_INTERVAL = 256;

/** Says how far long work has come, every few seconds. Short work says nothing. */
export class Progress {
  readonly note: (message: string) => void;
  #lastMs = performance.now();

  constructor(note: (message: string) => void) {
    this.note = note;
  }

  count(what: string, count: number): void {
    if (count % CLOCK_INTERVAL === 0) this.#show(what, count);
  }

  /** Passes a file's bytes through. */
  async *writing(parts: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const part of parts) {
      bytes += part.length;
      this.#show("MB written", Math.round(bytes / 2 ** 20));
      yield part;
    }
  }

  #show(what: string, count: number): void {
    if (performance.now() - this.#lastMs < QUIET_MS) return;
    this.#lastMs = performance.now();
    this.note(`${count.toLocaleString("en")} ${what}`);
  }
}
