// Everything that is loaded from files before a server decides whom to let in.
import { BlockList, isIP } from "node:net";
import type { Authenticator } from "@rookery/replica";
import type { Logger } from "pino";
import { SchemeAuthenticator } from "./auth/authenticator.ts";
import { readSecret } from "./auth/secret-file.ts";
import type { Config, Settings } from "./config/index.ts";
import { OperatorError } from "./guard.ts";
import { createLogger } from "./logging/logger.ts";
import { ThrottledLog } from "./logging/throttled-log.ts";
import type { SecureTransport } from "./sockets/transport.ts";

export interface Security {
  readonly authenticator: Authenticator;
  readonly peerSecret: string | null;
  readonly peerAllowList: BlockList;
  readonly clientTls: SecureTransport | null;
  readonly peerTls: SecureTransport | null;
}

/** Opens nothing. Throws an error for the operator. */
export async function loadSecurity({ settings }: Config, logger: Logger, throttled: ThrottledLog): Promise<Security> {
  const loadTls = async (wanted: boolean, prefix: "ssl." | "ssl.quorum."): Promise<SecureTransport | null> =>
    wanted ? new (await import("./tls/tls-transport.ts")).TlsTransport(settings, prefix, logger, throttled) : null;
  return {
    authenticator: new SchemeAuthenticator(settings),
    peerSecret: readPeerSecret(settings),
    peerAllowList: parseAllowList(settings["peer.allowList"]),
    clientTls: await loadTls(settings.secureClientPort !== null || settings["client.portUnification"], "ssl."),
    peerTls: await loadTls(settings.sslQuorum || settings.portUnification, "ssl.quorum."),
  };
}

/** Rejects as `startServer` would for the JAAS file, key stores, peer secret and allow-list. */
export async function checkSecurity(config: Config): Promise<void> {
  const logger = createLogger({ level: "silent" });
  await loadSecurity(config, logger, new ThrottledLog(logger));
}

function readPeerSecret(settings: Settings): string | null {
  const secret = readSecret(settings["peer.secret"], settings["peer.secretPath"]);
  if (secret === "") throw new OperatorError(`peer.secretPath: ${settings["peer.secretPath"]} is empty`);
  return secret;
}

function parseAllowList(entries: readonly string[]): BlockList {
  const list = new BlockList();
  for (const entry of entries) {
    const [, address = "", bits] = /^([^/]*)(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
    const family = isIP(address);
    const width = family === 4 ? 32 : 128;
    if (family === 0 || Number(bits) > width) {
      throw new OperatorError(`peer.allowList: ${JSON.stringify(entry)} is neither an IP address nor a CIDR range`);
    }
    list.addSubnet(address, Number(bits ?? width), family === 4 ? "ipv4" : "ipv6");
  }
  return list;
}
