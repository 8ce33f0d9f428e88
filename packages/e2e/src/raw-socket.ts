import { connect, type Socket } from "node:net";
import type { Endpoint } from "./session.ts";

/** A connection that sends `bytes`, reads whatever comes, and leaves the closing to the server. */
export function sendRaw({ host, port }: Endpoint, bytes: Buffer | string): { socket: Socket; closed: Promise<void> } {
  // A reset is one of the ways to be closed.
  const socket = connect({ host, port, noDelay: true }).on("error", () => {});
  socket.resume().write(bytes);
  return { socket, closed: new Promise((resolve) => socket.on("close", () => resolve())) };
}
