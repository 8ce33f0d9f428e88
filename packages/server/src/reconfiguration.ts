// What a committed reconfig means for this process: other ports, and configuration files that say so.
import { isWildcard, type Member, type Membership } from "@rookery/election";
import type { Logger } from "pino";
import type { ClientPorts } from "./clients/client-ports.ts";
import type { Config } from "./config/index.ts";
import { saveMembership } from "./dynamic-config.ts";
import type { Network } from "./peers/network.ts";
import { ALL_ADDRESSES, type Endpoint, formatEndpoint } from "./sockets/addresses.ts";

export class Reconfiguration {
  readonly #config: Config;
  readonly #logger: Logger;
  readonly #network: Network;
  readonly #clients: ClientPorts;
  #clientEndpoint: Endpoint | null;
  #saved: Promise<void> = Promise.resolve();

  constructor(config: Config, logger: Logger, network: Network, clients: ClientPorts) {
    const { clientPort, clientPortAddress } = config.settings;
    this.#config = config;
    this.#logger = logger;
    this.#network = network;
    this.#clients = clients;
    this.#clientEndpoint = clientPort === null ? null : { host: clientPortAddress ?? ALL_ADDRESSES, port: clientPort };
  }

  /** Settles once the files are up to date. */
  get saved(): Promise<void> {
    return this.#saved;
  }

  committed(membership: Membership): void {
    const self = membership.members.find(({ id }) => id === this.#config.serverId);
    if (self === undefined) return;
    this.#network.listenAs(self);
    if (self.client !== null) this.#moveClientPort(self.client);
    const members = membership.members.map((member) => this.#network.asKnown(member));
    this.#saved = this.#saved.then(() => this.#save({ ...membership, members }, self));
  }

  #moveClientPort({ host, port }: Endpoint): void {
    // A wildcard in the line never widens what `clientPortAddress` has narrowed.
    const wanted = { host: isWildcard(host) ? (this.#narrowedHost ?? host) : host, port };
    if (this.#clientEndpoint?.host === wanted.host && this.#clientEndpoint.port === port) return;
    const address = formatEndpoint(wanted);
    this.#clientEndpoint = wanted;
    this.#clients.movePlainPort(wanted);
    this.#logger.info({ event: "clientPortMoved", address }, `Now taking clients on ${address}`);
  }

  get #narrowedHost(): string | null {
    return this.#config.origins.has("clientPortAddress") ? this.#config.settings.clientPortAddress : null;
  }

  async #save(membership: Membership, { client }: Member): Promise<void> {
    const { file } = this.#config;
    if (file === null) return;
    // Beside this server's own line, these would stop the next start once the two differ.
    const superseded = client === null ? [] : ["clientPort", ...(isWildcard(client.host) ? [] : ["clientPortAddress"])];
    try {
      await saveMembership(file, membership, superseded);
    } catch (error) {
      const why = (error as Error).message;
      const message = `Could not record the new membership in ${file}; the one in the data directory applies: ${why}`;
      this.#logger.warn({ event: "configNotSaved", file, why }, message);
    }
  }
}
