import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { LOOPBACK, type Reachable } from "../src/index.ts";

interface Trap {
  readonly ops: readonly number[];
  readonly loses: "request" | "reply";
  readonly sprung: () => void;
}

/** Stands between clients and one server, and breaks their connections at chosen moments. */
export class Relay {
  /** The opcode of every request that passed. */
  readonly ops: number[] = [];
  readonly #listener = createServer((client) => this.#accept(client));
  readonly #sockets = new Set<Socket>();
  readonly #server: Reachable;
  readonly #traps: Trap[] = [];
  #mode: "open" | "blocked" | "silent" = "open";

  private constructor(server: Reachable) {
    this.#server = server;
  }

  static async to(server: Reachable): Promise<Relay> {
    const relay = new Relay(server);
    await once(relay.#listener.listen(0, LOOPBACK), "listening");
    return relay;
  }

  get address(): string {
    return `${LOOPBACK}:${(this.#listener.address() as AddressInfo).port}`;
  }

  /**
   * Cuts the connection at the next request with one of these opcodes: before the server gets it, or once the
   * server has answered it with success. Traps spring in the order that they were set.
   */
  lose(loses: Trap["loses"], ...ops: number[]): Promise<void> {
    return new Promise((sprung) => this.#traps.push({ ops, loses, sprung }));
  }

  /** Cuts all connections and turns new ones away. */
  block(): void {
    this.#mode = "blocked";
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Keeps connections open, but passes nothing on. */
  silence(): void {
    this.#mode = "silent";
  }

  open(): void {
    this.#mode = "open";
  }

  close(): void {
    this.block();
    this.#listener.close();
  }

  #accept(client: Socket): void {
    if (this.#mode === "blocked") {
      client.destroy();
      return;
    }
    const server = connect(this.#server.port, this.#server.host);
    const cut = (): void => {
      client.destroy();
      server.destroy();
    };
    for (const socket of [client, server]) {
      this.#sockets.add(socket.setNoDelay());
      socket.on("error", cut).on("close", () => this.#sockets.delete(socket));
    }
    client.on("close", cut);
    server.on("close", () => client.end());
    const trappedXids = new Set<number>();
    const spring = (): void => {
      cut();
      this.#traps.shift()?.sprung();
    };
    this.#forward(client, server, (frame) => {
      const op = frame.readInt32BE(8);
      const [trap] = this.#traps;
      if (trap?.ops.includes(op) && trap.loses === "request") return spring();
      if (trap?.ops.includes(op)) trappedXids.add(frame.readInt32BE(4));
      this.ops.push(op);
    });
    this.#forward(server, client, (frame) => {
      if (trappedXids.has(frame.readInt32BE(4)) && frame.readInt32BE(16) === 0) spring();
    });
  }

  /** `inspect` sees each frame after the handshake, before it is passed on. */
  #forward(from: Socket, to: Socket, inspect: (frame: Buffer) => void): void {
    let pending = Buffer.alloc(0);
    let frames = 0;
    from.on("data", (bytes: Buffer) => {
      if (this.#mode === "silent") return;
      pending = Buffer.concat([pending, bytes]);
      while (!to.destroyed && pending.length >= 4 && pending.length >= 4 + pending.readInt32BE()) {
        const frame = pending.subarray(0, 4 + pending.readInt32BE());
        pending = pending.subarray(frame.length);
        if (frames++ > 0) inspect(frame);
        if (!to.destroyed) to.write(frame);
      }
    });
  }
}
