import type { Socket } from "node:net";
import type { Identity } from "@rookery/protocol";
import type { ClientConnection, ClientSocket } from "@rookery/replica";
import { closeAfterWrites } from "../sockets/closing.ts";
import { isEncrypted, SHARED_BUFFER, sharedBytes, withDirectReads } from "../sockets/direct-reads.ts";
import { writeDirectly } from "../sockets/direct-writes.ts";

const WORD_BYTES = 4;

/** What all the connections of one server share. Nothing here throws. */
export interface ClientDesk {
  /** How long a connection may take over its first four bytes. After them, the replica keeps the time. */
  readonly openingLimitMs: number;
  /** False if it is no four-letter word. Otherwise the socket is answered and closed. */
  answerWord(word: string, socket: Socket, address: string): boolean;
  /** Calls `link.attach`, unless the server is stopping. */
  connect(link: ClientLink): void;
  receive(connection: ClientConnection, bytes: Buffer): void;
  drained(connection: ClientConnection): void;
  closed(connection: ClientConnection): void;
}

/** One client's socket. Every request and reply passes through here, so plain TCP bypasses Node's streams. */
export class ClientLink implements ClientSocket {
  readonly address: string;
  readonly identities: readonly Identity[];
  readonly socket: Socket;
  readonly #desk: ClientDesk;
  readonly #encrypted: boolean;
  #connection: ClientConnection | null = null;
  /** The bytes so far, until there are enough to tell a word from a length. */
  #opening: Buffer | null = Buffer.alloc(0);
  #openingTimer: NodeJS.Timeout | undefined;
  #unfinishedWrites = 0;

  constructor(desk: ClientDesk, accepted: Socket, address: string, identities: readonly Identity[]) {
    this.#desk = desk;
    this.address = address;
    this.identities = identities;
    this.#encrypted = isEncrypted(accepted);
    this.socket = this.#encrypted
      ? accepted.on("data", (bytes: Buffer) => this.receive(bytes))
      : withDirectReads(accepted, {
          buffer: SHARED_BUFFER,
          callback: (length) => {
            this.receive(sharedBytes(length));
            return true;
          },
        });
    this.socket.on("end", () => this.#ended()).on("close", () => this.#closed());
    this.#openingTimer = setTimeout(() => this.socket.destroy(), desk.openingLimitMs);
  }

  attach(connection: ClientConnection): void {
    if (!this.socket.writableEnded) this.#connection = connection;
  }

  receive(bytes: Buffer): void {
    if (this.#connection !== null) this.#desk.receive(this.#connection, bytes);
    else if (this.#opening !== null) this.#open(Buffer.concat([this.#opening, bytes]));
  }

  write(bytes: Buffer): boolean {
    if (!this.socket.writable) return true;
    const taken = this.#unfinishedWrites === 0 ? writeDirectly(this.socket, bytes) : 0;
    if (taken === bytes.length) return true;
    this.#unfinishedWrites++;
    this.socket.write(bytes.subarray(taken), this.#written);
    return false;
  }

  pause(): void {
    if (this.#connection !== null) this.socket.pause();
  }

  resume(): void {
    this.socket.resume();
  }

  close(dropsUnsent: boolean): void {
    this.#connection = null;
    if (dropsUnsent && this.#unfinishedWrites > 0) this.socket.destroy();
    else closeAfterWrites(this.socket);
  }

  readonly #written = (error?: Error | null): void => {
    this.#unfinishedWrites--;
    if (error) this.socket.destroy();
    else if (this.#connection !== null) this.#desk.drained(this.#connection);
  };

  #open(bytes: Buffer): void {
    this.#opening = bytes;
    if (bytes.length < WORD_BYTES) return;
    this.#endOpening();
    if (this.#desk.answerWord(bytes.toString("latin1", 0, WORD_BYTES), this.socket, this.address)) return;
    this.#desk.connect(this);
    this.receive(bytes);
  }

  #endOpening(): void {
    clearTimeout(this.#openingTimer);
    this.#openingTimer = undefined;
    this.#opening = null;
  }

  /** A half-close ends a session's connection, but whoever sent a word is still waiting for the answer. */
  #ended(): void {
    if (this.#connection !== null || this.#opening !== null) this.socket.destroy();
  }

  #closed(): void {
    const connection = this.#connection;
    this.#connection = null;
    this.#endOpening();
    if (connection !== null) this.#desk.closed(connection);
  }
}
