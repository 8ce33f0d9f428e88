import { bell, doNothing } from "../abort.ts";
import type { Client } from "../client.ts";
import { hasCode, ignoring } from "../errors.ts";
import { EventStream, type Stream } from "../event-stream.ts";
import { baseName, parentPath } from "../paths.ts";
import type { Abortable, NodeData, WatchEvent } from "../types.ts";
import { persist } from "./retry.ts";

export type TreeChange =
  | { readonly type: "added" | "updated" | "removed"; readonly path: string; readonly node: NodeData }
  /** The reader fell far behind, and changes were dropped. The cache itself is up to date. */
  | { readonly type: "overflow"; readonly path: string };

const READS_IN_FLIGHT = 512;

/** A copy of a subtree that follows the server. Nodes that the client may not read are left out. */
export class TreeCache implements AsyncDisposable {
  readonly #client: Client;
  readonly #root: string;
  readonly #events: Stream<WatchEvent>;
  readonly #stop = new AbortController();
  readonly #loaded = bell();
  readonly #nodes = new Map<string, NodeData>();
  readonly #children = new Map<string, Set<string>>();
  readonly #readers = new Set<EventStream<TreeChange>>();
  /** Paths to read again, in the order of their events. */
  #stale = new Set<string>();
  #reloadsWanted = 1;
  #reloadsDone = 0;
  #updating: Promise<void> | undefined;
  #failure: unknown;

  private constructor(client: Client, root: string, events: Stream<WatchEvent>) {
    this.#client = client;
    this.#root = root;
    this.#events = events;
  }

  /** Resolves once the subtree is loaded. The root need not exist. `signal` also closes the cache later. */
  static async open(client: Client, root: string, { signal }: Abortable = {}): Promise<TreeCache> {
    const events = await persist(client, signal, () => client.watch(root, { recursive: true, signal }));
    const cache = new TreeCache(client, root, events);
    cache.#follow().then(
      () => cache.close(),
      (error: unknown) => cache.#end(error),
    );
    cache.#update();
    await cache.#loaded.rung;
    if (cache.#failure !== undefined) throw cache.#failure;
    return cache;
  }

  /** False while the copy may be old: without a connection, during the reload after one, and once closed. */
  get live(): boolean {
    return (
      this.#client.state === "connected" && this.#reloadsDone === this.#reloadsWanted && !this.#stop.signal.aborted
    );
  }

  get size(): number {
    return this.#nodes.size;
  }

  /** The Stat is as of the node's last change of data. */
  get(path: string): NodeData | undefined {
    return this.#nodes.get(path);
  }

  /** Sorted names. */
  children(path: string): string[] {
    return [...(this.#children.get(path) ?? [])].sort();
  }

  entries(): IterableIterator<[path: string, node: NodeData]> {
    return this.#nodes.entries();
  }

  /** Changes to the copy from now on. Quick changes to one node may come as one. */
  changes(): Stream<TreeChange> {
    const reader = new EventStream<TreeChange>(
      () => ({ type: "overflow", path: this.#root }),
      () => this.#readers.delete(reader),
    );
    this.#readers.add(reader);
    if (this.#stop.signal.aborted) reader.end(this.#failure);
    return reader;
  }

  close(): void {
    this.#end(undefined);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.close();
  }

  #end(failure: unknown): void {
    if (this.#stop.signal.aborted) return;
    this.#failure = failure;
    this.#stop.abort();
    this.#loaded.ring();
    this.#events.close();
    for (const reader of this.#readers) reader.end(hasCode(failure, "Closed") ? undefined : failure);
  }

  async #follow(): Promise<void> {
    for await (const { type, path } of this.#events) {
      // Moved to the end, so that a parent's deletion follows its children's.
      if (type === "deleted") this.#stale.delete(path);
      if (type === "resync") this.#reloadsWanted++;
      else this.#stale.add(path);
      this.#update();
    }
  }

  #update(): void {
    this.#updating ??= this.#catchUp().catch((error: unknown) => this.#end(error));
  }

  async #catchUp(): Promise<void> {
    const { signal } = this.#stop;
    while (this.#reloadsDone < this.#reloadsWanted || this.#stale.size > 0) {
      const wanted = this.#reloadsWanted;
      const paths = [...this.#stale];
      this.#stale = new Set();
      await persist(this.#client, signal, () => (this.#reloadsDone < wanted ? this.#reload() : this.#read(paths)));
      this.#reloadsDone = wanted;
      this.#loaded.ring();
    }
    this.#updating = undefined;
  }

  async #reload(): Promise<void> {
    const found = new Set<string>();
    const changed: string[] = [];
    try {
      const options = { signal: this.#stop.signal, onDenied: doNothing };
      for await (const { path, stat } of this.#client.walk(this.#root, options)) {
        found.add(path);
        if (this.#nodes.get(path)?.stat.mzxid !== stat.mzxid) changed.push(path);
      }
    } catch (error) {
      if (!hasCode(error, "NoNode")) throw error;
    }
    const missing = [...this.#nodes.keys()].filter((path) => !found.has(path));
    await this.#read([...missing.sort().reverse(), ...changed]);
  }

  async #read(paths: readonly string[]): Promise<void> {
    const { signal } = this.#stop;
    for (let start = 0; start < paths.length; start += READS_IN_FLIGHT) {
      const batch = paths.slice(start, start + READS_IN_FLIGHT);
      const reads = batch.map((path) => this.#client.getData(path, { signal }).catch(ignoring("NoNode", "NoAuth")));
      for (const [index, node] of (await Promise.all(reads)).entries()) this.#store(batch[index]!, node);
    }
  }

  #store(path: string, node: NodeData | undefined): void {
    const old = this.#nodes.get(path);
    if (old?.stat.mzxid === node?.stat.mzxid) return;
    if (node) this.#nodes.set(path, node);
    else this.#nodes.delete(path);
    if (path !== this.#root) this.#link(parentPath(path), baseName(path), node !== undefined);
    const change: TreeChange = { type: !node ? "removed" : old ? "updated" : "added", path, node: node ?? old! };
    for (const reader of this.#readers) reader.push(change);
  }

  #link(parent: string, name: string, present: boolean): void {
    const names = this.#children.get(parent) ?? new Set();
    if (present) names.add(name);
    else names.delete(name);
    if (names.size > 0) this.#children.set(parent, names);
    else this.#children.delete(parent);
  }
}
