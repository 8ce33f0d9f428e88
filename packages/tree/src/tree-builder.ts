import { type Acl, Permission, type Zxid } from "@rookery/protocol";
import { StoredAcl } from "./access/stored-acl.ts";
import { ScratchSpan, Span } from "./memory/bytes.ts";
import { NONE } from "./memory/rows.ts";
import { Kind } from "./nodes/layout.ts";
import { addRecord, overwriteRecord } from "./nodes/node-records.ts";
import { CONFIG_PATH, lastSlash, QUOTA_PATH, SYSTEM_PATH } from "./paths.ts";
import type { ImportedSession, NodeRecord, TreeOptions } from "./records.ts";
import { State } from "./state.ts";
import { TreeView } from "./tree-view.ts";

const BUILT_IN: NodeRecord = {
  path: "/",
  data: Buffer.alloc(0),
  acl: [{ perms: Permission.all, scheme: "world", id: "anyone" }],
  kind: "persistent",
  owner: 0n,
  ttlMs: 0,
  czxid: 0n,
  mzxid: 0n,
  pzxid: 0n,
  ctime: 0,
  mtime: 0,
  version: 0,
  childrenCreated: 0,
  aversion: 0,
};

/** Makes a tree from stored nodes, taking their Stats as given. It starts with the nodes that every tree has. */
export class TreeBuilder<Tree> {
  readonly view: TreeView;
  readonly #state: State;
  readonly #wrap: (state: State) => Tree;
  readonly #sessions = new Map<bigint, ImportedSession>();
  /** Callers that pass the same array for the same list have it encoded once. */
  readonly #acls = new WeakMap<readonly Acl[], StoredAcl>();
  readonly #path = new ScratchSpan();
  readonly #name = new Span();

  constructor(options: TreeOptions, wrap: (state: State) => Tree) {
    this.#state = new State(options);
    this.#wrap = wrap;
    this.view = new TreeView(this.#state);
    addRecord(this.#state.store, NONE, Span.of(""), BUILT_IN, this.#stored(BUILT_IN.acl));
    this.put({ ...BUILT_IN, path: SYSTEM_PATH });
    this.put({ ...BUILT_IN, path: QUOTA_PATH });
    const acl = [{ perms: Permission.read, scheme: "world", id: "anyone" }];
    this.put({ ...BUILT_IN, path: CONFIG_PATH, acl, aversion: -1 });
    this.#state.open(0n);
  }

  /** An estimate of the final number of nodes saves rehashing on the way there. */
  expect(nodeCount: number): void {
    this.#state.nodes.named.index.expected = nodeCount;
  }

  /** Adds a node, or overwrites it and keeps its children. False if it has no parent. The parent's Stat stays. */
  put(record: NodeRecord): boolean {
    const { store, nodes } = this.#state;
    const path = this.#path.of(record.path);
    const slashAt = lastSlash(path);
    const parent = slashAt < path.start ? NONE : nodes.findParent(path, slashAt);
    if (parent === NONE) return false;
    const name = this.#name.aim(path.view, slashAt + 1, path.end - slashAt - 1);
    if (name.length === 0 && record.path !== "/") return false;
    const node = name.length === 0 ? parent : nodes.findChild(parent, name);
    if (node === NONE) addRecord(store, parent, name, record, this.#stored(record.acl));
    else overwriteRecord(store, node, record, this.#stored(record.acl));
    return true;
  }

  /** False if the node is missing. */
  update(path: string, changes: Partial<NodeRecord>): boolean {
    const node = this.view.node(path);
    return node !== undefined && this.put({ ...node, ...changes, path });
  }

  /** Removes a whole subtree. False if it is missing or built in. The parent's Stat stays. */
  remove(path: string): boolean {
    const node = this.#state.nodes.find(this.#path.of(path));
    if (node === NONE || this.#state.builtIn.includes(node)) return false;
    this.#removeSubtree(node);
    return true;
  }

  putSession(session: ImportedSession): void {
    this.#sessions.set(session.sessionId, session);
  }

  removeSession(sessionId: bigint): void {
    this.#sessions.delete(sessionId);
  }

  /** Drops ephemerals that have no session, and recounts quotas. Throws if an ephemeral has children. */
  finish(zxid: Zxid): Tree {
    const state = this.#state;
    const { nodes, store } = state;
    for (const sessionId of store.ephemerals.sessionIds()) {
      const owned = store.ephemerals.nodesOf(sessionId);
      const parent = owned.find((node) => nodes.childCount(node) > 0);
      if (parent !== undefined) throw new Error(`the ephemeral node ${nodes.pathText(parent)} has children`);
      if (this.#sessions.has(sessionId)) continue;
      for (const node of owned) this.#removeSubtree(node);
      store.ephemerals.forget(sessionId);
    }
    if (state.builtIn.some((node) => nodes.kind(node) !== Kind.persistent)) {
      throw new Error("a built-in node is not persistent");
    }
    let id = 0;
    for (const session of this.#sessions.values()) {
      state.addSession({ ...session, id: ++id, identities: [], nextSequence: 0 });
    }
    state.open(zxid);
    state.quotas.recount();
    return this.#wrap(state);
  }

  #stored(entries: readonly Acl[]): StoredAcl {
    let acl = this.#acls.get(entries);
    if (acl === undefined) {
      acl = this.#state.nodes.acls.shared(new StoredAcl(entries));
      this.#acls.set(entries, acl);
    }
    return acl;
  }

  #removeSubtree(top: number): void {
    const { nodes, store } = this.#state;
    const subtree = [top];
    for (const node of subtree) for (const child of nodes.children(node)) subtree.push(child);
    for (const node of subtree.reverse()) {
      store.unlink(node);
      store.free(node);
    }
  }
}
