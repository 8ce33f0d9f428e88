// A quota on /app is the node /zookeeper/quota/app/zookeeper_limits, and its usage is shown in zookeeper_stats beside
// it. Usage is read from the subtree sizes that the store keeps anyway, so it cannot drift from a recount.
import { ErrorCode, NO_LIMIT, StatsTrack } from "@rookery/protocol";
import type { StateListener } from "../contracts.ts";
import { ScratchSpan, Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import type { NodeStore } from "../nodes/node-store.ts";
import { parentPath, QUOTA_PATH, SLASH, SYSTEM_PATH } from "../paths.ts";
import type { QuotaUsage } from "../records.ts";
import { PathTrie } from "./path-trie.ts";

const LIMITS_NAME = "/zookeeper_limits";
const STATS_NAME = "/zookeeper_stats";
const QUOTA_PREFIX = Span.of(`${QUOTA_PATH}/`);

/** The three paths that make a quota. */
class QuotaPaths {
  readonly path: string;
  readonly limited: Span;
  readonly stats: Span;
  readonly limits: Span;

  constructor(path: string) {
    this.path = path;
    this.limited = Span.of(path);
    this.stats = Span.of(QUOTA_PATH + path + STATS_NAME);
    this.limits = Span.of(QUOTA_PATH + path + LIMITS_NAME);
  }
}

interface Quota {
  readonly paths: QuotaPaths;
  readonly limits: StatsTrack;
}

/** The quota that a limits or stats node belongs to. Null for any other path. */
export function quotaOfNode(nodePath: Span): QuotaPaths | null {
  // Every write comes here, and one byte rules out nearly all.
  const { view, start, length } = nodePath;
  if (length < QUOTA_PREFIX.length || view.getUint8(start + QUOTA_PATH.length) !== SLASH) return null;
  return nodePath.startsWith(QUOTA_PREFIX) ? quotaOfNodeText(nodePath.text()) : null;
}

function quotaOfNodeText(text: string): QuotaPaths | null {
  if (!text.endsWith(LIMITS_NAME) && !text.endsWith(STATS_NAME)) return null;
  const path = parentPath(text).slice(QUOTA_PATH.length);
  // The root and /zookeeper take no quota: its stats would count themselves.
  return path === "" || `${path}/`.startsWith(`${SYSTEM_PATH}/`) ? null : new QuotaPaths(path);
}

export class Quotas {
  readonly #store: NodeStore;
  readonly #trie = new PathTrie<Quota>();
  /** The quotas whose nodes the current request has changed. */
  readonly #edited: QuotaPaths[] = [];
  readonly #span = new Span();
  readonly #statsText = new ScratchSpan();
  #any = false;

  constructor(store: NodeStore) {
    this.#store = store;
  }

  /** Reads all quotas from the tree, and returns those that have either node. */
  load(): QuotaPaths[] {
    const { nodes } = this.#store;
    const found: QuotaPaths[] = [];
    const below = [nodes.find(Span.of(QUOTA_PATH))];
    for (const node of below) {
      for (const child of nodes.children(node)) below.push(child);
      const paths = quotaOfNode(nodes.path(node, this.#span));
      if (paths !== null) found.push(paths);
    }
    this.#trie.clear();
    this.#any = false;
    for (const paths of found) this.#readLimits(paths);
    return found;
  }

  /** For a tree whose stats nodes were written elsewhere. */
  recount(): void {
    for (const paths of this.load()) this.#showUsage(paths);
  }

  usage(): QuotaUsage[] {
    return Array.from(this.#trie.values(), ({ paths, limits }) => {
      const { count, bytes } = this.#usageOf(paths);
      return { path: paths.path, limits, count, bytes };
    });
  }

  /** Whether a change at `path` fits every quota above it. Soft limits only report. */
  check(path: Span, nodes: number, bytes: number, listener: StateListener | null): ErrorCode {
    if (!this.#any || (nodes === 0 && bytes === 0)) return ErrorCode.Ok;
    for (let quota = this.#trie.longestPrefix(path.text()); quota !== undefined; quota = this.#enclosing(quota)) {
      const { paths, limits } = quota;
      const usage = this.#usageOf(paths);
      const byCount = nodes === 0 ? null : exceeded(usage.count + nodes, limits.count, limits.countHard);
      if (byCount !== null) listener?.quotaExceeded(paths.path, "count", byCount);
      if (byCount === "hard") return ErrorCode.QuotaExceeded;
      const byBytes = bytes === 0 ? null : exceeded(usage.bytes + bytes, limits.bytes, limits.bytesHard);
      if (byBytes !== null) listener?.quotaExceeded(paths.path, "bytes", byBytes);
      if (byBytes === "hard") return ErrorCode.QuotaExceeded;
    }
    return ErrorCode.Ok;
  }

  /** Call after a node was created, deleted or given data. */
  changed(path: Span, resized: boolean): void {
    const paths = quotaOfNode(path);
    if (paths !== null) {
      this.#edited.push(paths);
      this.#readLimits(paths);
      this.#showUsage(paths);
    } else if (this.#any && resized) {
      for (let quota = this.#trie.longestPrefix(path.text()); quota !== undefined; quota = this.#enclosing(quota)) {
        this.#showUsage(quota.paths);
      }
    }
  }

  commit(): void {
    if (this.#edited.length > 0) this.#edited.length = 0;
  }

  /** Call after the store has rolled back. */
  rollBack(): void {
    for (const paths of this.#edited.splice(0)) this.#readLimits(paths);
  }

  #enclosing(quota: Quota): Quota | undefined {
    return this.#trie.longestPrefix(parentPath(quota.paths.path));
  }

  #readLimits(paths: QuotaPaths): void {
    const { nodes } = this.#store;
    const node = nodes.find(paths.limits);
    if (node === NONE) this.#trie.delete(paths.path);
    else {
      // Only an import can bring limits that cannot be read.
      const limits = StatsTrack.parse(nodes.data(node, this.#span).text()) ?? new StatsTrack(NO_LIMIT, NO_LIMIT);
      this.#trie.add(paths.path, { paths, limits });
    }
    this.#any = !this.#trie.isEmpty;
  }

  #usageOf(paths: QuotaPaths): StatsTrack {
    const { nodes } = this.#store;
    const node = nodes.find(paths.limited);
    return node === NONE ? new StatsTrack(0, 0) : new StatsTrack(nodes.subtreeNodes(node), nodes.subtreeBytes(node));
  }

  /** As in ZooKeeper, this moves no version and fires no watch. */
  #showUsage(paths: QuotaPaths): void {
    const { nodes } = this.#store;
    const node = nodes.find(paths.stats);
    if (node === NONE) return;
    this.#store.setData(node, this.#statsText.of(this.#usageOf(paths).toString()), nodes.version(node), null);
  }
}

/** A hard limit hides the soft one. */
function exceeded(usage: number, soft: number, hard: number): "soft" | "hard" | null {
  if (hard !== NO_LIMIT) return usage > hard ? "hard" : null;
  return soft !== NO_LIMIT && usage > soft ? "soft" : null;
}
