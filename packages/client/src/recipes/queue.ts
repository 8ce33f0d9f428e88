import type { Client } from "../client.ts";
import { hasCode, ignoring } from "../errors.ts";
import { checkPath, childPath } from "../paths.ts";
import type { Abortable, ReadOptions } from "../types.ts";
import { applyOnce, persist, watchUntil } from "./retry.ts";
import { inLine, namesIn } from "./ticket.ts";

const LABEL = "qn-";

/**
 * First in, first out, laid out as Curator's SimpleDistributedQueue. A dropped connection neither doubles nor
 * loses an item. Taking an item removes it, so it is gone if its taker then crashes.
 */
export class Queue {
  readonly #client: Client;
  readonly #path: string;
  /** The untried rest of the last listing, oldest last. Listing for every item would take quadratic time. */
  #listed: string[] = [];

  constructor(client: Client, path: string) {
    checkPath(path);
    this.#client = client;
    this.#path = path;
  }

  async put(data: Uint8Array | string, { signal }: Abortable = {}): Promise<void> {
    const client = this.#client;
    const write = { type: "create", path: childPath(this.#path, LABEL), data, sequential: true } as const;
    try {
      await applyOnce(client, this.#path, write, signal);
    } catch (error) {
      if (!hasCode(error, "NoNode")) throw error;
      await persist(client, signal, () => client.ensurePath(this.#path, { signal }));
      await applyOnce(client, this.#path, write, signal);
    }
  }

  /** Removes and returns the oldest item, or null if there is none. */
  async poll({ signal }: Abortable = {}): Promise<Buffer | null> {
    for (;;) {
      if (this.#listed.length === 0) {
        this.#listed = (await persist(this.#client, signal, () => this.#list({ signal }))).reverse();
      }
      const name = this.#listed.pop();
      if (name === undefined) return null;
      try {
        const item = await this.#claim(childPath(this.#path, name), signal);
        if (item) return item;
      } catch (error) {
        // The item may still be there, and must keep its place.
        this.#listed = [];
        throw error;
      }
    }
  }

  /** As `poll`, but waits for an item. */
  async take({ signal }: Abortable = {}): Promise<Buffer> {
    for (;;) {
      const item = await this.poll({ signal });
      if (item) return item;
      await watchUntil(this.#client, signal, async (options) => {
        await this.#client.exists(this.#path, options);
        return (await this.#list(options))[0];
      });
    }
  }

  async size({ signal }: Abortable = {}): Promise<number> {
    return (await persist(this.#client, signal, () => this.#list({ signal }))).length;
  }

  async #list(options: ReadOptions): Promise<string[]> {
    return inLine(await namesIn(this.#client, this.#path, options), [LABEL]);
  }

  /** Returns nothing if another taker was first. */
  async #claim(path: string, signal: AbortSignal | undefined): Promise<Buffer | undefined> {
    const client = this.#client;
    const node = await persist(client, signal, () => client.getData(path, { signal }).catch(ignoring("NoNode")));
    if (!node) return undefined;
    signal?.throwIfAborted();
    // Not abortable from here on: the item would be deleted and nobody would have it.
    const claim = applyOnce(client, this.#path, { type: "delete", path }, undefined);
    return claim.then(() => node.data ?? Buffer.alloc(0), ignoring("NoNode"));
  }
}
