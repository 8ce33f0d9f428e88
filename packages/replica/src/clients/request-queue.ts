import { ErrorCode, type JuteWriter, Xid } from "@rookery/protocol";
import { sequenceAfter } from "@rookery/protocol/internal";
import type { ClientHub } from "./client-hub.ts";
import type { Connection } from "./connection.ts";
import { ExclusiveRequests, type Substitute } from "./exclusive-requests.ts";
import { BLOCK_BYTES } from "./forwarder.ts";
import { kindOf, RequestKind } from "./request-kind.ts";

const XID_AT = 4;
const OP_AT = 8;
const BODY_AT = 12;
const WRITES_MAX = 8192;
const ACCEPTED_BYTES_MAX = 8 << 20;
// A read between two writes cannot wait for the client to take its reply, so only so many are let in.
const QUEUED_REPLY_BYTES = 8 << 20;
/** Lets in 80 reads, whose replies a connection can hold even if each turns out to be a megabyte. */
const REPLY_BYTES_GUESS = Math.ceil(QUEUED_REPLY_BYTES / 80);

/**
 * Keeps one connection's requests in order. Those not yet answered stay as the client's bytes:
 *
 *     answered | accepted: forwarded writes and the reads behind them | not yet accepted
 *              ^ head                                                 ^ scanned
 *
 * A read is evaluated as soon as the write before it is applied, which is before the next one is.
 */
export class RequestQueue {
  /** Whether a whole request waits to be accepted. */
  isStalled = false;
  readonly #hub: ClientHub;
  readonly #connection: Connection;
  #inbox: JuteWriter | null = null;
  #expectedBytes = 0;
  #head = 0;
  #scanned = 0;
  #writes = 0;
  #reads = 0;
  #writeBytes = 0;
  /** The number of the oldest unanswered write. */
  #sequence = 0;
  #largestReply = REPLY_BYTES_GUESS;
  #exclusives: ExclusiveRequests | null = null;
  #substitute: Substitute | null = null;
  // One write at a time is timed, and stands for those answered since the last.
  #writesUntilTimed = 0;
  #timedFrom = 0;
  #untimedWrites = 0;

  constructor(hub: ClientHub, connection: Connection) {
    this.#hub = hub;
    this.#connection = connection;
  }

  get length(): number {
    return this.#writes + this.#reads + (this.#substitute ? 1 : 0);
  }

