import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { isWildcard } from "@rookery/election";
import type { Endpoint } from "./addresses.ts";
import type { Resolver } from "./resolver.ts";

const REBIND_MS = 250;

export interface ListenerOptions {
  readonly endpoint: Endpoint;
  readonly backlog?: number | undefined;
  readonly resolver: Resolver;
  /** The socket is paused, and stays writable after the other end has half-closed. */
  accepted(socket: Socket): void;
  /** An attempt of `keepBinding`, or an accept, has failed. */
  troubled(error: Error): void;
}

/** One listening port. Closing it leaves the connections that it accepted open. */
export class Listener {
  readonly #options: ListenerOptions;
  #server: Server | null = null;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: ListenerOptions) {
    this.#options = options;
  }

  /** Null while it is not bound. */
  get port(): number | null {
    return (this.#server?.address() as AddressInfo | null | undefined)?.port ?? null;
  }

  /** One attempt. */
  async bind(): Promise<void> {
    const { endpoint, backlog, resolver, accepted, troubled } = this.#options;
    // With no host, Node listens on IPv4 and IPv6 together, as Java does for a wildcard.
    const [host] = isWildcard(endpoint.host) ? [] : await resolver.resolve(endpoint.host);
    if (this.#closed) return;
    const server = createServer({ pauseOnConnect: true, allowHalfOpen: true, noDelay: true }, accepted);
    await once(server.listen({ host, port: endpoint.port, backlog, exclusive: true }), "listening");
    this.#server = server.on("error", troubled);
    if (this.#closed) this.close();
  }

  /** Tries without limit: a container's name may not resolve yet, or its predecessor may still hold the port. */
  keepBinding(): void {
    this.bind().catch((error: Error) => {
      if (this.#closed) return;
      this.#options.troubled(error);
      this.#retry = setTimeout(() => this.keepBinding(), REBIND_MS);
    });
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#server?.close();
    this.#server = null;
  }
}
