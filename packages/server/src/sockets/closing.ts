import type { Socket } from "node:net";

/** How long the other end has to take what was written before a close. */
const LINGER_MS = 2000;

/** The sockets that a part of the server holds, so that none outlives it. */
export class OpenSockets {
  readonly #sockets = new Set<Socket>();
  #emptied: (() => void) | null = null;

  /** Also makes its errors harmless: each is followed by "close", which is what owners act on. */
  add(socket: Socket): void {
    this.#sockets.add(socket);
    socket.on("error", ignore).on("close", () => {
      this.#sockets.delete(socket);
      if (this.#sockets.size === 0) this.#emptied?.();
    });
  }

  /** For a socket that TLS has taken over, and will close itself after its last record. */
  handOver(plain: Socket): void {
    this.#sockets.delete(plain);
  }

  /** Gives sockets that are already closing `graceMs` to finish, and destroys what is left. */
  async closeAll(graceMs: number): Promise<void> {
    if (this.#sockets.size === 0) return;
    for (const socket of this.#sockets) if (graceMs === 0 || !socket.writableEnded) socket.destroy();
    const timer = setTimeout(() => {
      for (const socket of this.#sockets) socket.destroy();
    }, graceMs);
    await new Promise<void>((resolve) => {
      this.#emptied = resolve;
    });
    clearTimeout(timer);
  }
}

/**
 * Sends what was written and then waits for the other end to close. Closing with input unread would reset
 * the connection, which can discard the last reply, so the owner must go on taking input and dropping it.
 */
export function closeAfterWrites(socket: Socket): void {
  if (socket.destroyed) return;
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  socket.once("close", () => clearTimeout(timer));
  socket.end().resume();
}

function ignore(): void {}
