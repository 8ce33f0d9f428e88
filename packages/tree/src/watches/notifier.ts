import { copyBytes, EventType, type Identity, Permission, Xid } from "@rookery/protocol";
import type { StoredAcl } from "../access/stored-acl.ts";
import type { Client } from "../contracts.ts";
import { indexOfByte, Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { lastSlash, SLASH } from "../paths.ts";
import type { Change } from "./change-history.ts";
import { WatchKind, type WatchTable } from "./watch-table.ts";

const CONNECTED_STATE = 3;
const EVENT_HEADER_BYTES = 32;

interface AccessCheck {
  allows(acl: StoredAcl, perms: number, identities: readonly Identity[]): boolean;
}

/** int length, int xid, long zxid, int err, int type, int state, string path */
export function sendEvent(client: Client, type: EventType, zxidHigh: number, zxidLow: number, path: Span): void {
  const out = client.output();
  const at = out.reserve(EVENT_HEADER_BYTES + path.length);
  const { view } = out;
  view.setInt32(at, EVENT_HEADER_BYTES - 4 + path.length);
  view.setInt32(at + 4, Xid.event);
  view.setInt32(at + 8, zxidHigh);
  view.setInt32(at + 12, zxidLow);
  view.setInt32(at + 16, 0);
  view.setInt32(at + 20, type);
  view.setInt32(at + 24, CONNECTED_STATE);
  view.setInt32(at + 28, path.length);
  copyBytes(path.view, path.start, view, at + EVENT_HEADER_BYTES, path.length);
}

/** Turns a change into events for the watches of one table. */
export class Notifier {
  readonly #table: WatchTable;
  readonly #access: AccessCheck;
  readonly #send: typeof sendEvent;
  readonly #parentPath = new Span();
  /** Numbers the events, so that a client with several matching watches hears each once. */
  #event = 0;

  constructor(table: WatchTable, access: AccessCheck, send = sendEvent) {
    this.#table = table;
    this.#access = access;
    this.#send = send;
  }

  notify(change: Change): void {
    const { type, path } = change;
    this.#event++;
    this.#fire(WatchKind.data, path.length, change, false);
    if (type === EventType.deleted) this.#fire(WatchKind.children, path.length, change, false);
    this.#fire(WatchKind.persistent, path.length, change, false);
    if (this.#table.recursiveLengths.size > 0) this.#fireRecursive(change);
    if (type === EventType.dataChanged) return;

    const { length } = this.#parentPath.aim(path.view, path.start, Math.max(lastSlash(path) - path.start, 1));
    this.#event++;
    this.#fire(WatchKind.children, length, change, true);
    this.#fire(WatchKind.persistent, length, change, true);
  }

  #fireRecursive(change: Change): void {
    const { view, start, end } = change.path;
    for (let stop = start + 1; ; stop = indexOfByte(view, SLASH, stop + 1, end)) {
      if (this.#table.recursiveLengths.has(stop - start)) this.#fire(WatchKind.recursive, stop - start, change, false);
      if (stop === end) return;
    }
  }

  /** Fires the watches on the first `length` bytes of the changed path. */
  #fire(kind: WatchKind, length: number, change: Change, aboutParent: boolean): void {
    const table = this.#table;
    let watch = table.first(kind, change.path, length);
    if (watch === NONE) return;
    const type = aboutParent ? EventType.childrenChanged : change.type;
    const path = aboutParent ? this.#parentPath : change.path;
    const acl = aboutParent ? change.parentAcl : change.acl;
    while (watch !== NONE) {
      const watcher = table.watcherOf(watch);
      const next = table.next(watch);
      if (kind <= WatchKind.children) table.remove(watch);
      if (watcher.lastEvent !== this.#event && this.#access.allows(acl, Permission.read, watcher.client.identities)) {
        this.#send(watcher.client, type, change.zxidHigh, change.zxidLow, path);
      }
      watcher.lastEvent = this.#event;
      watch = next;
    }
  }
}
