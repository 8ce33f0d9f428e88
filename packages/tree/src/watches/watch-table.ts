import type { Client } from "../contracts.ts";
import { mix, Span } from "../memory/bytes.ts";
import { HashIndex } from "../memory/hash-index.ts";
import { Named, NamedRows } from "../memory/named-rows.ts";
import { RowLists } from "../memory/row-lists.ts";
import { NONE, Rows } from "../memory/rows.ts";
import { Slots } from "../memory/slots.ts";
import type { WatchedPath, WatcherInfo, WatchKindName } from "../records.ts";

export enum WatchKind {
  /** Set by getData and by exists. */
  data = 0,
  children = 1,
  persistent = 2,
  recursive = 3,
}

/** A topic is a named row: a path, in the scope of a kind of watch. This field lists its watches. */
const FIRST_WATCH = Named.block + 1;

enum Watch {
  topic = 0,
  watcher = 1,
  nextOfTopic = 2,
  previousOfTopic = 3,
  nextOfWatcher = 4,
  previousOfWatcher = 5,
}
const WATCH_WIDTH = 6;
/** A watch's row, and its topic's. */
const WATCH_OVERHEAD_BYTES = 64;

/** A client that has, or had, watches. */
export interface Watcher {
  readonly client: Client;
  slot: number;
  first: number;
  count: number;
  /** The number of the last event it was offered. */
  lastEvent: number;
}

/** Who watches what, outside the JavaScript heap. A watch is a row that joins a topic and a watcher. */
export class WatchTable {
  readonly watchesByKind = [0, 0, 0, 0];
  readonly topicsByKind = [0, 0, 0, 0];
  /** How many recursive topics have each path length, so that a change looks up only ancestors that may be watched. */
  readonly recursiveLengths = new Map<number, number>();
  watchingClients = 0;
  readonly #topics: NamedRows;
  readonly #rows = new Rows(WATCH_WIDTH);
  readonly #index = new HashIndex();
  readonly #ofTopic = new RowLists(this.#rows, Watch.nextOfTopic, Watch.previousOfTopic);
  readonly #ofWatcher = new RowLists(this.#rows, Watch.nextOfWatcher, Watch.previousOfWatcher);
  readonly #watchers = new Map<Client, Watcher>();
  readonly #slots = new Slots<Watcher>();

  constructor(hashSeed: number) {
    this.#topics = new NamedRows(FIRST_WATCH + 1, hashSeed);
  }

  get count(): number {
    return this.#rows.count;
  }

  get memoryBytes(): number {
    return this.#topics.memoryBytes + this.#rows.memoryBytes + this.#index.memoryBytes;
  }

  /** The oldest watch of this kind on the first `length` bytes of the path, or NONE. */
  first(kind: WatchKind, path: Span, length: number): number {
    if (this.watchesByKind[kind] === 0) return NONE;
    return this.#topics.rows.get(this.#topics.find(kind, path.view, path.start, length), FIRST_WATCH);
  }

  /** The next watch of the same topic, or NONE. */
  next(watch: number): number {
    return this.#ofTopic.next(this.#topics.rows.get(this.#rows.get(watch, Watch.topic), FIRST_WATCH), watch);
  }

  watcherOf(watch: number): Watcher {
    return this.#slots.get(this.#rows.get(watch, Watch.watcher));
  }

  /** NONE if the client has no such watch. */
  find(client: Client, kind: WatchKind, path: Span): number {
    const watcher = this.#watchers.get(client);
    const topic = this.#topics.find(kind, path.view, path.start, path.length);
    return watcher === undefined || topic === NONE ? NONE : this.#findWatch(topic, watcher);
  }

