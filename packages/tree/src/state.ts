import { crc32 } from "node:zlib";
import { ErrorCode, EventType, type Identity, Op, type Zxid } from "@rookery/protocol";
import { ApplyRules } from "@rookery/protocol/internal";
import type { StoredAcl } from "./access/stored-acl.ts";
import type { StateListener } from "./contracts.ts";
import { mix, Span } from "./memory/bytes.ts";
import { NONE } from "./memory/rows.ts";
import { NodeStore } from "./nodes/node-store.ts";
import type { NodeTable } from "./nodes/node-table.ts";
import { CONFIG_PATH, QUOTA_PATH, SYSTEM_PATH } from "./paths.ts";
import { Quotas, quotaOfNode } from "./quotas/quotas.ts";
import type { TreeOptions } from "./records.ts";
import { RULE_SETS, type RuleSet } from "./rule-sets.ts";
import { Session, type SessionFields, SessionTable } from "./sessions.ts";
import { Stamp } from "./stamp.ts";
import { Taps } from "./taps.ts";
import { ChangeHistory } from "./watches/change-history.ts";
import { Notifier } from "./watches/notifier.ts";
import { WatchTable } from "./watches/watch-table.ts";

const FIRST_RULES_VERSION = 1;
const DEFAULT_CHUNK_BYTES = 256 << 10;
const CONFIG_VERSION = -1;
const CONFIG = Span.of(CONFIG_PATH);
const BUILT_IN_PATHS = ["/", SYSTEM_PATH, QUOTA_PATH, CONFIG_PATH];

/** The parts of a DataTree, and the changes that involve several of them. */
export class State {
  readonly hashSeed: number;
  readonly chunkBytes: number;

  // Replicated.
  readonly store: NodeStore;
  readonly nodes: NodeTable;
  readonly sessions = new SessionTable();
  readonly quotas: Quotas;
  readonly stamp = new Stamp();
  ensembleId = "";
  membership = "";
  rulesVersion = FIRST_RULES_VERSION;
  ruleSet = RULE_SETS.get(FIRST_RULES_VERSION)!;
  rules = new ApplyRules();

  // This server's own.
  readonly watches: WatchTable;
  readonly history = new ChangeHistory();
  readonly taps = new Taps();
  listener: StateListener | null = null;
  /** The nodes that every tree has. */
  builtIn: number[] = [];

  readonly #ruleSets: ReadonlyMap<number, RuleSet>;
  readonly #notifier: Notifier;
  readonly #path = new Span();
  #digested: Pick<State, "ensembleId" | "membership" | "rulesVersion" | "rules" | "digest"> | null = null;

  /** Has no nodes, not even a root. Add them, then call `open`. */
  constructor({ hashSeed, ruleSets = RULE_SETS, chunkBytes = DEFAULT_CHUNK_BYTES }: TreeOptions) {
    this.hashSeed = hashSeed;
    this.chunkBytes = chunkBytes;
    this.#ruleSets = ruleSets;
    this.store = new NodeStore(hashSeed);
    this.nodes = this.store.nodes;
    this.quotas = new Quotas(this.store);
    this.watches = new WatchTable(hashSeed);
    this.#notifier = new Notifier(this.watches, this);
  }

