import { type Identity, JuteReader, type JuteWriter, MarshallingError, readConnectRequest } from "@rookery/protocol";
import type { Attachment, Client } from "@rookery/tree";
import type { ClientSocket } from "../host.ts";
import type { ClientConnection, ConnectionStatus } from "../status.ts";
import type { ClientHub } from "./client-hub.ts";
import { ConnectionStatistics } from "./connection-statistics.ts";
import { Outbox } from "./outbox.ts";
import { RequestQueue } from "./request-queue.ts";

const HANDSHAKE_BYTES_MAX = 1024;
/** The socket is paused once this much waits to be accepted. */
const UNACCEPTED_BYTES_MAX = 64 << 10;
/** Replies that could not wait, and watch events, for a client that does not read. */
const UNSENT_BYTES_MAX = 96 << 20;

const WATCH_BYTES_MAX = 256 << 20;

/** One client's connection, from handshake to close. */
export class Connection implements ClientConnection, Client {
  /** `finishing` has a last reply to send. */
  phase: "greeting" | "attaching" | "open" | "finishing" | "closed" = "greeting";
  sessionId = 0n;
  timeoutMs = 0;
  identities: readonly Identity[] = [];
  /** False until it holds an identity that the server requires. */
  isAuthorised = true;
  /** Null during the handshake and in a read-only session. */
  attachment: Attachment | null = null;
  /** Marks for the hub's lists. */
  isDirty = false;
  isTouched = false;
  readonly openedAt: number;
  heardAt: number;
  untimedReads = 0;
  watchBytes = 0;
  statistics = new ConnectionStatistics();
  readonly outbox: Outbox;
  readonly requests: RequestQueue;
  readonly #hub: ClientHub;
  readonly #socket: ClientSocket;
  #isPaused = false;
  #hasOverflowed = false;

  constructor(hub: ClientHub, socket: ClientSocket) {
    this.#hub = hub;
    this.#socket = socket;
    this.openedAt = hub.host.now();
    this.heardAt = this.openedAt;
    this.outbox = new Outbox(socket, hub.pool, hub);
    this.requests = new RequestQueue(hub, this);
    this.setIdentities(socket.identities);
  }

  get address(): string {
    return this.#socket.address;
  }

  get isOpen(): boolean {
    return this.phase === "open";
  }

  get isClosed(): boolean {
    return this.phase === "closed";
  }

  /** Whether another reply may be made. */
  get hasRoom(): boolean {
    return !this.outbox.isFull && !this.#hub.isShedding;
  }

