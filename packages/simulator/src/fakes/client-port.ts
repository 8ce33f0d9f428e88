import type { ClientSocket, Replica } from "@rookery/replica";
import type { World } from "../world.ts";
import type { Process } from "./process.ts";
import type { Socket } from "./socket.ts";

/** Hands an accepted connection to a replica, using every liberty that the ClientSocket contract gives a host. */
export function serveClient(world: World, process: Process, replica: Replica, socket: Socket, address: string): void {
  const { random } = world;
  const unread: Buffer[] = [];
  let paused = false;
  /** Bytes that the socket has kept rather than copied. */
  let kept: Buffer | null = null;

  function sendKept(): void {
    if (kept) socket.send(Buffer.from(kept));
    kept = null;
  }

  function deliver(): void {
    while (!paused && socket.open && unread.length > 0) {
      const bytes = unread.shift()!;
      const cut = random.chance(0.1) ? random.int(1, bytes.length) : bytes.length;
      if (cut < bytes.length) unread.unshift(bytes.subarray(cut));
      const piece = bytes.subarray(0, cut);
      connection.receive(piece);
      piece.fill(0xdd);
    }
  }

  const port: ClientSocket = {
    address,
    identities: [{ scheme: "ip", id: "10.0.1.1" }],
    write(bytes) {
      sendKept();
      kept = bytes;
      if (random.chance(0.95)) {
        sendKept();
        return true;
      }
      process.after(random.spread(0.1, 10), () => {
        sendKept();
        if (socket.open) connection.drained();
      });
      return false;
    },
    pause() {
      world.count("client paused by back-pressure");
      paused = true;
    },
    resume() {
      paused = false;
      process.after(0, deliver);
    },
    close() {
      sendKept();
      socket.close();
    },
  };
  const connection = replica.connect(port);
  socket.onClosed = () => connection.closed();
  socket.onData = (bytes) => {
    unread.push(bytes);
    deliver();
  };
}
