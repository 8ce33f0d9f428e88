import { dirname } from "node:path/posix";
import { ErrorCode, EventType, type Zxid } from "@rookery/protocol";
import { isRead, type Reply, type Request, WATCH_LISTS, type WatchList } from "../clients/requests.ts";
import { describe, position } from "../describe.ts";
import type { World } from "../world.ts";
import type { Happening, ModelTree, WatchEvent } from "./model-tree.ts";

type SetWatches = Request & { op: "setWatches" };

/** A session's watches, and from the model, exactly which events each of its connections must get. */
export class WatchChecker {
  readonly #world: World;
  readonly #tree: ModelTree;
  readonly #client: string;
  readonly #paths: Record<WatchList, Set<string>> = {
    data: new Set(),
    exist: new Set(),
    child: new Set(),
    persistent: new Set(),
    recursive: new Set(),
  };
  /** Into the model's happenings. */
  #cursor = 0;
  #due: WatchEvent[] = [];
  #isDueOrdered = true;
  /** The events so far, until setWatches is answered. */
  #catchUp: WatchEvent[] | null = null;
  #horizon: Zxid = 0n;

  constructor(world: World, tree: ModelTree, client: string) {
    this.#world = world;
    this.#tree = tree;
    this.#client = client;
  }

  /** The first request of a new connection, if there are watches to restore. */
  restore(since: Zxid, horizon: Zxid): SetWatches | null {
    this.#horizon = horizon;
    this.#due = [];
    this.#catchUp = null;
    if (WATCH_LISTS.every((list) => this.#paths[list].size === 0)) return null;
    this.#catchUp = [];
    const paths = Object.fromEntries(WATCH_LISTS.map((list) => [list, [...this.#paths[list]]]));
    return { op: "setWatches", since, paths: paths as Record<WatchList, string[]> };
  }

  event(event: WatchEvent): void {
    if (this.#catchUp) {
      this.#catchUp.push(event);
      return;
    }
    const { happenings } = this.#tree;
    while (this.#due.length === 0 && this.#cursor < happenings.length) this.#fire(happenings[this.#cursor++]!);
    const at = this.#due.findIndex((due) => isSame(due, event));
    if (at < 0 || (at > 0 && this.#isDueOrdered)) {
      this.#fail(`got ${describe(event)} where ${this.#due.length > 0 ? describe(this.#due) : "nothing"} was due`);
    }
    this.#due.splice(at, 1);
  }

  reply(request: Request, { zxid, result }: Reply): void {
    if (request.op === "setWatches") this.#checkCatchUp(request, zxid);
    if (this.#catchUp) return;
    const { happenings } = this.#tree;
    while (this.#due.length === 0 && this.#cursor < happenings.length && happenings[this.#cursor]!.zxid <= zxid) {
      this.#fire(happenings[this.#cursor++]!);
    }
    if (this.#due.length > 0) this.#fail(`was shown ${position(zxid)} without the events ${describe(this.#due)}`);
    if (request.op === "addWatch" && result.error === ErrorCode.Ok) {
      this.#paths[request.recursive ? "recursive" : "persistent"].add(request.path);
    } else if (isRead(request) && request.watch) {
      if (result.error === ErrorCode.Ok) this.#paths[request.op === "getChildren" ? "child" : "data"].add(request.path);
      else if (request.op === "exists") this.#paths.exist.add(request.path);
    }
  }

  #fire(happening: Happening): void {
    this.#due = happening.events.filter((event) => this.#takeOneShot(event) || this.#isWatchedForGood(event));
    this.#isDueOrdered = happening.isOrdered;
  }

  #takeOneShot({ type, path }: WatchEvent): boolean {
    const { data, exist, child } = this.#paths;
    const nodeWatches = type === EventType.childrenChanged ? 0 : Number(data.delete(path)) + Number(exist.delete(path));
    const firesChildWatch = type === EventType.childrenChanged || type === EventType.deleted;
    return (firesChildWatch && child.delete(path)) || nodeWatches > 0;
  }

  #isWatchedForGood({ type, path }: WatchEvent): boolean {
    const { persistent, recursive } = this.#paths;
    if (persistent.has(path)) return true;
    if (type === EventType.childrenChanged || recursive.size === 0) return false;
    let above = path;
    while (above !== "/" && !recursive.has(above)) above = dirname(above);
    return recursive.has(above);
  }

  /** A client keeps to one-shot or to persistent watches, so the two kinds of catch-up never mix. */
  #checkCatchUp({ since, paths }: SetWatches, zxid: Zxid): void {
    const got = this.#catchUp!;
    this.#catchUp = null;
    const { happenings } = this.#tree;
    this.#cursor = happenings.findLastIndex((happening) => happening.zxid <= zxid) + 1;
    if (paths.persistent.length + paths.recursive.length > 0) {
      this.#checkReplay(
        got,
        happenings.slice(0, this.#cursor).filter((happening) => happening.zxid > since),
      );
      return;
    }
    const due = this.#missedOneShots(since, zxid);
    if (describe(got) !== describe(due)) this.#fail(`caught up with ${describe(got)} instead of ${describe(due)}`);
    if (due.length > 0) this.#world.count("watch fired on reconnect");
  }

  /** A server replays all of the gap that it remembers. Of the part before that, it may report any change. */
  #checkReplay(got: WatchEvent[], gap: readonly Happening[]): void {
    if (got.length > 0) this.#world.count("persistent watch replayed");
    const forgotten = gap.filter(({ zxid }) => zxid <= this.#horizon);
    for (const { events, isOrdered } of gap.slice(forgotten.length).reverse()) {
      const due = events.filter((event) => this.#isWatchedForGood(event)).map(describe);
      if (due.length === 0) continue;
      const replayed = got.splice(-due.length).map(describe);
      if (isOrdered ? String(replayed) !== String(due) : String(replayed.sort()) !== String(due.sort())) {
        this.#fail(`had ${replayed} replayed in place of ${due}`);
      }
    }
    const invented = got.filter((event) => !forgotten.some(({ events }) => events.some((real) => isSame(real, event))));
    if (invented.length > 0) this.#fail(`had ${describe(invented)} replayed, which is not from the gap`);
  }

  #missedOneShots(since: Zxid, zxid: Zxid): WatchEvent[] {
    const missed: WatchEvent[] = [];
    for (const list of ["data", "exist", "child"] as const) {
      for (const path of this.#paths[list]) {
        const node = this.#tree.node(path, zxid);
        let type: EventType | null = null;
        if (list === "exist") type = node ? EventType.created : null;
        else if (!node) type = EventType.deleted;
        else if (list === "data") type = node.mzxid > since ? EventType.dataChanged : null;
        else type = node.pzxid > since ? EventType.childrenChanged : null;
        if (type === null) continue;
        missed.push({ type, path });
        this.#paths[list].delete(path);
      }
    }
    return missed;
  }

  #fail(detail: string): never {
    this.#world.fail("watch events", `${this.#client} ${detail}`);
  }
}

function isSame(a: WatchEvent, b: WatchEvent): boolean {
  return a.type === b.type && a.path === b.path;
}