  receive(bytes: Buffer): void {
    if (this.phase === "closed" || this.phase === "finishing") return;
    const now = this.#hub.host.now();
    this.#heard(now);
    this.requests.add(bytes, this.#hub.viewOfInput(bytes));
    if (this.phase === "greeting") this.#greet();
    this.advance(now);
  }

  drained(): void {
    this.outbox.drained();
    if (this.isClosed) return;
    const now = this.#hub.host.now();
    this.#heard(now);
    this.advance(now);
  }

  closed(): void {
    if (!this.isClosed) this.#release();
  }

  output(): JuteWriter {
    this.statistics.sent++;
    this.#hub.packetsSent++;
    if (!this.isDirty) this.#hub.markDirty(this);
    if (this.outbox.isFull) this.#checkOverflow();
    return this.outbox.writer();
  }

  writeApplied(): void {
    if (!this.isDirty) this.#hub.markDirty(this);
    this.requests.writeApplied();
  }

  /** Takes the requests that can be taken, and sends what may be sent. */
  advance(now: number): void {
    if (this.isClosed) return;
    // Whatever is written here is also sent here, so the hub need not come back for it.
    const wasDirty = this.isDirty;
    this.isDirty = true;
    do {
      if (this.isOpen) this.requests.advance(now);
    } while (this.#send(now) && this.requests.isWaitingForRoom);
    this.isDirty = wasDirty;
    if (this.untimedReads > 0) {
      this.measure("read", this.untimedReads, now);
      this.untimedReads = 0;
    }
    if (this.#hasOverflowed) this.refuse("the client does not read its replies");
    else if (this.watchBytes > WATCH_BYTES_MAX) this.refuse("the client's watches take more than 256 MiB");
    else if (this.phase === "finishing" && this.#hub.maySend(now)) this.#end();
    else if (!this.isClosed) this.#pace();
    this.outbox.recount();
    if (this.#hub.isOverBudget) this.#hub.shedUnsent();
  }

  open(sessionId: bigint, attachment: Attachment | null): void {
    this.phase = "open";
    this.sessionId = sessionId;
    this.attachment = attachment;
    if (attachment) attachment.client = this;
  }

  setIdentities(identities: readonly Identity[]): void {
    const required = this.#hub.settings.requiredAuthSchemes;
    this.identities = identities;
    this.isAuthorised = required.length === 0 || identities.some(({ scheme }) => required.includes(scheme));
  }

  countReceived(count: number): void {
    this.statistics.received += count;
    this.#hub.packetsReceived += count;
  }

  measure(kind: "read" | "write", count: number, since: number): void {
    const { host } = this.#hub;
    const now = host.now();
    this.statistics.answered(count, now - since, now);
    host.measure(kind, count, now - since);
  }

  /** Closes once the replies so far have been sent. */
  finish(why: string, fault = false): void {
    if (this.phase === "closed" || this.phase === "finishing") return;
    this.#report(why, fault);
    this.#leaveSession();
    this.phase = "finishing";
    if (!this.isDirty) this.#hub.markDirty(this);
  }

  /** Closes at once. The session lives on. */
  close(why: string, fault = false): void {
    if (this.isClosed) return;
    if (this.phase !== "finishing") this.#report(why, fault);
    this.#release();
    this.#socket.close(true);
  }

  /** Closes for bad input or a broken limit. */
  refuse(why: string): void {
    this.close(why, true);
  }

  describe(clockOffsetMs: number): ConnectionStatus {
    const { address, sessionId, timeoutMs } = this;
    const establishedMs = Math.round(this.openedAt + clockOffsetMs);
    return {
      address,
      sessionId,
      timeoutMs,
      establishedMs,
      queued: this.requests.length,
      ...this.statistics.describe(clockOffsetMs),
    };
  }

  /** The state may be in the middle of a change, so the connection is closed later. */
  #checkOverflow(): void {
    const { outbox } = this;
    outbox.recount();
    this.#hasOverflowed ||= outbox.waitingBytes > UNSENT_BYTES_MAX || (outbox.isBlocked && this.#hub.isOverBudget);
    if (this.#hasOverflowed) outbox.discard();
  }

  #heard(now: number): void {
    this.heardAt = now;
    if (!this.isTouched) this.#hub.markTouched(this);
  }

  #greet(): void {
    const frame = this.requests.takeFirstFrame(HANDSHAKE_BYTES_MAX);
    if (frame === null) return;
    this.countReceived(1);
    this.phase = "attaching";
    try {
      this.#hub.handshakes.begin(this, readConnectRequest(new JuteReader(frame)));
    } catch (error) {
      if (!(error instanceof MarshallingError)) throw error;
      this.refuse(`bad handshake: ${error.message}`);
    }
  }

  /** Returns whether it sent anything. Without a lease, output is held. */
  #send(now: number): boolean {
    const { outbox } = this;
    if (outbox.waitingBytes === 0 || outbox.isBlocked || this.#hasOverflowed || !this.#hub.maySend(now)) return false;
    this.statistics.lastZxid = this.#hub.state.zxid;
    outbox.send();
    return true;
  }

  #pace(): void {
    const isWaiting = this.requests.isStalled || this.phase !== "open";
    const shouldPause = isWaiting && this.requests.unacceptedBytes >= UNACCEPTED_BYTES_MAX;
    if (shouldPause === this.#isPaused) return;
    this.#isPaused = shouldPause;
    if (shouldPause) this.#socket.pause();
    else this.#socket.resume();
  }

  #report(why: string, fault: boolean): void {
    this.#hub.host.report({ kind: "clientClosed", address: this.address, sessionId: this.sessionId, why, fault });
  }

  #end(): void {
    this.outbox.sendLast();
    this.#release();
    this.#socket.close(false);
  }

  #release(): void {
    this.#leaveSession();
    this.phase = "closed";
    this.outbox.release();
    this.#hub.remove(this);
  }

  #leaveSession(): void {
    if (this.attachment) this.attachment.client = null;
    if (this.isOpen) this.#hub.state.dropClient(this);
    this.requests.discard();
  }
}
