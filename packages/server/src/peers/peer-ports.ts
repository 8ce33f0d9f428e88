import type { Socket } from "node:net";
import type { Member } from "@rookery/election";
import { ALL_ADDRESSES, type Endpoint, formatEndpoint, remoteEndpoint } from "../sockets/addresses.ts";
import { Listener } from "../sockets/listener.ts";
import { sortByFirstByte } from "../sockets/transport.ts";
import { Admission, type AdmissionDesk } from "./admission.ts";
import type { PeerContext } from "./settings.ts";
import { listsWildcard } from "./wildcards.ts";

/** Beyond this many unfinished handshakes the oldest is dropped. A real one takes milliseconds. */
const HANDSHAKES_MAX = 256;

/** This server's election ports, or its quorum ports, and the connections there that are not trusted yet. */
export class PeerPorts {
  readonly #context: PeerContext;
  readonly #desk: AdmissionDesk;
  readonly #listeners = new Map<string, Listener>();
  readonly #admissions = new Set<Admission>();

  constructor(context: PeerContext, desk: Omit<AdmissionDesk, "finished">) {
    this.#context = context;
    this.#desk = { ...desk, finished: (admission) => this.#admissions.delete(admission) };
  }

  /** Ports that `self` no longer has are closed, but their links stay. */
  listenAs(self: Member): void {
    const wanted = new Map(this.#endpointsOf(self).map((endpoint) => [formatEndpoint(endpoint), endpoint]));
    for (const [name, listener] of this.#listeners) {
      if (wanted.delete(name)) continue;
      listener.close();
      this.#listeners.delete(name);
    }
    for (const [name, endpoint] of wanted) this.#listeners.set(name, this.#listen(name, endpoint));
  }

  close(): void {
    for (const listener of this.#listeners.values()) listener.close();
    for (const admission of this.#admissions) admission.link.close();
  }

  #endpointsOf(self: Member): Endpoint[] {
    const { listenOnAllAddresses, configured, id } = this.#context.settings;
    // A container that lists itself as a wildcard usually cannot bind the name that the others know it by.
    const all = listenOnAllAddresses || [self, configured.find((member) => member.id === id)].some(listsWildcard);
    return self.addresses.map(({ host, quorumPort, electionPort }) => ({
      host: all ? ALL_ADDRESSES : host,
      port: this.#desk.quorum ? quorumPort : electionPort,
    }));
  }

  #listen(address: string, endpoint: Endpoint): Listener {
    const { resolver, throttled } = this.#context;
    const listener = new Listener({
      endpoint,
      resolver,
      accepted: (socket) => this.#accept(socket),
      troubled: ({ message: why }) =>
        throttled.warn(
          "listenFailed",
          { address, why },
          `Cannot take peers on ${address}, and will keep trying: ${why}`,
        ),
    });
    listener.keepBinding();
    return listener;
  }

  #accept(socket: Socket): void {
    const { sockets, settings } = this.#context;
    sockets.add(socket);
    const { tls } = settings;
    const secure = (): void =>
      tls?.transport.accept(socket, (secured) => {
        sockets.handOver(socket);
        this.#admit(secured);
      });
    if (tls === null) this.#admit(socket);
    else if (tls.required) secure();
    else sortByFirstByte(socket, secure, (early) => this.#admit(socket, early));
  }

  #admit(socket: Socket, early?: Buffer): void {
    const from = remoteEndpoint(socket);
    if (from === null) return void socket.destroy();
    if (this.#admissions.size === HANDSHAKES_MAX) {
      const [oldest] = this.#admissions;
      oldest?.link.fail("too many handshakes are under way");
    }
    const admission = new Admission(this.#context, this.#desk, socket, from);
    this.#admissions.add(admission);
    if (early !== undefined) admission.link.replay(early);
  }
}