  get digest(): number {
    const position = mix(this.stamp.zxidHigh, this.stamp.zxidLow, 0, 0);
    return mix(this.store.digest, this.sessions.digest, this.#settingsDigest(), position) >>> 0;
  }

  /** Starts from the nodes that were added, which stand for everything up to `zxid`. */
  open(zxid: Zxid): void {
    this.builtIn = BUILT_IN_PATHS.map((path) => {
      const node = this.nodes.find(Span.of(path));
      if (node === NONE) throw new Error(`the tree has no ${path}`);
      return node;
    });
    this.stamp.zxid = zxid;
    this.history.horizon = zxid;
    this.quotas.load();
  }

  setRules(version: number, rules: ApplyRules): void {
    const ruleSet = this.#ruleSets.get(version);
    if (ruleSet === undefined) {
      throw new Error(`the data uses version ${version} of the apply rules, which this release does not know`);
    }
    this.rulesVersion = version;
    this.ruleSet = ruleSet;
    this.rules = rules;
  }

  /** Whether the identities have any of `perms`. */
  allows(acl: StoredAcl, perms: number, identities: readonly Identity[]): boolean {
    return acl.allows(perms, identities) || this.rules.skipAcl;
  }

  permits(node: number, perms: number, identities: readonly Identity[]): boolean {
    return this.allows(this.nodes.acl(node), perms, identities);
  }

  configNode(): number {
    return this.nodes.find(CONFIG);
  }

  /** For a node from `store.allocateAt`. */
  insert(node: number, path: Span): void {
    this.store.insert(node, this.stamp);
    this.#record(EventType.created, node, path);
    this.quotas.changed(path, true);
  }

  remove(node: number, path: Span): void {
    this.#record(EventType.deleted, node, path);
    this.store.remove(node, this.stamp);
    this.quotas.changed(path, true);
  }

  setData(node: number, path: Span, data: Span, version: number): void {
    const resized = this.nodes.dataBytes(node) !== data.end - data.start;
    this.store.setData(node, data, version, this.stamp);
    const acl = this.nodes.acl(node);
    this.history.add(EventType.dataChanged, this.stamp, path, acl, acl);
    this.quotas.changed(path, resized);
  }

  /** Ends a request's changes, and fires their watches. */
  commit(): void {
    this.store.commit();
    this.quotas.commit();
    this.history.commit(this.stamp, this.watches.count > 0 ? this.#notifier : null);
  }

  /** Undoes everything since `store.begin`. */
  rollBack(): void {
    this.store.rollBack();
    this.quotas.rollBack();
    this.history.rollBack();
  }

  setMembership(text: string): void {
    if (text === this.membership) return;
    this.membership = text;
    this.setData(this.configNode(), CONFIG, Span.of(text), CONFIG_VERSION);
    this.commit();
    this.observe(Op.reconfig, CONFIG, ErrorCode.Ok, 0n, []);
  }

  addSession(fields: SessionFields): Session {
    const session = new Session(fields, this.store.ephemerals.owner(fields.sessionId));
    this.sessions.add(session);
    return session;
  }

  /** `identities` are those of whoever asked for it. */
  endSession(session: Session, identities: readonly Identity[]): void {
    const { sessionId } = session;
    // Servers meet the nodes in different orders. That would show in the usage that a deleted quota leaves behind.
    const quotaNodes: number[] = [];
    for (const node of this.store.ephemerals.nodesOf(sessionId)) {
      const path = this.nodes.path(node, this.#path);
      if (quotaOfNode(path) === null) this.removeUnasked(node, path, Op.delete, sessionId, identities);
      else quotaNodes.push(node);
    }
    for (const node of quotaNodes) {
      this.removeUnasked(node, this.nodes.path(node, this.#path), Op.delete, sessionId, identities);
    }
    this.store.ephemerals.forget(sessionId);
    this.sessions.remove(session);
    this.observe(Op.closeSession, null, ErrorCode.Ok, sessionId, identities);
  }

  /** Deletes a childless node that no client asked to delete. */
  removeUnasked(node: number, path: Span, op: Op, sessionId: bigint, identities: readonly Identity[]): void {
    this.remove(node, path);
    this.commit();
    this.observe(op, path, ErrorCode.Ok, sessionId, identities);
  }

  observe(op: Op, path: Span | null, error: ErrorCode, sessionId: bigint, identities: readonly Identity[]): void {
    if (this.taps.observer === null) return;
    const { zxid, timeMs } = this.stamp;
    this.taps.observer({ op, path: path?.text() ?? "", error, zxid, timeMs, sessionId, identities });
  }

  /** Remembered, because the digest is taken after every batch. */
  #settingsDigest(): number {
    const { ensembleId, membership, rulesVersion, rules } = this;
    const known = this.#digested;
    const isSame = known?.ensembleId === ensembleId && known.membership === membership;
    if (isSame && known.rulesVersion === rulesVersion && known.rules === rules) return known.digest;
    const { enforceQuota, ttlNodes, skipAcl, extraAclSchemes, unusedContainerMs } = rules;
    const parts = [ensembleId, membership, rulesVersion, enforceQuota, ttlNodes, skipAcl, unusedContainerMs];
    const digest = crc32([...parts, ...extraAclSchemes].join());
    this.#digested = { ensembleId, membership, rulesVersion, rules, digest };
    return digest;
  }

  #record(type: EventType, node: number, path: Span): void {
    this.history.add(type, this.stamp, path, this.nodes.acl(node), this.nodes.acl(this.nodes.parent(node)));
  }
}
