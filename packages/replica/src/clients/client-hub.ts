import { JuteReader } from "@rookery/protocol";
import type { Processor } from "@rookery/replication";
import type { Attachment, DataTree } from "@rookery/tree";
import type { ClientSocket, ReplicaHost } from "../host.ts";
import type { ReplicaSettings } from "../settings.ts";
import type { ConnectionStatus } from "../status.ts";
import { Barriers } from "./barriers.ts";
import { Connection } from "./connection.ts";
import { ConnectionStatistics } from "./connection-statistics.ts";
import { Forwarder } from "./forwarder.ts";
import { Handshakes } from "./handshakes.ts";
import { WriterPool } from "./writer-pool.ts";

const HANDSHAKE_MS = 10_000;
const HOLD_MS_MAX = 3000;
/** How much of each tick one connection's searches may take. */
const SEARCH_MS_MAX = 10;
const SWEEP_INTERVAL_MS = 500;
/** Unsent output of all connections together, past which the largest holders are closed. */
const UNSENT_BYTES_MAX = 256 << 20;

/**
 * All of a server's client connections. They outlive leaders: without one, writes wait to be sent again,
 * and without a lease, output is held, for so short a time that a client learns that it is cut off before
 * its session can expire.
 */
export class ClientHub {
  readonly settings: ReplicaSettings;
  readonly host: ReplicaHost;
  readonly requestFlush: () => void;
  readonly forwarder: Forwarder;
  readonly barriers = new Barriers(this);
  readonly handshakes = new Handshakes(this);
  readonly pool = new WriterPool();
  readonly reader = new JuteReader();
  state: DataTree;
  isReadOnly = false;
  /** From closing clients for their unread replies until the next tick, by when that memory has been let go. */
  isShedding = false;
  packetsReceived = 0;
  packetsSent = 0;
  unsentBytes = 0;
  readonly #connections = new Set<Connection>();
  /** Connections with a write that waits for room in the forwarder, in order of arrival. */
  readonly #waitingToWrite = new Set<Connection>();
  readonly #searchMs = new Map<Connection, number>();
  #inputView: DataView = new DataView(new ArrayBuffer(0));
  #admitted: Connection | null = null;
  #dirty: Connection[] = [];
  #touched: Connection[] = [];
  #leaseUntil = Number.NEGATIVE_INFINITY;
  readonly #startedAt: number;
  #sweptAt: number;
  #wasServing = false;
  #isShutDown = false;

  constructor(settings: ReplicaSettings, host: ReplicaHost, state: DataTree, requestFlush: () => void) {
    this.settings = settings;
    this.host = host;
    this.state = state;
    this.requestFlush = requestFlush;
    this.forwarder = new Forwarder(settings.outstandingLimit, requestFlush);
    this.#startedAt = host.now();
    this.#sweptAt = this.#startedAt;
  }

