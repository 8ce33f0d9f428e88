import { minZxid, type Zxid } from "@rookery/protocol";
import type { AckEpoch, Batch } from "@rookery/protocol/internal";
import type { LogReader } from "./log-store.ts";
import type { CatchUpMethod } from "./processor.ts";
import { type QuorumLink, sendMessage } from "./quorum-link.ts";
import type { OutgoingSnapshot, ReplicatedLog } from "./replicated-log.ts";

const UNACKNOWLEDGED_BYTES_MAX = 32 << 20;
const UNACKNOWLEDGED_CHUNKS_MAX = 4;

export interface FeedOwner {
  readonly link: QuorumLink;
  /** The leader's commit point, which may be ahead of what it has applied. */
  commitPoint(): Zxid;
  started(method: CatchUpMethod, source: "memory" | "txnlog" | "state"): void;
  progressed(): void;
  fail(why: string): void;
}

/**
 * Sends one learner the leader's log. Catch-up and live traffic are the same stream: a cursor that takes
 * each batch from memory, or from disk if it has fallen behind. What is unacknowledged is bounded, so a
 * slow learner costs no memory and delays nobody.
 */
export class LearnerFeed {
  /** Whether NEWLEADER has been sent. */
  hasSentHistory = false;
  readonly #owner: FeedOwner;
  readonly #log: ReplicatedLog;
  readonly #historyEnd: Zxid;
  /** Null until the learner's log is known to end there. */
  #sent: Zxid | null = null;
  /** What the learner knows to be committed. After a delegated commit, that may be more than the leader knows. */
  #commitKnown: Zxid = 0n;
  #delegated: Zxid = 0n;
  readonly #unacknowledged: { readonly last: Zxid; readonly bytes: number }[] = [];
  #unacknowledgedBytes = 0;
  #unacknowledgedChunks = 0;
  #snapshot: OutgoingSnapshot | null = null;
  #reader: LogReader | null = null;
  #isReading = false;
  #isClosed = false;

  constructor(owner: FeedOwner, log: ReplicatedLog) {
    this.#owner = owner;
    this.#log = log;
    this.#historyEnd = log.last;
  }

  get awaitsAck(): boolean {
    return this.#unacknowledged.length > 0 || this.#unacknowledgedChunks > 0;
  }

  /** Whether the learner has been sent this much. */
  covers(zxid: Zxid): boolean {
    return this.#sent !== null && zxid <= this.#sent;
  }

