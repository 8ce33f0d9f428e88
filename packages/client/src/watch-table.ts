// Who is waiting for which path. A server sends one event however many of a connection's watches match,
// and forgets them all with the connection.
import { EventType, type JuteWriter, Op, Xid, type Zxid } from "@rookery/protocol";
import { parentPath } from "./paths.ts";
import type { NodeEventType, WatchEvent } from "./types.ts";

/** In the order of setWatches2's lists. */
const KINDS = ["data", "exist", "children", "persistent", "recursive"] as const;
export type WatchKind = (typeof KINDS)[number];

export interface Subscriber {
  /** Undefined until the server has confirmed the watch. */
  kind: WatchKind | undefined;
  notify(type: WatchEvent["type"], serverPath: string): void;
  /** The watch was removed, or the client has ended with `error`. */
  end(error?: Error): void;
}

interface WatchedPath {
  readonly subscribers: Set<Subscriber>;
  /** The lasting watches that the server holds. Servers before 3.9 can only remove them all at once. */
  readonly lasting: Set<WatchKind>;
}

const FIRES: Record<NodeEventType, readonly WatchKind[]> = {
  created: ["data", "exist", "persistent", "recursive"],
  dataChanged: ["data", "exist", "persistent", "recursive"],
  deleted: ["data", "children", "persistent", "recursive"],
  childrenChanged: ["children", "persistent"],
};

/** Keeps each setWatches request far below `jute.maxbuffer`. */
const RESTORE_CHUNK_CHARACTERS = 32 * 1024;

function isLasting(kind: WatchKind | undefined): boolean {
  return kind === "persistent" || kind === "recursive";
}

export class WatchTable {
  readonly #paths = new Map<string, WatchedPath>();
  readonly #removeFromServer: (serverPath: string) => void;

  constructor(removeFromServer: (serverPath: string) => void) {
    this.#removeFromServer = removeFromServer;
  }

  /** Called before the request is sent, so that the path's watches are not removed behind it. */
  add(serverPath: string, subscriber: Subscriber): void {
    const watched = this.#paths.get(serverPath) ?? { subscribers: new Set(), lasting: new Set() };
    this.#paths.set(serverPath, watched);
    watched.subscribers.add(subscriber);
  }

  confirm(serverPath: string, subscriber: Subscriber, kind: WatchKind): void {
    subscriber.kind = kind;
    if (isLasting(kind)) this.#paths.get(serverPath)?.lasting.add(kind);
  }

  /** `heldByServer` is false when the server is known to have no one-shot watch for the subscriber. */
  remove(serverPath: string, subscriber: Subscriber, heldByServer: boolean): void {
    const watched = this.#paths.get(serverPath);
    if (!watched?.subscribers.delete(subscriber) || watched.subscribers.size > 0) return;
    this.#paths.delete(serverPath);
    if (heldByServer || watched.lasting.size > 0) this.#removeFromServer(serverPath);
  }

  /** Ends the confirmed watches of these kinds, and says whether there were any. */
  removeKinds(serverPath: string, kinds: readonly WatchKind[] = KINDS): boolean {
    const subscribers = [...(this.#paths.get(serverPath)?.subscribers ?? [])];
    const chosen = subscribers.filter(({ kind }) => kind !== undefined && kinds.includes(kind));
    for (const subscriber of chosen) {
      this.remove(serverPath, subscriber, true);
      subscriber.end();
    }
    return chosen.length > 0;
  }

  /** Whether a lasting watch brings the events already. ZooKeeper 3.8 would replace it with a one-shot watch. */
  covers(serverPath: string, kind: WatchKind): boolean {
    const lasting = this.#paths.get(serverPath)?.lasting;
    return lasting !== undefined && (lasting.has("persistent") || (kind !== "children" && lasting.has("recursive")));
  }

  deliver(eventType: EventType, serverPath: string): void {
    const type = EventType[eventType] as NodeEventType | undefined;
    if (type === undefined) return;
    this.#fire(serverPath, FIRES[type], type, serverPath);
    if (type === "childrenChanged") return;
    for (let ancestor = serverPath; ancestor !== "/"; ) {
      ancestor = parentPath(ancestor);
      this.#fire(ancestor, ["recursive"], type, serverPath);
    }
  }

  /** Asks a new connection for every watch. The server fires the one-shot ones that changed after `lastZxid`. */
  writeRestore(writer: JuteWriter, lastZxid: Zxid): void {
    let lists = KINDS.map((): string[] => []);
    let characters = 0;
    for (const [serverPath, { subscribers, lasting }] of this.#paths) {
      for (const kind of new Set([...lasting, ...Array.from(subscribers, (subscriber) => subscriber.kind)])) {
        if (kind === undefined) continue;
        lists[KINDS.indexOf(kind)]!.push(serverPath);
        characters += serverPath.length;
      }
      if (characters < RESTORE_CHUNK_CHARACTERS) continue;
      writeSetWatches(writer, lastZxid, lists);
      lists = KINDS.map(() => []);
      characters = 0;
    }
    if (characters > 0) writeSetWatches(writer, lastZxid, lists);
  }

  /** No server reports what lasting watches missed while the client was away. */
  resyncLasting(): void {
    for (const [serverPath, { subscribers }] of this.#paths) {
      for (const subscriber of subscribers) if (isLasting(subscriber.kind)) subscriber.notify("resync", serverPath);
    }
  }

  resyncOneShots(): void {
    for (const serverPath of this.#paths.keys()) {
      this.#fire(serverPath, ["data", "exist", "children"], "resync", serverPath);
    }
  }

  end(error: Error | undefined): void {
    this.resyncOneShots();
    const remaining = [...this.#paths.values()];
    this.#paths.clear();
    for (const { subscribers } of remaining) for (const subscriber of subscribers) subscriber.end(error);
  }

  #fire(watchedPath: string, kinds: readonly WatchKind[], type: WatchEvent["type"], serverPath: string): void {
    const watched = this.#paths.get(watchedPath);
    if (watched === undefined) return;
    for (const subscriber of watched.subscribers) {
      const { kind } = subscriber;
      if (kind === undefined || !kinds.includes(kind)) continue;
      if (!isLasting(kind)) this.remove(watchedPath, subscriber, false);
      subscriber.notify(type, serverPath);
    }
  }
}

function writeSetWatches(writer: JuteWriter, lastZxid: Zxid, lists: string[][]): void {
  // Servers before 3.6 know only the form with three lists.
  const lasting = lists.slice(3).some((paths) => paths.length > 0);
  const frameAt = writer.beginFrame();
  writer.int(Xid.setWatches).int(lasting ? Op.setWatches2 : Op.setWatches);
  writer.long(lastZxid);
  for (const paths of lasting ? lists : lists.slice(0, 3)) writer.vector(paths, (_, path) => writer.string(path));
  writer.endFrame(frameAt);
}
