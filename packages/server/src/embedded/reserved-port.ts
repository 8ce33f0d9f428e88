import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** A free port that is kept from other programs while its server is down. Whoever connects is reset. */
export class ReservedPort {
  number = 0;
  readonly #listener = createServer((socket) => socket.resetAndDestroy());

  async hold(): Promise<this> {
    await once(this.#listener.listen(this.number, LOOPBACK), "listening");
    this.number = (this.#listener.address() as AddressInfo).port;
    return this;
  }

  async release(): Promise<void> {
    if (this.#listener.listening) await once(this.#listener.close(), "close");
  }
}
