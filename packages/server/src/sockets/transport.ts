// What the rest of the server knows of TLS, whose code is loaded only when it is configured.
import type { Socket } from "node:net";
import type { TLSSocket } from "node:tls";

export interface SecureTransport {
  /** Calls `secured` if the handshake passes in time, and otherwise closes the socket. */
  accept(socket: Socket, secured: (socket: TLSSocket) => void): void;
  /** Emits "secureConnect" once the other end has shown a trusted certificate for `host`. */
  connect(socket: Socket, host: string): TLSSocket;
  /** Whether the socket's trusted certificate is good for one of `hosts`; null if it showed none. */
  vouchesFor(socket: TLSSocket, hosts: readonly string[]): boolean | null;
  /** The subject of the socket's trusted certificate, as Java prints it. */
  subjectOf(socket: TLSSocket): string | null;
  /** Reads the stores again whenever their files change, until `close`. */
  watch(): void;
  close(): void;
}

/** As the first byte of a length, it would announce a frame of 369 MB. */
const TLS_HANDSHAKE_RECORD = 0x16;
const FIRST_BYTE_LIMIT_MS = 10_000;

/** For a port that takes both kinds of connection. `plain` is handed the bytes that were read to tell them apart. */
export function sortByFirstByte(socket: Socket, secure: () => void, plain: (early: Buffer) => void): void {
  const giveUp = (): void => void socket.destroy();
  socket.setTimeout(FIRST_BYTE_LIMIT_MS, giveUp).once("end", giveUp);
  socket.once("data", (early: Buffer) => {
    socket.setTimeout(0, giveUp).off("end", giveUp).pause();
    if (early[0] !== TLS_HANDSHAKE_RECORD) return plain(early);
    socket.unshift(early);
    secure();
  });
  socket.resume();
}
