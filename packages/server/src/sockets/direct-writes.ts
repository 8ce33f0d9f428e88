import { writeSync } from "node:fs";
import type { Socket } from "node:net";
import { isEncrypted } from "./direct-reads.ts";

/**
 * Gives the kernel as much of `bytes` as it takes at once, and returns how much that was. A stream write
 * builds a request object in JavaScript and in C++, which costs more than the system call. The caller has
 * nothing queued on the socket, and writes the rest through it, which also reports any error.
 */
export function writeDirectly(socket: Socket, bytes: Buffer): number {
  const fd = (socket as Socket & { _handle: { fd: number } | null })._handle?.fd ?? -1;
  if (fd < 0 || isEncrypted(socket)) return 0;
  try {
    return writeSync(fd, bytes, 0, bytes.length);
  } catch {
    return 0;
  }
}
