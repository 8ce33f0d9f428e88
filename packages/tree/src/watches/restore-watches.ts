// setWatches and setWatches2: a client that has reconnected names its watches and the last zxid it saw.
import { EventType, type JuteReader, MarshallingError, Permission, type Zxid } from "@rookery/protocol";
import type { Client } from "../contracts.ts";
import { Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { highHalf, lowHalf } from "../stamp.ts";
import type { State } from "../state.ts";
import { Notifier, sendEvent } from "./notifier.ts";
import { WatchKind, WatchTable } from "./watch-table.ts";

function readPath(reader: JuteReader): Span {
  const path = new Span().read(reader);
  if (path.length < 0) throw new MarshallingError("a watch has no path");
  return path;
}

function readPaths(reader: JuteReader): Span[] {
  const paths = reader.vector(readPath);
  if (paths === null) throw new MarshallingError("a list of watches is null");
  return paths;
}

/** Sends what the watches missed, and sets those that have not been used up. */
export function restoreWatches(state: State, client: Client, body: JuteReader, withPersistent: boolean): void {
  const seen = body.long();
  const data = readPaths(body);
  const exist = readPaths(body);
  const children = readPaths(body);
  const persistent = withPersistent ? readPaths(body) : [];
  const recursive = withPersistent ? readPaths(body) : [];
  const restorer = new WatchRestorer(state, client, seen < 0n ? 0n : seen);
  restorer.restorePersistent(persistent, recursive);
  restorer.restoreOneShot(data, exist, children);
}

class WatchRestorer {
  readonly #state: State;
  readonly #client: Client;
  readonly #seen: Zxid;
  /** A client gives each event to all its watches on that path, so a replayed event uses up one-shot watches too. */
  readonly #usedUp = { [WatchKind.data]: new Set<string>(), [WatchKind.children]: new Set<string>() };

  constructor(state: State, client: Client, seen: Zxid) {
    this.#state = state;
    this.#client = client;
    this.#seen = seen;
  }

  restorePersistent(persistent: Span[], recursive: Span[]): void {
    const state = this.#state;
    const client = this.#client;
    // A watch that this connection already has missed nothing.
    const added = [
      ...persistent.map((path) => ({ kind: WatchKind.persistent, path })),
      ...recursive.map((path) => ({ kind: WatchKind.recursive, path })),
    ].filter(({ kind, path }) => state.watches.add(client, kind, path));
    if (added.length === 0 || this.#seen >= state.stamp.zxid) return;

    if (this.#seen < state.history.horizon) this.#replayFromStats(added);
    const table = new WatchTable(state.hashSeed);
    for (const { kind, path } of added) table.add(client, kind, path);
    const notifier = new Notifier(table, state, (_, type, high, low, path) => this.#replay(type, high, low, path));
    const paths = added.map(({ path }) => path);
    state.history.since(this.#seen, paths, (change) => notifier.notify(change));
  }

  restoreOneShot(data: Span[], exist: Span[], children: Span[]): void {
    const { nodes } = this.#state;
    const hidden = this.#unreadableWhenDeleted([...data, ...children].filter((path) => nodes.find(path) === NONE));
    const restore = (paths: Span[], kind: 0 | 1, missed: (node: number) => EventType | null): void => {
      const usedUp = this.#usedUp[kind];
      for (const path of paths) {
        if (usedUp.size > 0 && usedUp.has(path.text())) continue;
        const node = nodes.find(path);
        const type = missed(node);
        if (type === null) this.#state.watches.add(this.#client, kind, path);
        else if (node === NONE ? !hidden.has(path.text()) : this.#mayRead(node)) {
          sendEvent(this.#client, type, -1, -1, path);
        }
      }
    };
    restore(data, WatchKind.data, (node) => {
      if (node === NONE) return EventType.deleted;
      return nodes.mzxid(node) > this.#seen ? EventType.dataChanged : null;
    });
    restore(exist, WatchKind.data, (node) => (node === NONE ? null : EventType.created));
    restore(children, WatchKind.children, (node) => {
      if (node === NONE) return EventType.deleted;
      return nodes.pzxid(node) > this.#seen ? EventType.childrenChanged : null;
    });
  }

  /** For the part of the gap that the history has forgotten, a watched node's Stat still tells of its last changes. */
  #replayFromStats(watches: { kind: WatchKind; path: Span }[]): void {
    const { nodes, history } = this.#state;
    const events = new Map<string, { zxid: Zxid; type: EventType; path: Span }>();
    for (const { kind, path } of watches) {
      const node = path.length === 0 ? NONE : nodes.find(path);
      if (node === NONE || !this.#mayRead(node)) continue;
      const add = (type: EventType, zxid: Zxid): void => {
        if (zxid > this.#seen && zxid <= history.horizon) events.set(`${node} ${type}`, { zxid, type, path });
      };
      const czxid = nodes.czxid(node);
      add(EventType.created, czxid);
      if (nodes.mzxid(node) > czxid) add(EventType.dataChanged, nodes.mzxid(node));
      if (nodes.pzxid(node) > czxid && kind === WatchKind.persistent) add(EventType.childrenChanged, nodes.pzxid(node));
    }
    for (const { zxid, type, path } of [...events.values()].sort((a, b) => Number(a.zxid - b.zxid))) {
      this.#replay(type, highHalf(zxid), lowHalf(zxid), path);
    }
  }

  #replay(type: EventType, zxidHigh: number, zxidLow: number, path: Span): void {
    sendEvent(this.#client, type, zxidHigh, zxidLow, path);
    const text = path.text();
    if (type !== EventType.childrenChanged) this.#usedUp[WatchKind.data].add(text);
    if (type === EventType.childrenChanged || type === EventType.deleted) this.#usedUp[WatchKind.children].add(text);
  }

  /** Past the history a deletion is reported. That tells no more than `exists` does of any missing node. */
  #unreadableWhenDeleted(missing: Span[]): Set<string> {
    const unreadable = new Set<string>();
    if (missing.length === 0) return unreadable;
    this.#state.history.since(this.#seen, missing, ({ type, acl, path }) => {
      if (type !== EventType.deleted) return;
      if (!this.#state.allows(acl, Permission.read, this.#client.identities)) unreadable.add(path.text());
      else if (unreadable.size > 0) unreadable.delete(path.text());
    });
    return unreadable;
  }

  #mayRead(node: number): boolean {
    return this.#state.permits(node, Permission.read, this.#client.identities);
  }
}