  start(learner: AckEpoch, snapshotSizeFactor: number): void {
    const shared = this.#log.recent.floor(learner.lastZxid);
    if (learner.imported && (shared ?? 0n) <= learner.applied) this.#startSnapshot();
    else if (shared !== undefined) this.#startAt(shared, learner, "memory");
    else if (learner.lastZxid <= this.#log.unreadableAt) this.#startSnapshot();
    else {
      this.#openLog(learner.lastZxid, (reader) => {
        const isWorthReading = reader !== null && reader.bytes < snapshotSizeFactor * this.#log.store.snapshotBytes;
        // A learner that has applied what this log lacks must see a TRUNC and stop. A SNAP would overwrite it.
        if (reader && (isWorthReading || reader.start < learner.applied))
          this.#startAt(reader.start, learner, "txnlog");
        else this.#startSnapshot();
      });
    }
  }

  /** Lets the learner commit up to `zxid` by itself, as far as its disk has come. */
  delegateCommit(zxid: Zxid): void {
    if (zxid <= this.#delegated || zxid <= this.#commitKnown || !this.covers(zxid)) return;
    this.#delegated = zxid;
    sendMessage(this.#owner.link, { commitOnceDurable: zxid });
  }

  acknowledged(zxid: Zxid): void {
    const known = minZxid(zxid, this.#delegated);
    if (known > this.#commitKnown) this.#commitKnown = known;
    while (this.#unacknowledged.length > 0 && this.#unacknowledged[0]!.last <= zxid) {
      this.#unacknowledgedBytes -= this.#unacknowledged.shift()!.bytes;
      this.#owner.progressed();
    }
  }

  chunkAcknowledged(): void {
    if (this.#unacknowledgedChunks === 0) return;
    this.#unacknowledgedChunks--;
    this.#owner.progressed();
    this.pump();
  }

  /** Sends whatever the learner lacks and has room for. */
  pump(): void {
    if (this.#isClosed) return;
    if (this.#snapshot) this.#sendChunks(this.#snapshot);
    if (this.#sent === null || this.#unacknowledgedChunks > 0) return;
    while (this.#sent < this.#log.last && this.#unacknowledgedBytes < UNACKNOWLEDGED_BYTES_MAX && !this.#isReading) {
      const batch = this.#log.recent.after(this.#sent);
      if (batch === undefined) this.#readFromDisk(this.#sent);
      else {
        this.#reader = null;
        this.#send(batch);
      }
    }
    if (!this.hasSentHistory && this.#sent >= this.#historyEnd) {
      this.hasSentHistory = true;
      sendMessage(this.#owner.link, { newLeader: this.#sent });
    }
    const commit = minZxid(this.#owner.commitPoint(), this.#sent);
    if (commit > this.#commitKnown) {
      this.#commitKnown = commit;
      sendMessage(this.#owner.link, { commit });
    }
  }

  /** Lets the learner tell an idle link from a dead one. */
  keepAlive(): void {
    if (this.hasSentHistory) sendMessage(this.#owner.link, { commit: this.#commitKnown });
  }

  close(): void {
    this.#isClosed = true;
    this.#snapshot?.close();
  }

  #startAt(shared: Zxid, learner: AckEpoch, source: "memory" | "txnlog"): void {
    const isPrefix = shared === learner.lastZxid;
    this.#owner.started(isPrefix ? "DIFF" : "TRUNC", source);
    sendMessage(this.#owner.link, isPrefix ? { diff: shared } : { trunc: shared });
    this.#sent = shared;
    this.pump();
  }

  #startSnapshot(): void {
    this.#reader = null;
    this.#snapshot = this.#log.state.snapshot();
    this.#owner.started("SNAP", "state");
    sendMessage(this.#owner.link, { snap: this.#snapshot.zxid });
    this.pump();
  }

  #sendChunks(snapshot: OutgoingSnapshot): void {
    while (this.#snapshot && this.#unacknowledgedChunks < UNACKNOWLEDGED_CHUNKS_MAX) {
      const chunk = snapshot.next();
      this.#unacknowledgedChunks++;
      sendMessage(this.#owner.link, chunk === null ? { snapshotEnd: true } : { snapshotChunk: chunk });
      if (chunk !== null) continue;
      snapshot.close();
      this.#snapshot = null;
      this.#sent = snapshot.zxid;
    }
  }

  #send(batch: Batch): void {
    if (!this.awaitsAck) this.#owner.progressed();
    this.#owner.link.send(batch.record);
    this.#sent = batch.last;
    if (batch.committed > this.#commitKnown) this.#commitKnown = batch.committed;
    this.#unacknowledged.push({ last: batch.last, bytes: batch.record.length });
    this.#unacknowledgedBytes += batch.record.length;
  }

  #readFromDisk(from: Zxid): void {
    const gone = (): void => {
      if (from > this.#log.unreadableAt) this.#log.unreadableAt = from;
      this.#owner.fail("the part of the log that it needs is gone or damaged");
    };
    if (this.#reader === null) {
      this.#openLog(from, (reader) => (reader?.start === from ? this.pump() : gone()));
      return;
    }
    this.#isReading = true;
    this.#reader.read((batches) => {
      this.#isReading = false;
      if (this.#isClosed) return;
      if (batches[0]?.previous !== from) return gone();
      for (const batch of batches) this.#send(batch);
      this.pump();
    });
  }

  #openLog(zxid: Zxid, opened: (reader: LogReader | null) => void): void {
    this.#isReading = true;
    this.#log.store.openLog(zxid, (reader) => {
      this.#isReading = false;
      this.#reader = reader;
      if (!this.#isClosed) opened(reader);
    });
  }
}
