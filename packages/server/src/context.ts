import type { Authenticator, Replica } from "@rookery/replica";
import type { Logger } from "pino";
import type { Config } from "./config/index.ts";
import type { Telemetry } from "./telemetry.ts";

/** The ports that are open now; null for one that is not. */
export interface ServerPorts {
  readonly client: number | null;
  readonly secureClient: number | null;
  readonly admin: number | null;
}

/** A running server, as the four-letter words and admin HTTP see it. */
export interface ServerContext {
  readonly config: Config;
  readonly logger: Logger;
  readonly replica: Replica;
  readonly authenticator: Authenticator;
  readonly ports: ServerPorts;
  readonly telemetry: Telemetry;
  /** Open sockets on the client ports, with or without a session. */
  clientCount(): number;
  /** Runs what changes the replica. If that throws the server stops, and once it has stopped nothing is run. */
  guard(action: () => void): void;
}
