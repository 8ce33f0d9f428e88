import { assert, type Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import { CommittedLog } from "./committed-log.ts";
import { DigestHistory, describeDivergence, type StateDigest } from "./digest-history.ts";
import type { Epochs, LogStore, Recovered, SnapshotWriter } from "./log-store.ts";
import type { Memberships } from "./memberships.ts";

/** What the log is applied to. Entries and snapshot chunks are opaque here. */
export interface StateMachine {
  readonly digest: number;
  readonly ensembleId: string;
  readonly membership: string;
  readonly rulesVersion: number;
  apply(batch: Batch): void;
  snapshot(): OutgoingSnapshot;
}

export interface OutgoingSnapshot {
  readonly zxid: Zxid;
  next(): Buffer | null;
  close(): void;
}

/** `add` and `finish` throw on chunks that make no sense. */
export interface IncomingSnapshot<State> {
  add(chunk: Buffer): void;
  finish(): State;
}

/** The state and log as they were found at start. */
export interface RestoredLog<State> extends Recovered {
  readonly state: State;
  readonly recent: CommittedLog;
  readonly digests: DigestHistory;
}

export interface LogOwner<State> {
  readonly store: LogStore;
  readonly memberships: Memberships;
  readonly commitLogCount: number;
  now(): number;
  loadSnapshot(zxid: Zxid): IncomingSnapshot<State>;
  logged(): void;
  /** Called in the middle of a processor's step, so the owner acts on it later. */
  membershipChanged(): void;
  stateReplaced(): void;
  halt(why: string): void;
}

/** One server's log, in memory and on disk, and the state that it builds. It outlives roles; only it applies entries. */
export class ReplicatedLog<State extends StateMachine = StateMachine> {
  readonly store: LogStore;
  readonly memberships: Memberships;
  state: State;
  recent: CommittedLog;
  digests: DigestHistory;
  /** As they are on disk. */
  epochs: Epochs;
  durable: Zxid;
  unsyncedBytes = 0;
  /** The latest point from which the txnlog could not be read on. A learner that is not past it needs a SNAP. */
  unreadableAt: Zxid = -1n;
  /** True while the store swaps in a leader's snapshot. */
  isInstalling = false;
  readonly #owner: LogOwner<State>;
  readonly #unsynced: Batch[] = [];
  #diskProgressAt = 0;
  #hasDiverged = false;

  constructor(owner: LogOwner<State>, restored: RestoredLog<State>) {
    this.#owner = owner;
    this.store = owner.store;
    this.memberships = owner.memberships;
    this.state = restored.state;
    this.recent = restored.recent;
    this.digests = restored.digests;
    this.epochs = restored.epochs;
    for (const batch of restored.tail) this.recent.append(batch);
    this.durable = this.last;
    this.memberships.update(this.state.membership, restored.tail);
  }

  get last(): Zxid {
    return this.recent.last;
  }

  /** Also the last zxid applied. */
  get committed(): Zxid {
    return this.recent.max;
  }

  /** How long the disk has owed an answer. */
  get diskStallMs(): number {
    return this.#unsynced.length === 0 ? 0 : this.#owner.now() - this.#diskProgressAt;
  }

  append(batch: Batch): void {
    this.recent.append(batch);
    if (this.#unsynced.push(batch) === 1) this.#diskProgressAt = this.#owner.now();
    this.unsyncedBytes += batch.record.length;
    this.store.append(batch, this.#appended);
    if (batch.membership !== null) this.#updateMemberships();
  }

  /** Applies the batches that end at or before `zxid`. */
  commit(zxid: Zxid): void {
    while (!this.#hasDiverged) {
      const batch = this.recent.commitNext(zxid);
      if (batch === undefined) break;
      this.state.apply(batch);
      this.digests.record(batch.last, this.state.digest);
      if (batch.membership !== null) this.#updateMemberships();
      if (batch.checkpoint) this.verify(batch.checkpoint);
    }
    this.recent.trim(this.durable);
  }

  /** Halts if the state differed from a digest that a quorum agreed on. */
  verify(agreed: StateDigest): void {
    if (this.digests.matches(agreed) !== false) return;
    this.#hasDiverged = true;
    this.#owner.halt(describeDivergence(agreed.zxid));
  }

  /** Drops the batches that end after `zxid`. They were never applied, so the state needs no reload. */
  truncate(zxid: Zxid): void {
    assert(this.#unsynced.length === 0, "the disk has settled before a role starts");
    this.recent.truncate(zxid);
    this.durable = this.last;
    this.store.truncate(this.last, () => {});
    this.#updateMemberships();
  }

  /** `done` runs once these epochs, and everything appended before, are durable. */
  saveEpochs(epochs: Epochs, done: () => void): void {
    this.store.saveEpochs(epochs, () => {
      this.epochs = epochs;
      done();
    });
  }

  loadSnapshot(zxid: Zxid): IncomingSnapshot<State> {
    return this.#owner.loadSnapshot(zxid);
  }

  /** Replaces the log and the state, on disk and then in memory. */
  install(zxid: Zxid, state: State, writer: SnapshotWriter, done: () => void): void {
    this.isInstalling = true;
    writer.install(() => {
      this.isInstalling = false;
      this.state = state;
      this.recent = new CommittedLog(zxid, this.#owner.commitLogCount);
      this.digests = new DigestHistory();
      this.digests.record(zxid, state.digest);
      this.durable = zxid;
      this.#updateMemberships();
      this.#owner.stateReplaced();
      done();
    });
  }

  readonly #appended = (): void => {
    const batch = this.#unsynced.shift()!;
    this.unsyncedBytes -= batch.record.length;
    this.durable = batch.last;
    if (this.#unsynced.length > 0) this.#diskProgressAt = this.#owner.now();
    else this.recent.trim(this.durable);
    this.#owner.logged();
  };

  #updateMemberships(): void {
    this.memberships.update(this.state.membership, this.recent.tail);
    this.#owner.membershipChanged();
  }
}
