import type { Socket } from "node:net";
import type { Identity } from "@rookery/protocol";
import { certificateIdentities } from "../auth/authenticator.ts";
import type { Settings } from "../config/index.ts";
import { OperatorError } from "../guard.ts";
import type { ThrottledLog } from "../logging/throttled-log.ts";
import { ALL_ADDRESSES, type Endpoint, formatEndpoint, remoteEndpoint } from "../sockets/addresses.ts";
import { OpenSockets } from "../sockets/closing.ts";
import { Listener } from "../sockets/listener.ts";
import type { Resolver } from "../sockets/resolver.ts";
import { type SecureTransport, sortByFirstByte } from "../sockets/transport.ts";
import { type ClientDesk, ClientLink } from "./client-link.ts";
import { ConnectionLimits } from "./connection-limits.ts";

/** Thousands of clients reconnect at once when another server stops. The kernel caps it at `somaxconn`. */
const DEFAULT_BACKLOG = 16_384;

export interface ClientPortsParts {
  readonly settings: Settings;
  readonly tls: SecureTransport | null;
  readonly desk: ClientDesk;
  readonly resolver: Resolver;
  readonly throttled: ThrottledLog;
  rejected(): void;
}

/** `clientPort` and `secureClientPort`. */
export class ClientPorts {
  readonly #parts: ClientPortsParts;
  readonly #limits: ConnectionLimits;
  readonly #sockets = new OpenSockets();
  #plain: Listener | null = null;
  #secure: Listener | null = null;
  #listening = true;

  constructor(parts: ClientPortsParts) {
    this.#parts = parts;
    this.#limits = new ConnectionLimits(parts.settings.maxClientCnxns, parts.settings.maxCnxns);
  }

  get plainPort(): number | null {
    return this.#plain?.port ?? null;
  }

  get securePort(): number | null {
    return this.#secure?.port ?? null;
  }

  get connectionCount(): number {
    return this.#limits.total;
  }

  /** Throws OperatorError. */
  async listen(): Promise<void> {
    const { settings } = this.#parts;
    for (const key of ["clientPort", "secureClientPort"] as const) {
      const port = settings[key];
      if (port === null) continue;
      const endpoint = { host: settings[`${key}Address`] ?? ALL_ADDRESSES, port };
      const listener = this.#listener(endpoint, key === "secureClientPort");
      if (key === "clientPort") this.#plain = listener;
      else this.#secure = listener;
      await listener.bind().catch((cause: Error) => {
        throw new OperatorError(`${key}: cannot listen on ${formatEndpoint(endpoint)}: ${cause.message}`, { cause });
      });
    }
  }

  /** After a reconfig. Clients of the old port stay connected. */
  movePlainPort(endpoint: Endpoint): void {
    if (!this.#listening) return;
    this.#plain?.close();
    this.#plain = this.#listener(endpoint, false);
    this.#plain.keepBinding();
  }

  stopListening(): void {
    this.#listening = false;
    this.#plain?.close();
    this.#secure?.close();
  }

  /** Replies already written have `graceMs` to leave. */
  close(graceMs: number): Promise<void> {
    this.stopListening();
    return this.#sockets.closeAll(graceMs);
  }

  #listener(endpoint: Endpoint, secure: boolean): Listener {
    const { settings, resolver, throttled } = this.#parts;
    const address = formatEndpoint(endpoint);
    return new Listener({
      endpoint,
      resolver,
      backlog: settings.clientPortListenBacklog > 0 ? settings.clientPortListenBacklog : DEFAULT_BACKLOG,
      accepted: (socket) => this.#accept(socket, secure),
      troubled: ({ message: why }) =>
        throttled.warn("listenFailed", { address, why }, `Cannot take clients on ${address} for now: ${why}`),
    });
  }

  #accept(socket: Socket, secure: boolean): void {
    const from = remoteEndpoint(socket);
    if (from === null || !this.#makeRoom(from.host)) return void socket.destroy();
    const release = (): void => this.#limits.release(from.host);
    if (!secure && !this.#parts.settings["client.portUnification"]) {
      this.#serve(socket, from, []).socket.on("close", release);
      return;
    }
    this.#sockets.add(socket.on("close", release));
    if (secure) this.#serveOverTls(socket, from);
    else this.#serveEitherWay(socket, from, release);
  }

  #serveEitherWay(socket: Socket, from: Endpoint, release: () => void): void {
    sortByFirstByte(
      socket,
      () => this.#serveOverTls(socket, from),
      (early) => {
        // The link reads through a new Socket, and this one closes.
        const link = this.#serve(socket.off("close", release), from, []);
        link.socket.on("close", release);
        link.receive(early);
      },
    );
  }

  #makeRoom(host: string): boolean {
    const why = this.#limits.take(host);
    if (why === null) return true;
    this.#parts.rejected();
    this.#parts.throttled.warn("clientRejected", { host, why }, `Turned away a connection from ${host}: ${why}`);
    return false;
  }

  #serveOverTls(socket: Socket, from: Endpoint): void {
    const { tls, settings } = this.#parts;
    tls?.accept(socket, (secured) => {
      const subject = tls.subjectOf(secured);
      this.#sockets.handOver(socket);
      this.#serve(secured, from, subject === null ? [] : certificateIdentities(subject, settings));
    });
  }

  #serve(socket: Socket, from: Endpoint, proved: readonly Identity[]): ClientLink {
    const identities = [{ scheme: "ip", id: from.host }, ...proved];
    const link = new ClientLink(this.#parts.desk, socket, formatEndpoint(from), identities);
    this.#sockets.add(link.socket);
    return link;
  }
}
