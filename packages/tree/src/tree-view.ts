import { type Identity, Permission } from "@rookery/protocol";
import type { Client } from "./contracts.ts";
import { Span } from "./memory/bytes.ts";
import { NONE } from "./memory/rows.ts";
import { Kind, ROOT } from "./nodes/layout.ts";
import { describeNode } from "./nodes/node-records.ts";
import { childPath } from "./paths.ts";
import type {
  ChildPage,
  ChildQuery,
  NodeInfo,
  QuotaUsage,
  SubtreeSize,
  TreeStatistics,
  WatchedPath,
  WatcherInfo,
} from "./records.ts";
import type { State } from "./state.ts";
import { WatchKind } from "./watches/watch-table.ts";

const ROWS_PER_STEP = 20_000;

/** Keeps the first `limit` of the items it is offered, sorting only now and then. */
class Leaders<Item> {
  readonly #limit: number;
  readonly #compare: (a: Item, b: Item) => number;
  readonly #items: Item[] = [];
  #worst: Item | undefined;

  constructor(limit: number, compare: (a: Item, b: Item) => number) {
    this.#limit = limit;
    this.#compare = compare;
  }

  wants(item: Item): boolean {
    return this.#worst === undefined || this.#compare(item, this.#worst) < 0;
  }

  add(item: Item): void {
    if (this.#items.push(item) > 2 * this.#limit) this.#worst = this.sorted().at(-1);
  }

  sorted(): Item[] {
    this.#items.sort(this.#compare).splice(this.#limit);
    return this.#items;
  }
}

/** Looks at the state on behalf of operators and tools. Only the methods that take identities obey ACLs. */
export class TreeView {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  node(path: string): NodeInfo | undefined {
    const node = this.#find(path);
    return node === NONE ? undefined : describeNode(this.#state.nodes, node, path);
  }

  /** False for a missing node. Any one of the bits in `perms` is enough. */
  permits(path: string, perms: number, identities: readonly Identity[]): boolean {
    const node = this.#find(path);
    return node !== NONE && this.#state.permits(node, perms, identities);
  }

  /** A whole subtree, parents first and siblings in no set order. The tree must not change meanwhile. */
  *nodes(path = "/"): Generator<NodeInfo> {
    const { nodes } = this.#state;
    const top = this.#find(path);
    if (top === NONE) return;
    yield describeNode(nodes, top, path);
    const name = new Span();
    const levels = [{ parent: top, path, child: nodes.firstChild(top) }];
    for (let level = levels.at(-1); level !== undefined; level = levels.at(-1)) {
      const { child } = level;
      if (child === NONE) {
        levels.pop();
        continue;
      }
      level.child = nodes.nextChild(level.parent, child);
      const info = describeNode(nodes, child, childPath(level.path, nodes.name(child, name).text()));
      if (info.stat.numChildren > 0) levels.push({ parent: child, path: info.path, child: nodes.firstChild(child) });
      yield info;
    }
  }

  /** One page of a node's children. It yields after each short step, and the tree may change between steps. */
  *children(path: string, { after = "", contains = "", limit }: ChildQuery): Generator<void, ChildPage> {
    const { nodes } = this.#state;
    const [lowest, part, name] = [Span.of(after), Span.of(contains), new Span()];
    const page = new Leaders<Span>(limit, (a, b) => a.compare(b));
    let matches = 0;
    yield* this.#visitChildren(this.#find(path), (child) => {
      if (!nodes.name(child, name).includes(part)) return;
      matches++;
      if (name.compare(lowest) > 0 && page.wants(name)) page.add(Span.of(name.copy()));
    });
    // A child that was deleted and created again between steps is met twice.
    return { names: [...new Set(page.sorted().map((each) => each.text()))], matches };
  }

  /**
   * The parents with the most nodes below them, the root aside, among those that the identities can reach by listing
   * and can list. It yields after each short step, and the tree may change between steps.
   */
  *largestSubtrees(limit: number, identities: readonly Identity[]): Generator<void, SubtreeSize[]> {
    const { nodes } = this.#state;
    const largest = new Leaders<SubtreeSize>(limit, (a, b) => b.nodes - a.nodes);
    for (let node = ROOT + 1; node < nodes.rows.limit; node++) {
      if (node % ROWS_PER_STEP === 0) yield;
      if (nodes.childCount(node) === 0) continue;
      const size = { path: "", nodes: nodes.subtreeNodes(node), bytes: nodes.subtreeBytes(node) };
      if (largest.wants(size) && this.#canListDownTo(node, identities)) {
        largest.add({ ...size, path: nodes.pathText(node) });
      }
    }
    return largest.sorted();
  }

  /** Takes constant time. */
  statistics(): TreeStatistics {
    const { nodes, store, sessions, watches } = this.#state;
    const dataBytes = nodes.subtreeBytes(ROOT);
    const topics = watches.topicsByKind.reduce((sum, count) => sum + count);
    return {
      nodes: nodes.rows.count,
      ephemerals: store.countsByKind[Kind.ephemeral]!,
      ttlNodes: store.countsByKind[Kind.ttl]!,
      sessions: sessions.byAttachment.size,
      acls: nodes.acls.size,
      dataBytes,
      approximateDataSize: store.pathBytes + dataBytes,
      memoryBytes: nodes.named.memoryBytes + nodes.details.memoryBytes + watches.memoryBytes,
      watches: watches.count,
      childWatches: watches.watchesByKind[WatchKind.children]!,
      watchedPaths: topics - watches.topicsByKind[WatchKind.children]!,
      watchingConnections: watches.watchingClients,
    };
  }

  quotas(): QuotaUsage[] {
    return this.#state.quotas.usage();
  }

  ephemeralCount(sessionId: bigint): number {
    return this.#state.store.ephemerals.countOf(sessionId);
  }

  /** The tree may change while this is read, and so for the watches below. */
  *ephemerals(sessionId: bigint): Generator<string> {
    const { nodes, store } = this.#state;
    for (const node of store.ephemerals.nodesOf(sessionId)) {
      if (nodes.kind(node) === Kind.ephemeral && nodes.sessionId(node) === sessionId) yield nodes.pathText(node);
    }
  }

  watcher(client: Client): WatcherInfo {
    return this.#state.watches.describeWatcher(client);
  }

  watchers(): Iterable<WatcherInfo> {
    return this.#state.watches.watchers();
  }

  watchedPaths(): Iterable<WatchedPath> {
    return this.#state.watches.paths();
  }

  #find(path: string): number {
    return path === "" ? NONE : this.#state.nodes.find(Span.of(path));
  }

  *#visitChildren(parent: number, visit: (child: number) => void): Generator<void> {
    const { nodes } = this.#state;
    if (nodes.childCount(parent) <= ROWS_PER_STEP) return nodes.children(parent).forEach(visit);
    // A place among siblings may be gone after a step, and a place among the rows cannot.
    const czxid = nodes.czxid(parent);
    for (let node = ROOT + 1; node < nodes.rows.limit; node++) {
      if (node % ROWS_PER_STEP === 0) {
        yield;
        if (!nodes.exists(parent) || nodes.czxid(parent) !== czxid) return;
      }
      if (nodes.exists(node) && nodes.parent(node) === parent) visit(node);
    }
  }

  #canListDownTo(node: number, identities: readonly Identity[]): boolean {
    for (let above = node; above !== NONE; above = this.#state.nodes.parent(above)) {
      if (!this.#state.permits(above, Permission.read, identities)) return false;
    }
    return true;
  }
}
