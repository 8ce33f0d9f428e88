import type { JuteWriter } from "@rookery/protocol";
import type { ClientSocket } from "../host.ts";
import type { WriterPool } from "./writer-pool.ts";

/** With this much unsent, no further request is taken. */
const FULL_BYTES = 256 << 10;
const EXPECTED_BYTES_MAX = 1 << 20;

/** What all of a server's outboxes hold. */
export interface OutputTotal {
  unsentBytes: number;
}

/** A connection's replies and watch events, in one order, on their way to its socket. */
export class Outbox {
  readonly #socket: ClientSocket;
  readonly #pool: WriterPool;
  readonly #total: OutputTotal;
  #countedBytes = 0;
  #expectedBytes = 0;
  #filling: JuteWriter | null = null;
  /** What the socket has not finished with. */
  #sending: JuteWriter | null = null;

  constructor(socket: ClientSocket, pool: WriterPool, total: OutputTotal) {
    this.#total = total;
    this.#socket = socket;
    this.#pool = pool;
  }

  /** Bytes not yet given to the socket. */
  get waitingBytes(): number {
    return this.#filling === null ? 0 : this.#filling.length;
  }

  get heldBytes(): number {
    return this.waitingBytes + (this.#sending === null ? 0 : this.#sending.length);
  }

  get isFull(): boolean {
    return this.waitingBytes >= FULL_BYTES;
  }

  get isBlocked(): boolean {
    return this.#sending !== null;
  }

  writer(): JuteWriter {
    this.#filling ??= this.#pool.take(this.#expectedBytes);
    return this.#filling;
  }

  send(): void {
    const writer = this.#filling;
    if (writer === null || this.#sending !== null) return;
    this.#filling = null;
    this.#expectedBytes = Math.min(writer.length, EXPECTED_BYTES_MAX);
    if (writer.length === 0 || this.#socket.write(writer.written())) this.#pool.giveBack(writer);
    else this.#sending = writer;
  }

  /** Sends what is waiting even to a socket that is blocked, just before it is closed. */
  sendLast(): void {
    if (this.#sending === null) this.send();
    else if (this.waitingBytes > 0) this.#socket.write(this.writer().written());
  }

  drained(): void {
    if (this.#sending !== null) this.#pool.giveBack(this.#sending);
    this.#sending = null;
  }

  /** Brings this outbox's share of the total up to date. */
  recount(): void {
    const { heldBytes } = this;
    this.#total.unsentBytes += heldBytes - this.#countedBytes;
    this.#countedBytes = heldBytes;
  }

  /** Drops what is waiting. */
  discard(): void {
    this.#filling = null;
    this.recount();
  }

  /** For a socket that has been closed. */
  release(): void {
    this.#sending = null;
    this.discard();
  }
}