  /** Whether `advance` might get further once the outbox has room. */
  get isWaitingForRoom(): boolean {
    return this.isStalled || (this.#writes === 0 && this.#reads > 0);
  }

  get unacceptedBytes(): number {
    return this.#inbox === null ? 0 : this.#inbox.length - this.#scanned;
  }

  /** Keeps a copy of whatever it cannot answer at once. */
  add(bytes: Buffer, view: DataView): void {
    const answered =
      this.#inbox === null && this.#connection.isOpen ? this.#answerReads(bytes, view, 0, bytes.length) : 0;
    if (answered === bytes.length) return;
    this.#inbox ??= this.#hub.pool.take(Math.max(bytes.length - answered, this.#expectedBytes));
    const inbox = this.#inbox;
    if (this.#head >= inbox.length - this.#head && this.#head > 0) {
      inbox.bytes.copyWithin(0, this.#head, inbox.length);
      inbox.length -= this.#head;
      this.#scanned -= this.#head;
      this.#head = 0;
    }
    inbox.copy(view, answered, bytes.length - answered);
  }

  /** The connect request, once all of it is here. */
  takeFirstFrame(maxBytes: number): Buffer | null {
    const inbox = this.#inbox;
    if (inbox === null || inbox.length < 4) return null;
    const length = inbox.view.getInt32(0);
    if (length < 0 || length > maxBytes) this.#connection.refuse(`a handshake cannot be ${length} bytes long`);
    if (this.#connection.isClosed || inbox.length < 4 + length) return null;
    this.#head = 4 + length;
    this.#scanned = this.#head;
    return inbox.bytes.subarray(4, this.#head);
  }

  /** Answers and forwards as much as the limits allow. */
  advance(now: number): void {
    const inbox = this.#inbox;
    if (inbox === null) return;
    this.isStalled = false;
    if (this.#writes === 0 && this.#reads > 0) this.#answerQueuedReads(inbox);
    while (this.#connection.isOpen && this.#acceptNext(inbox, now));
    if (this.#head < inbox.length || this.#inbox === null) return;
    this.#inbox = null;
    this.#expectedBytes = Math.min(inbox.length, BLOCK_BYTES);
    this.#head = 0;
    this.#scanned = 0;
    this.#largestReply = Math.max(this.#largestReply >> 1, REPLY_BYTES_GUESS);
    this.#hub.pool.giveBack(inbox);
  }

  writeApplied(): void {
    this.#sequence = sequenceAfter(this.#sequence, 1);
    if (this.#substitute !== null) {
      const substitute = this.#substitute;
      this.#substitute = null;
      substitute.applied?.();
      return;
    }
    const inbox = this.#inbox!;
    const size = 4 + inbox.view.getInt32(this.#head);
    const { forwarder } = this.#hub;
    this.#head += size;
    this.#writes--;
    this.#writeBytes -= size;
    forwarder.outstanding--;
    forwarder.outstandingBytes -= size;
    this.#untimedWrites++;
    if (--this.#writesUntilTimed === 0) {
      this.#connection.measure("write", this.#untimedWrites, this.#timedFrom);
      this.#untimedWrites = 0;
    }
    if (this.#head < this.#scanned) this.#answerQueuedReads(inbox);
  }

  /** Forwards every unanswered write again, after a catch-up. */
  resend(): void {
    const attachment = this.#connection.attachment?.id;
    if (attachment === undefined) return;
    this.#substitute?.forward(attachment, this.#sequence);
    if (this.#writes === 0) return;
    const { view } = this.#inbox!;
    let sequence = this.#sequence;
    for (let at = this.#head, end = at; at < this.#scanned; at = end) {
      end = at + 4 + view.getInt32(at);
      if (kindOf(view.getInt32(at + OP_AT)) !== RequestKind.write) continue;
      this.#hub.forwarder.forwardRequests(attachment, sequence, 1, view, at, end);
      sequence = sequenceAfter(sequence, 1);
    }
  }

  /** The inbox is not pooled again, since a caller further up may still be reading it. */
  discard(): void {
    this.#hub.forwarder.outstanding -= this.#writes;
    this.#hub.forwarder.outstandingBytes -= this.#writeBytes;
    this.#inbox = null;
    this.#substitute = null;
    this.#head = 0;
    this.#scanned = 0;
    this.#writes = 0;
    this.#reads = 0;
    this.#writeBytes = 0;
  }

  /** The fast path, with nothing in flight. Returns where the reads end. */
  #answerReads(bytes: Buffer, view: DataView, start: number, limit: number): number {
    const connection = this.#connection;
    if (this.#substitute !== null || !connection.isAuthorised) return start;
    const { maxRequestBytes } = this.#hub.settings;
    let at = start;
    let count = 0;
    while (at + BODY_AT <= limit) {
      const length = view.getInt32(at);
      const end = at + 4 + length;
      if (length < 8 || length > maxRequestBytes || end > limit) break;
      if (kindOf(view.getInt32(at + OP_AT)) !== RequestKind.read || !connection.hasRoom) break;
      this.#read(bytes, view, at, end);
      at = end;
      count++;
    }
    if (count > 0) connection.countReceived(count);
    return at;
  }

  #read(bytes: Buffer, view: DataView, at: number, end: number): void {
    const { state, reader } = this.#hub;
    const connection = this.#connection;
    const { statistics } = connection;
    statistics.lastXid = view.getInt32(at + XID_AT);
    statistics.lastOp = view.getInt32(at + OP_AT);
    connection.untimedReads++;
    state.read(connection, statistics.lastXid, statistics.lastOp, reader.aim(bytes, view, at + BODY_AT, end));
  }

  #answerQueuedReads({ bytes, view }: JuteWriter): void {
    const { outbox } = this.#connection;
    while (this.#head < this.#scanned) {
      const at = this.#head;
      const end = at + 4 + view.getInt32(at);
      const kind = kindOf(view.getInt32(at + OP_AT));
      if (kind === RequestKind.write) return;
      if (kind === RequestKind.read) {
        // With no write behind it, a read can wait for the client.
        if (this.#writes === 0 && !this.#connection.hasRoom) return;
        const before = outbox.waitingBytes;
        this.#reads--;
        this.#read(bytes, view, at, end);
        this.#largestReply = Math.max(this.#largestReply, outbox.waitingBytes - before);
      }
      this.#head = end;
    }
  }

  /** Returns whether it got anywhere. */
  #acceptNext(inbox: JuteWriter, now: number): boolean {
    const connection = this.#connection;
    const { bytes, view } = inbox;
    if (this.#head === this.#scanned) {
      this.#head = this.#answerReads(bytes, view, this.#head, inbox.length);
      this.#scanned = this.#head;
    }
    const at = this.#scanned;
    if (inbox.length - at < 4) return false;
    const length = view.getInt32(at);
    const { maxRequestBytes } = this.#hub.settings;
    if (length < 8 || length > 2 * maxRequestBytes) {
      connection.refuse(`a request cannot be ${length} bytes long: jute.maxbuffer is ${maxRequestBytes}`);
      return false;
    }
    const end = at + 4 + length;
    if (end > inbox.length) return false;
    const kind = this.#kindAt(view, at);
    this.isStalled = !this.#mayAccept(kind);
    if (this.isStalled) return false;
    if (kind === RequestKind.write) {
      this.#acceptWrites(inbox, now);
      return true;
    }
    const isFirst = this.#head === at;
    if (isFirst && kind === RequestKind.read) return true;
    connection.countReceived(1);
    this.#scanned = end;
    if (isFirst) this.#head = end;
    if (kind === RequestKind.read) this.#reads++;
    else if (kind === RequestKind.ping) this.#answerPing();
    else if (kind === RequestKind.search) this.#answerSearch(inbox, at, end);
    else this.#acceptExclusive(inbox, at, end);
    return true;
  }

  #kindAt(view: DataView, at: number): RequestKind {
    const { isAuthorised, attachment } = this.#connection;
    if (view.getInt32(at) > this.#hub.settings.maxRequestBytes) return RequestKind.exclusive;
    const kind = kindOf(view.getInt32(at + OP_AT));
    if (kind === RequestKind.ping) return kind;
    return isAuthorised && (attachment !== null || kind !== RequestKind.write) ? kind : RequestKind.exclusive;
  }

  #mayAccept(kind: RequestKind): boolean {
    if (!this.#connection.hasRoom) return false;
    if (kind === RequestKind.ping) return this.#scanned - this.#head < ACCEPTED_BYTES_MAX;
    const hasDeferredReads = this.#writes === 0 && this.#reads > 0;
    if (this.#substitute !== null || hasDeferredReads) return false;
    if (kind === RequestKind.exclusive) return this.#head === this.#scanned;
    if (kind === RequestKind.search)
      return this.#head === this.#scanned && this.#hub.admitsSearchFrom(this.#connection);
    if (this.#scanned - this.#head >= ACCEPTED_BYTES_MAX) return false;
    if (kind === RequestKind.read) return this.#reads * this.#largestReply < QUEUED_REPLY_BYTES;
    if (this.#writes >= WRITES_MAX) return false;
    return this.#hub.admitsWriteFrom(this.#connection);
  }

  /** Forwards a series of adjacent writes in one copy. */
  #acceptWrites({ view, length: limit }: JuteWriter, now: number): void {
    const { forwarder, settings } = this.#hub;
    const start = this.#scanned;
    const countMax = Math.max(1, settings.outstandingLimit - forwarder.outstanding);
    let last = start;
    let end = start + 4 + view.getInt32(start);
    let count = 1;
    while (count < countMax && end - start < BLOCK_BYTES && end + BODY_AT <= limit) {
      const length = view.getInt32(end);
      if (length < 8 || length > settings.maxRequestBytes || end + 4 + length > limit) break;
      if (kindOf(view.getInt32(end + OP_AT)) !== RequestKind.write) break;
      last = end;
      end += 4 + length;
      count++;
    }
    const connection = this.#connection;
    const sequence = sequenceAfter(this.#sequence, this.#writes);
    connection.countReceived(count);
    connection.statistics.lastXid = view.getInt32(last + XID_AT);
    connection.statistics.lastOp = view.getInt32(last + OP_AT);
    this.#scanned = end;
    this.#writes += count;
    this.#writeBytes += end - start;
    forwarder.outstanding += count;
    forwarder.outstandingBytes += end - start;
    if (this.#writesUntilTimed <= 0) {
      this.#writesUntilTimed = this.#writes;
      this.#timedFrom = now;
    }
    forwarder.forwardRequests(connection.attachment!.id, sequence, count, view, start, end);
  }

  #answerSearch({ bytes, view }: JuteWriter, at: number, end: number): void {
    const { host } = this.#hub;
    const began = host.now();
    this.#read(bytes, view, at, end);
    this.#hub.chargeSearch(this.#connection, host.now() - began);
  }

  #answerPing(): void {
    const out = this.#connection.output();
    out.endFrame(this.#hub.state.beginReply(out, Xid.ping, ErrorCode.Ok));
  }

  #acceptExclusive({ bytes, view }: JuteWriter, at: number, end: number): void {
    this.#exclusives ??= new ExclusiveRequests(this.#hub, this.#connection);
    const body = this.#hub.reader.aim(bytes, view, at + BODY_AT, end);
    this.#substitute = this.#exclusives.handle(view.getInt32(at + XID_AT), view.getInt32(at + OP_AT), body);
    this.resend();
  }
}
