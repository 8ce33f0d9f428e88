import type { ConnectionOptions } from "node:tls";
import type { Address } from "./connect-string.ts";
import { dial } from "./connection.ts";

const FIRST_PAUSE_MS = 25;
const MAX_PAUSE_MS = 1000;

/** Hands out the servers in a random but fixed order, and pauses after each round without success. */
export class ServerList {
  readonly #addresses: Address[];
  #turn = 0;
  #failures = 0;

  constructor(addresses: readonly Address[]) {
    this.#addresses = addresses
      .map((address) => ({ address, rank: Math.random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ address }) => address);
  }

  get size(): number {
    return this.#addresses.length;
  }

  next(): Address {
    return this.#addresses[this.#turn++ % this.size]!;
  }

  succeeded(): void {
    this.#failures = 0;
  }

  /** Returns how long to wait before the next attempt. Jitter keeps a crowd of clients from returning at once. */
  failed(sessionTimeoutMs: number): number {
    const rounds = ++this.#failures / this.size;
    if (!Number.isInteger(rounds)) return 0;
    return Math.min(FIRST_PAUSE_MS * 1.5 ** rounds, MAX_PAUSE_MS, sessionTimeoutMs / 10) * (0.5 + Math.random() / 2);
  }

  /** Asks one server after another whether it takes writes. The one that does comes `next`. Returns a canceller. */
  seekWritable(tls: ConnectionOptions | undefined, found: () => void): () => void {
    let probe: ReturnType<typeof dial> | undefined;
    const timer = setInterval(() => {
      probe?.destroy();
      probe = dial(this.next(), tls, (answer) => {
        if (answer.toString() !== "rw") return;
        this.#turn--;
        found();
      });
      probe.on("error", () => probe?.destroy()).write("isro");
    }, MAX_PAUSE_MS);
    return () => {
      clearInterval(timer);
      probe?.destroy();
    };
  }
}
