// Reading without streams: the kernel fills memory that we choose, and nothing is allocated per read.
import { type OnReadOpts, Socket, type SocketConstructorOpts } from "node:net";
import type { TLSSocket } from "node:tls";

/** Shared by every socket in the process, so a reader must be done with it when it returns. */
export const SHARED_BUFFER: Buffer = Buffer.allocUnsafeSlow(256 * 1024);

const CACHED_VIEWS = 2048;
const views = new Array<Buffer | undefined>(CACHED_VIEWS).fill(undefined);

/** The first `length` bytes of the shared buffer. Making a view costs as much as decoding a small request. */
export function sharedBytes(length: number): Buffer {
  if (length >= CACHED_VIEWS) return SHARED_BUFFER.subarray(0, length);
  views[length] ??= SHARED_BUFFER.subarray(0, length);
  return views[length];
}

export function isEncrypted(socket: Socket): socket is TLSSocket {
  return "encrypted" in socket;
}

/**
 * Moves a plain connection to a new Socket that reads through `onread`, an option that Node takes only at
 * construction and does not offer for accepted connections. The old Socket is destroyed and emits "close".
 */
export function withDirectReads(socket: Socket, onread: OnReadOpts): Socket {
  const owner = socket as Socket & { _handle: unknown };
  const handle = owner._handle;
  owner._handle = null;
  socket.destroy();
  return new Socket({ handle, onread, allowHalfOpen: true } as SocketConstructorOpts);
}
