import { randomUUID } from "node:crypto";
import { doNothing } from "../abort.ts";
import type { Client } from "../client.ts";
import { badArguments, hasCode, ignoring } from "../errors.ts";
import { checkPath, childPath } from "../paths.ts";
import type { Abortable, NodeData } from "../types.ts";
import { persist, removeEventually, untilDeleted } from "./retry.ts";
import { namesIn } from "./ticket.ts";
import { TreeCache } from "./tree-cache.ts";

export interface ServiceInstance<Details> {
  readonly id: string;
  readonly details: Details;
}

export interface Registration<Details> extends AsyncDisposable {
  readonly id: string;
  /** Aborts when the instance is unregistered or can no longer be kept registered. */
  readonly signal: AbortSignal;
  update(details: Details): Promise<void>;
  unregister(): Promise<void>;
}

/** Live instances of services, each an ephemeral node `<path>/<service>/<id>` that holds JSON. */
export class ServiceRegistry<Details = unknown> {
  readonly #client: Client;
  readonly #path: string;

  constructor(client: Client, path: string) {
    checkPath(path);
    this.#client = client;
    this.#path = path;
  }

  /** The instance is put back if its node is deleted, or if its session expires and the client renews it. */
  async register(
    service: string,
    details: Details,
    { id = randomUUID(), signal }: Abortable & { readonly id?: string } = {},
  ): Promise<Registration<Details>> {
    const instance = new Instance(this.#client, id, below(below(this.#path, service), id), details);
    await instance.register(signal);
    return instance;
  }

  /** Sorted by id. A node that does not hold JSON is no instance. */
  list(service: string, { signal }: Abortable = {}): Promise<ServiceInstance<Details>[]> {
    const client = this.#client;
    return persist(client, signal, async () => {
      const directory = below(this.#path, service);
      const ids = (await namesIn(client, directory, { signal })).sort();
      const reads = ids.map((id) => client.getData(childPath(directory, id), { signal }).catch(ignoring("NoNode")));
      return (await Promise.all(reads)).flatMap((node, index) => parseInstance<Details>(ids[index]!, node));
    });
  }

  /** Yields the list now and whenever it has changed. */
  async *watch(service: string, options: Abortable = {}): AsyncGenerator<ServiceInstance<Details>[], void> {
    const directory = below(this.#path, service);
    const cache = await TreeCache.open(this.#client, directory, options);
    try {
      for (;;) {
        const changes = cache.changes();
        yield cache
          .children(directory)
          .flatMap((id) => parseInstance<Details>(id, cache.get(childPath(directory, id))));
        let change = await changes.next();
        while (change.value?.path === directory && change.value.type !== "overflow") change = await changes.next();
        changes.close();
        if (change.done) return;
      }
    } finally {
      cache.close();
    }
  }
}

function below(parent: string, name: string): string {
  if (name === "" || name.includes("/")) throw badArguments(`"${name}" is not a node's name`, parent);
  return childPath(parent, name);
}

function parseInstance<Details>(id: string, node: NodeData | undefined): ServiceInstance<Details>[] {
  try {
    return node?.data ? [{ id, details: JSON.parse(node.data.toString()) }] : [];
  } catch {
    return [];
  }
}

class Instance<Details> implements Registration<Details> {
  readonly id: string;
  readonly #client: Client;
  readonly #path: string;
  readonly #stop = new AbortController();
  #json: string;

  constructor(client: Client, id: string, path: string, details: Details) {
    this.id = id;
    this.#client = client;
    this.#path = path;
    this.#json = JSON.stringify(details);
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  async register(signal: AbortSignal | undefined): Promise<void> {
    let attempts = 0;
    try {
      await persist(this.#client, signal, () => {
        const repeated = attempts++ > 0;
        return this.#create(signal).catch(async (error: unknown) => {
          if (!(repeated && hasCode(error, "NodeExists") && (await this.#isOwn()))) throw error;
        });
      });
    } catch (error) {
      if (!hasCode(error, "NodeExists")) await this.unregister().catch(doNothing);
      throw error;
    }
    this.#keepRegistered().catch((error: unknown) => this.#stop.abort(error));
  }

  async update(details: Details): Promise<void> {
    const { signal } = this;
    this.#json = JSON.stringify(details);
    await persist(this.#client, signal, async () => {
      signal.throwIfAborted();
      // A node that is missing comes back with the new details.
      if (await this.#isOwn()) await this.#client.setData(this.#path, this.#json, { signal }).catch(ignoring("NoNode"));
    });
  }

  async unregister(): Promise<void> {
    if (this.signal.aborted) return;
    this.#stop.abort();
    await removeEventually(this.#client, async () => {
      // By now the id may be another session's.
      if (await this.#isOwn()) await this.#client.delete(this.#path).catch(ignoring("NoNode"));
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.unregister();
  }

  async #keepRegistered(): Promise<never> {
    for (;;) {
      await untilDeleted(this.#client, this.#path, this.signal);
      await persist(this.#client, this.signal, () => this.#create(this.signal).catch(ignoring("NodeExists")));
    }
  }

  async #create(signal: AbortSignal | undefined): Promise<void> {
    await this.#client.create(this.#path, this.#json, { ephemeral: true, parents: "container", signal });
  }

  async #isOwn(): Promise<boolean> {
    return (await this.#client.exists(this.#path))?.ephemeralOwner === this.#client.sessionId;
  }
}
