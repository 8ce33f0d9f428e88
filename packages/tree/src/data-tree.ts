// The replicated state: nodes, ACLs, quotas and sessions, with this server's watches beside them.
//
// The log holds requests, not their effects, so applying is deterministic and never fails: an outcome depends on
// the log alone, never on a hash seed, a row number or the order of siblings.
import {
  type ErrorCode,
  type Identity,
  type JuteReader,
  type JuteWriter,
  Permission,
  type Zxid,
} from "@rookery/protocol";
import type { ApplyRules, Batch } from "@rookery/protocol/internal";
import type { Attachment, Client, SnapshotLoader, SnapshotSource, StateListener } from "./contracts.ts";
import type { ChangeObserver, PathSampler, Reseed, TreeOptions } from "./records.ts";
import { BatchApplier } from "./requests/batch-applier.ts";
import { ClientReads } from "./requests/client-reads.ts";
import { SnapshotReader } from "./snapshots/snapshot-reader.ts";
import { SnapshotWriter } from "./snapshots/snapshot-writer.ts";
import type { State } from "./state.ts";
import { TreeBuilder } from "./tree-builder.ts";
import { TreeView } from "./tree-view.ts";

export class DataTree {
  readonly view: TreeView;
  readonly #state: State;
  readonly #applier: BatchApplier;
  readonly #reads: ClientReads;

  private constructor(state: State) {
    this.#state = state;
    this.#applier = new BatchApplier(state);
    this.#reads = new ClientReads(state);
    this.view = new TreeView(state);
  }

  static empty(options: TreeOptions): DataTree {
    return DataTree.builder(options).finish(0n);
  }

  static loader(zxid: Zxid, options: TreeOptions): SnapshotLoader<DataTree> {
    const reader = new SnapshotReader(zxid, options);
    return { add: (chunk) => reader.add(chunk), finish: () => new DataTree(reader.finish()) };
  }

  static builder(options: TreeOptions): TreeBuilder<DataTree> {
    return new TreeBuilder(options, (state) => new DataTree(state));
  }

  get listener(): StateListener | null {
    return this.#state.listener;
  }

  set listener(listener: StateListener | null) {
    this.#state.listener = listener;
  }

  /** Hears of every write as it is applied, failed ones too. */
  get observer(): ChangeObserver | null {
    return this.#state.taps.observer;
  }

  set observer(observer: ChangeObserver | null) {
    this.#state.taps.observer = observer;
  }

  /** Hears the path of about one in 16 writes and local reads. */
  get sampler(): PathSampler | null {
    return this.#state.taps.sampler;
  }

  set sampler(sampler: PathSampler | null) {
    this.#state.taps.sampler = sampler;
  }

  /** The zxid of the last entry applied. */
  get zxid(): Zxid {
    return this.#state.stamp.zxid;
  }

  /** 32 bits, equal on all servers at equal zxids, also after loading a snapshot. */
  get digest(): number {
    return this.#state.digest;
  }

  /** Empty until an OpenEpoch has been applied. */
  get ensembleId(): string {
    return this.#state.ensembleId;
  }

  get rulesVersion(): number {
    return this.#state.rulesVersion;
  }

  get rules(): ApplyRules {
    return this.#state.rules;
  }

  /** The last `Batch.membership`, or empty. */
  get membership(): string {
    return this.#state.membership;
  }

  /** A client that has seen this zxid is told of everything that its persistent watches missed. */
  get historyHorizon(): Zxid {
    return this.#state.history.horizon;
  }

  /** Deterministic. Throws only for a rules version that it does not know, before applying anything under it. */
  apply(batch: Batch): void {
    this.#applier.apply(batch);
  }

  /**
   * Answers a request that changes no replicated state: exists, getData, getAcl, getChildren, getChildren2,
   * multiRead, getEphemerals, getAllChildrenNumber, whoAmI and the five watch requests. Keeps nothing of `body`.
   */
  read(client: Client, xid: number, op: number, body: JuteReader): void {
    this.#reads.answer(client, xid, op, body);
  }

  /** Writes a reply header that carries the current zxid, and returns what to pass to `out.endFrame`. */
  beginReply(out: JuteWriter, xid: number, error: ErrorCode): number {
    return this.#state.stamp.beginReply(out, xid, error);
  }

  /** Removes the client's watches. */
  dropClient(client: Client): void {
    this.#state.watches.drop(client);
  }

  attachment(id: number): Attachment | undefined {
    return this.#state.sessions.byAttachment.get(id);
  }

  attachmentOfSession(sessionId: bigint): Attachment | undefined {
    return this.#state.sessions.bySessionId.get(sessionId);
  }

  attachments(): Iterable<Attachment> {
    return this.#state.sessions.byAttachment.values();
  }

  /** Whether these identities may write /zookeeper/config. */
  mayReconfigure(identities: readonly Identity[]): boolean {
    return this.#state.permits(this.#state.configNode(), Permission.write, identities);
  }

  /** Up to `limit` container and TTL nodes that are due for deletion. */
  reapable(timeMs: number, limit: number): string[] {
    const { store, nodes, rules } = this.#state;
    return store.reapQueue.due(timeMs, rules.unusedContainerMs, limit).map((node) => nodes.pathText(node));
  }

  snapshot(): SnapshotSource {
    return new SnapshotWriter(this.#state);
  }

  /** Makes this the first state of a new ensemble. Every session ends, so that no lock can have two holders. */
  reseed({ zxid, timeMs, ensembleId, membership }: Reseed): void {
    const state = this.#state;
    state.stamp.zxid = zxid;
    state.stamp.timeMs = timeMs;
    for (const session of state.sessions.byAttachment.values()) state.endSession(session, []);
    state.setMembership(membership);
    state.ensembleId = ensembleId;
    state.history.horizon = zxid;
  }
}