  /** False if the client had it already. */
  add(client: Client, kind: WatchKind, path: Span): boolean {
    const watcher = this.#watchers.get(client) ?? this.#addWatcher(client);
    const topics = this.#topics;
    let topic = topics.find(kind, path.view, path.start, path.length);
    if (topic === NONE) {
      topic = topics.allocate(kind, path, 0);
      topics.show(topic);
      this.#countTopic(topic, 1);
    } else if (this.#findWatch(topic, watcher) !== NONE) return false;

    const watch = this.#rows.allocate();
    this.#rows.set(watch, Watch.topic, topic);
    this.#rows.set(watch, Watch.watcher, watcher.slot);
    this.#index.add(mix(topic, watcher.slot, 0, 0), watch);
    topics.rows.set(topic, FIRST_WATCH, this.#ofTopic.append(topics.rows.get(topic, FIRST_WATCH), watch));
    watcher.first = this.#ofWatcher.append(watcher.first, watch);
    client.watchBytes += WATCH_OVERHEAD_BYTES + path.length;
    if (watcher.count++ === 0) this.watchingClients++;
    this.watchesByKind[kind]!++;
    return true;
  }

  remove(watch: number): void {
    const topics = this.#topics;
    const topic = this.#rows.get(watch, Watch.topic);
    const watcher = this.watcherOf(watch);
    watcher.first = this.#ofWatcher.remove(watcher.first, watch);
    watcher.client.watchBytes -= WATCH_OVERHEAD_BYTES + topics.rows.get(topic, Named.nameLength);
    if (--watcher.count === 0) this.watchingClients--;
    this.watchesByKind[topics.rows.get(topic, Named.scope)]!--;
    const first = this.#ofTopic.remove(topics.rows.get(topic, FIRST_WATCH), watch);
    this.#index.remove(mix(topic, watcher.slot, 0, 0), watch);
    this.#rows.free(watch);
    if (first !== NONE) {
      topics.rows.set(topic, FIRST_WATCH, first);
      return;
    }
    this.#countTopic(topic, -1);
    topics.hide(topic);
    topics.free(topic);
  }

  drop(client: Client): void {
    const watcher = this.#watchers.get(client);
    if (watcher === undefined) return;
    while (watcher.first !== NONE) this.remove(watcher.first);
    this.#watchers.delete(client);
    this.#slots.remove(watcher.slot);
  }

  /** Watches may come and go while this is read. */
  *watchers(): Generator<WatcherInfo> {
    for (const { client, count } of this.#watchers.values()) {
      if (count > 0) yield this.describeWatcher(client);
    }
  }

  describeWatcher(client: Client): WatcherInfo {
    return { client, count: this.#watchers.get(client)?.count ?? 0, watches: () => this.#watchesOf(client) };
  }

  /** Watches may come and go while this is read. */
  *#watchesOf(client: Client): Generator<{ path: string; kind: WatchKindName }> {
    const watcher = this.#watchers.get(client);
    for (const watch of this.#ofWatcher.toArray(watcher?.first ?? NONE)) {
      if (this.watcherOf(watch) === watcher) yield this.#describe(this.#rows.get(watch, Watch.topic));
    }
  }

  /** Watches may come and go while this is read. */
  *paths(): Generator<WatchedPath> {
    const { rows } = this.#topics;
    for (let topic = 1; topic < rows.limit; topic++) {
      const first = rows.get(topic, FIRST_WATCH);
      if (first === NONE) continue;
      const clients = this.#ofTopic.toArray(first).map((watch) => this.watcherOf(watch).client);
      yield { ...this.#describe(topic), clients };
    }
  }

  #describe(topic: number): { path: string; kind: WatchKindName } {
    const kind = WatchKind[this.#topics.rows.get(topic, Named.scope)] as WatchKindName;
    return { path: this.#topics.name(topic, new Span()).text(), kind };
  }

  #findWatch(topic: number, watcher: Watcher): number {
    const rows = this.#rows;
    const hash = mix(topic, watcher.slot, 0, 0);
    for (let watch = this.#index.next(hash, NONE); watch !== NONE; watch = this.#index.next(hash, watch)) {
      if (rows.get(watch, Watch.topic) === topic && rows.get(watch, Watch.watcher) === watcher.slot) return watch;
    }
    return NONE;
  }

  #addWatcher(client: Client): Watcher {
    const watcher = { client, slot: 0, first: NONE, count: 0, lastEvent: 0 };
    watcher.slot = this.#slots.add(watcher);
    this.#watchers.set(client, watcher);
    return watcher;
  }

  #countTopic(topic: number, sign: 1 | -1): void {
    const kind = this.#topics.rows.get(topic, Named.scope);
    this.topicsByKind[kind]! += sign;
    if (kind !== WatchKind.recursive) return;
    const length = this.#topics.rows.get(topic, Named.nameLength);
    const count = (this.recursiveLengths.get(length) ?? 0) + sign;
    if (count === 0) this.recursiveLengths.delete(length);
    else this.recursiveLengths.set(length, count);
  }
}
