// One socket to one server: the handshake, framing and heartbeats.
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { type ConnectionOptions, connect as connectTls } from "node:tls";
import {
  type ConnectRequest,
  type ConnectResponse,
  JuteReader,
  JuteWriter,
  MarshallingError,
  Op,
  readConnectResponse,
  viewOf,
  writeConnectRequest,
  Xid,
} from "@rookery/protocol";
import type { Address } from "./connect-string.ts";

export interface ConnectionListener {
  opened(response: ConnectResponse): void;
  /** `reader` covers the frame without its length, and is valid only during the call. */
  frame(reader: JuteReader): void;
  /** Called once. */
  closed(cause: Error): void;
}

const READ_BUFFER_BYTES = 64 * 1024;
const MAX_HANDSHAKE_BYTES = 1024;
const MAX_REPLY_BYTES = 1024 ** 3;
const HEARTBEATS_PER_TIMEOUT = 12;
const PING = new JuteWriter().int(8).int(Xid.ping).int(Op.ping).written();

/** Every connection reads into this, and is done with it before the next read. */
const readBuffer = Buffer.allocUnsafe(READ_BUFFER_BYTES);
const readView = viewOf(readBuffer);

export function dial(address: Address, tls: ConnectionOptions | undefined, onBytes: (bytes: Buffer) => void): Socket {
  const callback = (length: number): boolean => {
    onBytes(readBuffer.subarray(0, length));
    return true;
  };
  const options = { ...address, onread: { buffer: readBuffer, callback } };
  if (tls === undefined) return connectTcp(options).setNoDelay();
  const servername = isIP(address.host) ? undefined : address.host;
  return connectTls({ servername, ...tls, ...options }).setNoDelay();
}

export class Connection {
  readonly #socket: Socket;
  readonly #listener: ConnectionListener;
  readonly #reader = new JuteReader();
  /** The start of a frame that is not yet whole. */
  #partial: JuteWriter | undefined;
  #timer: NodeJS.Timeout;
  #open = false;
  #closed = false;
  #lastSentAt = 0;
  #lastAnswerAt = 0;

  constructor(
    address: Address,
    tls: ConnectionOptions | undefined,
    request: ConnectRequest,
    handshakeTimeoutMs: number,
    listener: ConnectionListener,
  ) {
    this.#listener = listener;
    this.#socket = dial(address, tls, (bytes) => this.#receive(bytes))
      .on("error", (error) => this.close(error))
      .on("close", () => this.close(new Error("the server closed the connection")));
    this.#timer = setTimeout(() => this.close(new Error("the server did not answer in time")), handshakeTimeoutMs);
    const writer = new JuteWriter();
    writeConnectRequest(writer, request);
    this.send(writer.written());
  }

  readonly send = (bytes: Buffer): void => {
    this.#lastSentAt = performance.now();
    this.#socket.write(bytes);
  };

  close(cause: Error): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#socket.destroy();
    this.#listener.closed(cause);
  }

  #receive(bytes: Buffer): void {
    try {
      const partial = this.#partial?.raw(bytes);
      const input = partial?.written() ?? bytes;
      const used = this.#readFrames(input, partial?.view ?? readView);
      if (used === input.length) this.#partial = undefined;
      else if (used > 0 || !partial) this.#partial = new JuteWriter().raw(input.subarray(used));
    } catch (error) {
      if (!(error instanceof MarshallingError)) throw error;
      this.close(error);
    }
  }

  /** Returns how many bytes the whole frames took. */
  #readFrames(bytes: Buffer, view: DataView): number {
    const now = performance.now();
    let at = 0;
    while (at + 4 <= bytes.length && !this.#closed) {
      const length = view.getUint32(at);
      if (length > (this.#open ? MAX_REPLY_BYTES : MAX_HANDSHAKE_BYTES)) {
        throw new MarshallingError(
          "the answer is not in ZooKeeper's protocol; check the port, and whether it needs TLS",
        );
      }
      // Events can keep coming from a server that no longer hears this client, and is about to expire it.
      if (at + 8 <= bytes.length && view.getInt32(at + 4) !== Xid.event) this.#lastAnswerAt = now;
      const end = at + 4 + length;
      if (end > bytes.length) break;
      const reader = this.#reader.aim(bytes, view, at + 4, end);
      if (this.#open) this.#listener.frame(reader);
      else this.#finishHandshake(readConnectResponse(reader));
      at = end;
    }
    return at;
  }

  #finishHandshake(response: ConnectResponse): void {
    const { timeoutMs } = response;
    this.#open = true;
    clearTimeout(this.#timer);
    this.#timer = setInterval(() => this.#heartbeat(timeoutMs), timeoutMs / HEARTBEATS_PER_TIMEOUT);
    this.#listener.opened(response);
  }

  // Giving up at two thirds of the timeout leaves time to find another server before the session expires.
  #heartbeat(timeoutMs: number): void {
    const now = performance.now();
    const silenceMs = Math.round(now - this.#lastAnswerAt);
    if (silenceMs >= (2 * timeoutMs) / 3) this.close(new Error(`no answer came for ${silenceMs} ms`));
    else if (now - this.#lastSentAt >= timeoutMs / 4) this.send(PING);
  }
}
