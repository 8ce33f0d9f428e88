import type { Client } from "../client.ts";
import { ignoring } from "../errors.ts";
import { childPath } from "../paths.ts";
import type { Abortable, ReadOptions } from "../types.ts";
import type { Hold } from "./hold.ts";
import { exclusive, Lock } from "./lock.ts";
import { persist, watchUntil } from "./retry.ts";
import { inLine, namesIn } from "./ticket.ts";

export interface ElectionOptions {
  /** What others see of this candidate. */
  readonly id?: string | undefined;
  /** Which of Curator's two elections to share node names with. Default `LeaderLatch`. */
  readonly curator?: "LeaderLatch" | "LeaderSelector" | undefined;
}

/** The candidate that has waited longest leads. */
export class Election {
  readonly #client: Client;
  readonly #path: string;
  readonly #label: string;
  readonly #lock: Lock;

  constructor(client: Client, path: string, { id = "", curator }: ElectionOptions = {}) {
    this.#client = client;
    this.#path = path;
    this.#label = curator === "LeaderSelector" ? "lock-" : "latch-";
    this.#lock = new Lock(client, path, { data: id }, exclusive(this.#label));
  }

  /** Resolves once this candidate leads. Releasing the hold resigns. */
  campaign(options?: Abortable): Promise<Hold> {
    return this.#lock.acquire(options);
  }

  /** The ids of all candidates, the leader's first. */
  candidates({ signal }: Abortable = {}): Promise<string[]> {
    return persist(this.#client, signal, async () => {
      const ids = await Promise.all((await this.#line({ signal })).map((name) => this.#idOf(name, { signal })));
      return ids.filter((id) => id !== undefined);
    });
  }

  /** The leader's id, or null. */
  leader({ signal }: Abortable = {}): Promise<string | null> {
    return persist(this.#client, signal, () => this.#readLeader({ signal }));
  }

  /** Yields the leader's id, or null, now and whenever it changes. */
  async *observe({ signal }: Abortable = {}): AsyncGenerator<string | null, never> {
    for (let known: string | null | undefined; ; yield known) {
      known = await watchUntil(this.#client, signal, async (options) => {
        // The election's node comes and goes with its candidates.
        await this.#client.exists(this.#path, options);
        const leader = await this.#readLeader(options);
        return leader === known ? undefined : leader;
      });
    }
  }

  async #readLeader(options: ReadOptions): Promise<string | null> {
    for (;;) {
      const [first] = await this.#line(options);
      const id = first === undefined ? null : await this.#idOf(first, options);
      if (id !== undefined) return id;
    }
  }

  async #line(options: ReadOptions): Promise<string[]> {
    return inLine(await namesIn(this.#client, this.#path, options), [this.#label]);
  }

  async #idOf(name: string, { signal }: Abortable): Promise<string | undefined> {
    const node = await this.#client.getData(childPath(this.#path, name), { signal }).catch(ignoring("NoNode"));
    return node && (node.data?.toString() ?? "");
  }
}