  connect(socket: ClientSocket): Connection {
    const connection = new Connection(this, socket);
    this.#connections.add(connection);
    if (this.#isShutDown) connection.close("the server is stopping");
    return connection;
  }

  remove(connection: Connection): void {
    this.#connections.delete(connection);
    this.#waitingToWrite.delete(connection);
    if (this.#waitingToWrite.size > 0) this.requestFlush();
  }

  /** For an attachment or a barrier. Never 0. */
  randomId(): number {
    return 1 + Number(this.host.randomBytes(8).readBigUInt64BE() >> 12n);
  }

  markDirty(connection: Connection): void {
    connection.isDirty = true;
    this.#dirty.push(connection);
    this.requestFlush();
  }

  markTouched(connection: Connection): void {
    connection.isTouched = true;
    this.#touched.push(connection);
  }

  /** When the server is full, connections take turns, so that a flood delays nobody for long. */
  admitsWriteFrom(connection: Connection): boolean {
    const isItsTurn = this.#waitingToWrite.size === 0 || connection === this.#admitted;
    if (isItsTurn && !this.forwarder.isFull) return true;
    this.#waitingToWrite.add(connection);
    return false;
  }

  admitsSearchFrom(connection: Connection): boolean {
    return (this.#searchMs.get(connection) ?? 0) < SEARCH_MS_MAX;
  }

  chargeSearch(connection: Connection, durationMs: number): void {
    this.#searchMs.set(connection, (this.#searchMs.get(connection) ?? 0) + durationMs);
  }

  /** Hosts read into the same memory again and again, and a new view costs as much as a small request. */
  viewOfInput({ buffer, byteOffset }: Buffer): DataView {
    if (this.#inputView.buffer !== buffer || this.#inputView.byteOffset !== byteOffset) {
      this.#inputView = new DataView(buffer, byteOffset);
    }
    return this.#inputView;
  }

  get isOverBudget(): boolean {
    return this.unsentBytes > UNSENT_BYTES_MAX;
  }

  /** Goes some way below the budget, so that it is not needed again at once. */
  shedUnsent(): void {
    this.isShedding = true;
    for (const connection of [...this.#connections].sort((a, b) => b.outbox.heldBytes - a.outbox.heldBytes)) {
      if (this.unsentBytes <= 0.9 * UNSENT_BYTES_MAX) return;
      connection.refuse("too many replies are unread, and this client has the most");
    }
  }

  holdsLease(): boolean {
    return this.host.now() < this.#leaseUntil;
  }

  /** Whether a lease is held, or was lost so lately that an election may be about to bring the next. */
  expectsLease(): boolean {
    return this.host.now() < this.#leaseUntil + this.settings.suspectMs;
  }

  maySend(now: number): boolean {
    return now < this.#leaseUntil || this.isReadOnly;
  }

  extendLease(until: number): void {
    const now = this.host.now();
    if (until <= this.#leaseUntil || until <= now || this.#isShutDown) return;
    const wasHolding = now >= this.#leaseUntil;
    if (this.isReadOnly) this.#setReadOnly(false);
    this.#leaseUntil = until;
    if (wasHolding) this.#advanceAll();
    this.#reportServing();
  }

  revokeLease(): void {
    this.#leaseUntil = Number.NEGATIVE_INFINITY;
  }

  /** The server has caught up with a leader. */
  resume(processor: Processor): void {
    this.forwarder.useProcessor(processor);
    this.barriers.resend();
    this.handshakes.resend();
    for (const connection of this.#connections) {
      connection.requests.resend();
      // Touches that the last link swallowed are not known, so all are sent.
      if (!connection.isTouched && this.host.now() - connection.heardAt < connection.timeoutMs)
        this.markTouched(connection);
    }
    this.sendTouches();
    this.#reportServing();
  }

  suspend(): void {
    this.forwarder.useProcessor(null);
    this.#reportServing();
  }

  replaceState(state: DataTree): void {
    this.#closeAll("this server took a snapshot from the leader, so it cannot tell what the client missed");
    this.state = state;
  }

  detached({ client }: Attachment, cause: "closed" | "expired" | "superseded"): void {
    if (!(client instanceof Connection)) return;
    if (cause === "closed") client.finish("the client closed its session");
    else client.close(cause === "expired" ? "its session expired" : "its session moved to another connection");
  }

  flush(): void {
    this.barriers.flush();
    if (this.#dirty.length === 0 && this.#waitingToWrite.size === 0) return;
    const now = this.host.now();
    const dirty = this.#dirty;
    this.#dirty = [];
    for (const connection of dirty) {
      connection.isDirty = false;
      connection.advance(now);
    }
    for (const connection of this.#waitingToWrite) {
      if (this.forwarder.isFull) break;
      this.#waitingToWrite.delete(connection);
      this.#admitted = connection;
      connection.advance(now);
    }
    this.#admitted = null;
  }

  sendTouches(): void {
    const touched = this.#touched.filter((connection) => connection.attachment !== null || !connection.isClosed);
    const isSent = this.forwarder.forwardTouches(touched.flatMap(({ attachment }) => attachment?.id ?? []));
    this.#touched = isSent ? [] : touched.filter((connection) => !connection.isClosed);
    if (isSent) for (const connection of touched) connection.isTouched = false;
  }

  /** `isWhole` says that the state is one that may be shown without a quorum. */
  tick(isWhole: boolean): void {
    const now = this.host.now();
    for (const [connection, ms] of this.#searchMs)
      if (ms >= SEARCH_MS_MAX && !connection.isDirty) this.markDirty(connection);
    this.#searchMs.clear();
    if (this.isShedding) this.#advanceAll();
    this.isShedding = false;
    if (!this.maySend(now)) this.#endLongHolds(now);
    const unleasedMs = now - Math.max(this.#leaseUntil, this.#startedAt);
    if (this.settings.readOnlyMode && !this.isReadOnly && isWhole && unleasedMs > HOLD_MS_MAX) this.#setReadOnly(true);
    this.#reportServing();
    if (now - this.#sweptAt < SWEEP_INTERVAL_MS) return;
    this.#sweptAt = now;
    this.#sweep(now);
  }

  shutDown(why: string): void {
    this.forwarder.useProcessor(null);
    this.flush();
    this.#isShutDown = true;
    this.revokeLease();
    this.#closeAll(why);
  }

  describeConnections(): ConnectionStatus[] {
    const clockOffsetMs = this.host.wallClock() - this.host.now();
    return [...this.#connections].map((connection) => connection.describe(clockOffsetMs));
  }

  resetStatistics(scope: "server" | "connections"): void {
    if (scope === "connections") {
      for (const connection of this.#connections) connection.statistics = new ConnectionStatistics();
      return;
    }
    this.packetsReceived = 0;
    this.packetsSent = 0;
  }

  #advanceAll(): void {
    for (const connection of this.#connections) if (!connection.isDirty) this.markDirty(connection);
  }

  #endLongHolds(now: number): void {
    for (const connection of this.#connections) {
      if (connection.phase === "greeting") continue;
      const heldMs = now - Math.max(this.#leaseUntil, connection.openedAt);
      if (heldMs >= Math.min(HOLD_MS_MAX, connection.timeoutMs / 3))
        connection.close("this server has lost its quorum");
    }
  }

  #sweep(now: number): void {
    this.barriers.dropAbandoned();
    this.handshakes.dropClosed();
    for (const connection of this.#connections) {
      if (connection.phase === "greeting") {
        if (now - connection.openedAt > HANDSHAKE_MS) connection.refuse("no handshake within 10 s");
      } else if (this.isReadOnly) {
        if (now - connection.heardAt > connection.timeoutMs) connection.close("its session expired");
      } else if (connection.requests.length > 0 && !connection.outbox.isBlocked && !connection.isTouched) {
        // A client that waits for this server, and so may be paused, has not gone silent.
        this.markTouched(connection);
      }
    }
  }

  #setReadOnly(isReadOnly: boolean): void {
    this.#closeAll(`this server is ${isReadOnly ? "entering" : "leaving"} read-only mode`);
    this.isReadOnly = isReadOnly;
    if (isReadOnly) this.host.report({ kind: "serving", serving: false, readOnly: true });
  }

  #reportServing(): void {
    const serving = this.forwarder.isReady && this.holdsLease();
    if (serving !== this.#wasServing) this.host.report({ kind: "serving", serving, readOnly: this.isReadOnly });
    this.#wasServing = serving;
  }

  #closeAll(why: string): void {
    for (const connection of this.#connections) connection.close(why);
  }
}
