import { formatMembership, type Membership, type ServerId } from "@rookery/election";
import { makeZxid, type Zxid } from "@rookery/protocol";
import { BlockWriter, encodeBatch, type OpenEpoch } from "@rookery/protocol/internal";
import type { StateDigest } from "./digest-history.ts";
import type { LeaderContext } from "./processor.ts";

const PROPOSAL_BYTES_MAX = 1 << 20;
const UNSYNCED_BYTES_MAX = 64 << 20;

interface Submission {
  readonly origin: ServerId;
  block: Buffer;
  readonly count: number;
}

/** Packs what has arrived into proposals, gives them zxids and logs them. The origins bound its queue. */
export class Proposer {
  /** The leader's commit point, which it announces before it applies. */
  commitPoint: Zxid;
  /** When the commit point last moved, or last had nowhere to go. */
  commitProgressAt: number;
  /** Set while a reconfig drains the pipeline. */
  isHeld = false;
  /** Set when the leader is stepping down. */
  isClosed = false;
  isOutOfZxids = false;
  /** An agreed digest for the next proposal to carry into the log. */
  checkpoint: StateDigest | null = null;
  readonly sizes = { last: -1, min: -1, max: -1 };
  /** For each origin, the end of the last proposal that holds its writes. */
  readonly lastProposed = new Map<ServerId, Zxid>();
  readonly #context: LeaderContext;
  #queue: Submission[] = [];
  readonly #uncommitted: { readonly last: Zxid; readonly count: number; readonly proposedAt: number }[] = [];
  #epoch = 0;
  #counter = 0;

  constructor(context: LeaderContext) {
    this.#context = context;
    this.commitPoint = context.log.committed;
    this.commitProgressAt = context.now();
  }

  get isDrained(): boolean {
    return this.#context.log.committed === this.#context.log.last;
  }

  /** Whether this server's own disk is so far behind that nothing more is proposed. */
  get awaitsDisk(): boolean {
    return this.#context.log.unsyncedBytes >= UNSYNCED_BYTES_MAX;
  }

  /** Proposes the epoch's first entry, with the text for /zookeeper/config if that is to be set. */
  open(epoch: number, openEpoch: OpenEpoch.$Properties, membership: (zxid: Zxid) => string | null): void {
    this.#epoch = epoch;
    const block = new BlockWriter();
    block.addSystemEntry({ openEpoch });
    this.#propose([block.take()], 1, membership(this.#nextZxid()));
  }

  enqueue(origin: ServerId, block: Buffer, count: number): void {
    this.#queue.push({ origin, block, count });
  }

  /** As `enqueue`, for memory that the caller will overwrite. */
  enqueueBorrowed(origin: ServerId, block: Buffer, count: number): void {
    this.enqueue(origin, block, count);
    this.proposeQueued();
    const waiting = this.#queue.at(-1);
    if (waiting) waiting.block = Buffer.from(block);
  }

  /** What an origin sent over a link that has ended must never be proposed: it sends it again. */
  dropFrom(origin: ServerId): void {
    this.#queue = this.#queue.filter((submission) => submission.origin !== origin);
  }

  proposeQueued(): void {
    while (this.#queue.length > 0 && this.#mayPropose()) {
      const blocks: Buffer[] = [];
      let count = 0;
      let bytes = 0;
      for (const { block, count: entries } of this.#queue) {
        if (bytes > 0 && bytes + block.length > PROPOSAL_BYTES_MAX) break;
        blocks.push(block);
        count += entries;
        bytes += block.length;
      }
      if (!this.#propose(blocks, count, null)) return;
      for (const { origin } of this.#queue.splice(0, blocks.length))
        this.lastProposed.set(origin, this.#context.log.last);
    }
  }

  proposeMembership(block: Buffer, membership: Membership): void {
    if (!this.isClosed) this.#propose([block], 1, formatMembership({ ...membership, version: this.#nextZxid() }));
  }

  commit(zxid: Zxid): void {
    const now = this.#context.now();
    this.commitPoint = zxid;
    this.commitProgressAt = now;
    while (this.#uncommitted.length > 0 && this.#uncommitted[0]!.last <= zxid) {
      const { count, proposedAt } = this.#uncommitted.shift()!;
      this.#context.measureCommit(count, now - proposedAt);
    }
  }

  #mayPropose(): boolean {
    const awaitsMembership = this.#context.log.memberships.pending.length > 0;
    return !(this.isHeld || this.isClosed || this.isOutOfZxids || this.awaitsDisk || awaitsMembership);
  }

  #nextZxid(): Zxid {
    return makeZxid(this.#epoch, this.#counter + 1);
  }

  #propose(blocks: Buffer[], count: number, membership: string | null): boolean {
    const { log, settings } = this.#context;
    this.isOutOfZxids ||= this.#counter + count > settings.counterLimit;
    if (this.isOutOfZxids) return false;
    const proposedAt = this.#context.now();
    if (this.commitPoint === log.last) this.commitProgressAt = proposedAt;
    const batch = encodeBatch({
      previous: log.last,
      first: this.#nextZxid(),
      count,
      committed: this.commitPoint,
      timeMs: this.#context.wallClock(),
      blocks,
      membership,
      checkpoint: this.checkpoint,
    });
    this.#counter += count;
    this.checkpoint = null;
    this.#measure(batch.record.length);
    this.#uncommitted.push({ last: batch.last, count, proposedAt });
    log.append(batch);
    return true;
  }

  #measure(bytes: number): void {
    const { sizes } = this;
    sizes.last = bytes;
    sizes.min = sizes.min < 0 ? bytes : Math.min(sizes.min, bytes);
    sizes.max = Math.max(sizes.max, bytes);
  }
}
