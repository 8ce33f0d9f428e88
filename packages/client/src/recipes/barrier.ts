import { randomUUID } from "node:crypto";
import type { Client } from "../client.ts";
import { badArguments, ignoring } from "../errors.ts";
import { checkPath, childPath } from "../paths.ts";
import type { Abortable } from "../types.ts";
import { discard, persist, untilDeleted, watchUntil } from "./retry.ts";
import { namesIn } from "./ticket.ts";

/** Holds everyone back while its node exists, as Curator's DistributedBarrier does. */
export class Barrier {
  readonly #client: Client;
  readonly #path: string;

  constructor(client: Client, path: string) {
    checkPath(path);
    this.#client = client;
    this.#path = path;
  }

  raise({ signal }: Abortable = {}): Promise<void> {
    return persist(this.#client, signal, () => this.#client.ensurePath(this.#path, { signal }));
  }

  async lower({ signal }: Abortable = {}): Promise<void> {
    await persist(this.#client, signal, () => this.#client.delete(this.#path, { signal }).catch(ignoring("NoNode")));
  }

  /** Resolves once the barrier is down. */
  wait({ signal }: Abortable = {}): Promise<void> {
    return untilDeleted(this.#client, this.#path, signal);
  }
}

const READY = "ready";

/** Lets a group start together and finish together. Each member has an instance of its own. */
export class DoubleBarrier {
  readonly #client: Client;
  readonly #path: string;
  readonly #members: number;
  #own: string | undefined;

  constructor(client: Client, path: string, members: number) {
    checkPath(path);
    if (!Number.isInteger(members) || members < 1) throw badArguments("members must be a positive integer", path);
    this.#client = client;
    this.#path = path;
    this.#members = members;
  }

  /** Resolves once all members have entered. */
  async enter({ signal }: Abortable = {}): Promise<void> {
    if (this.#own) throw badArguments("this member has entered already", this.#path);
    const name = randomUUID();
    const own = childPath(this.#path, name);
    this.#own = own;
    try {
      await watchUntil(this.#client, signal, async (options) => {
        let names = await namesIn(this.#client, this.#path, options);
        while (!names.includes(name)) {
          await this.#create(own, true, signal);
          names = await namesIn(this.#client, this.#path, options);
        }
        if (names.includes(READY)) return true;
        if (names.length < this.#members) return undefined;
        // For those who look only after a quick member has left again.
        await this.#create(childPath(this.#path, READY), false, signal);
        return true;
      });
    } catch (error) {
      this.#own = undefined;
      await discard(this.#client, own);
      throw error;
    }
  }

  /** Resolves once all members have left. */
  async leave({ signal }: Abortable = {}): Promise<void> {
    const client = this.#client;
    const own = this.#own;
    if (!own) throw badArguments("this member has not entered", this.#path);
    // Listed before leaving, so that nobody can be back for another round yet.
    const names = await persist(client, signal, () => namesIn(client, this.#path, { signal }));
    this.#own = undefined;
    await discard(client, own);
    for (const name of names) if (name !== READY) await untilDeleted(client, childPath(this.#path, name), signal);
    await new Barrier(client, childPath(this.#path, READY)).lower({ signal });
  }

  async #create(path: string, ephemeral: boolean, signal: AbortSignal | undefined): Promise<void> {
    await this.#client.create(path, null, { ephemeral, parents: "container", signal }).catch(ignoring("NodeExists"));
  }
}
