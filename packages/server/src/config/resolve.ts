// Derives the settings that depend on others, and checks that they agree.
import { isWildcard, type Member, type Membership } from "@rookery/election";
import type { Config } from "./config.ts";
import { type Declared, declare } from "./declare.ts";
import { type Identity, readMembership } from "./ensemble.ts";
import { type Assignment, about, ConfigError, printable } from "./errors.ts";
import type { SettingKey, Settings } from "./settings.ts";

export interface ConfigSource {
  readonly file: string | null;
  /** Blamed for a key that is missing. */
  readonly name: string;
  readonly assignments: readonly Assignment[];
  /** Used when no client port is given at all. */
  readonly fallbackPort: number | null;
  identity(dataDir: string): Identity | null;
}

type Blame = (key: SettingKey, reason: string) => string;

const AUTH_SCHEMES = ["digest", "sasl", "x509", "ip"];

export function resolveConfig(source: ConfigSource): Config {
  const declared = declare(source.assignments);
  const { settings: given, origins, authProviders, warnings } = declared;
  const blame: Blame = (key, reason) => about({ key, origin: origins.get(key) ?? source.name }, reason);
  const { dataDir } = given;
  if (dataDir === null) throw new ConfigError(blame("dataDir", "must be set"), ...warnings);

  const listed = readMembership(declared);
  const standalone = listed.members.length <= (given.standaloneEnabled ? 1 : 0);
  const identity = source.identity(dataDir);
  const self = standalone ? listed.members[0] : findSelf(listed, identity, dataDir);
  if (self && origins.has("peerType") && given.peerType !== self.role) {
    warnings.push(blame("peerType", `ignored: the line of server.${self.id} makes it ${self.role}`));
  }

  const settings: Settings = {
    ...given,
    ...clientAddress(declared, self, source.fallbackPort, blame),
    dataDir,
    dataLogDir: given.dataLogDir ?? dataDir,
    minSessionTimeout: sessionTimeout(given.minSessionTimeout, 2 * given.tickTime),
    maxSessionTimeout: sessionTimeout(given.maxSessionTimeout, 20 * given.tickTime),
    "autopurge.snapRetainCount": Math.max(3, given["autopurge.snapRetainCount"]),
    peerType: self?.role ?? "participant",
  };
  if (settings.secureClientPort !== null || settings["client.portUnification"]) authProviders.add("x509");
  if (settings.clientPort === null && settings.secureClientPort === null) {
    const problem = blame("clientPort", "is not set, here or in this server's line, so no client can connect");
    if (standalone) throw new ConfigError(problem);
    warnings.push(problem);
  }
  const problems = [...conflicts(settings)].map(([key, reason]) => blame(key, reason));
  if (problems.length > 0) throw new ConfigError(...problems);

  return {
    file: source.file,
    settings,
    origins,
    serverId: identity?.id ?? self?.id ?? 1,
    membership: standalone ? null : listed,
    authProviders: [...authProviders],
    warnings: warnings.map(printable),
    notes: declared.notes.map(printable),
  };
}

function findSelf({ members }: Membership, identity: Identity | null, dataDir: string): Member {
  const ids = members.map((member) => member.id).join(", ");
  if (identity === null) {
    throw new ConfigError(`${dataDir}/myid: is missing; put this server's id (one of ${ids}) there, or in ZOO_MY_ID`);
  }
  const self = members.find((member) => member.id === identity.id);
  if (self) return self;
  throw new ConfigError(`${identity.origin}: this is server ${identity.id}, but the server lines list only ${ids}`);
}

function clientAddress(
  { settings }: Declared,
  self: Member | undefined,
  fallbackPort: number | null,
  blame: Blame,
): Pick<Settings, "clientPort" | "clientPortAddress"> {
  const { clientPort, clientPortAddress, secureClientPort } = settings;
  if (!self?.client) {
    return { clientPort: clientPort ?? (secureClientPort === null ? fallbackPort : null), clientPortAddress };
  }
  const { host, port } = self.client;
  const differs = `differs from the line of server.${self.id}, which says`;
  if (clientPort !== null && clientPort !== port) throw new ConfigError(blame("clientPort", `${differs} ${port}`));
  if (isWildcard(host)) return { clientPort: port, clientPortAddress };
  if (clientPortAddress !== null && !isWildcard(clientPortAddress) && clientPortAddress !== host) {
    throw new ConfigError(blame("clientPortAddress", `${differs} ${host}`));
  }
  return { clientPort: port, clientPortAddress: clientPortAddress ?? host };
}

function sessionTimeout(givenMs: number | null, fallbackMs: number): number {
  return givenMs === null || givenMs === -1 ? fallbackMs : givenMs;
}

function* conflicts(settings: Settings): Iterable<[key: SettingKey, reason: string]> {
  if (settings.minSessionTimeout > settings.maxSessionTimeout) {
    yield [
      "minSessionTimeout",
      `${settings.minSessionTimeout} is above maxSessionTimeout, ${settings.maxSessionTimeout}`,
    ];
  }
  if (settings["peer.suspectMs"] < 3 * settings["peer.heartbeatMs"]) {
    yield ["peer.suspectMs", `must be at least three times peer.heartbeatMs, which is ${settings["peer.heartbeatMs"]}`];
  }
  if (settings["peer.secret"] !== null && settings["peer.secretPath"] !== null) {
    yield ["peer.secretPath", "cannot be set together with peer.secret"];
  }
  const schemes = settings["enforce.auth.schemes"];
  if (settings["enforce.auth.enabled"] && (schemes.length === 0 || schemes.some((s) => !AUTH_SCHEMES.includes(s)))) {
    yield ["enforce.auth.schemes", `enforce.auth.enabled needs a list from ${AUTH_SCHEMES.join(", ")}`];
  }
  for (const key of ["secureClientPort", "client.portUnification"] as const) {
    const wanted = settings[key] !== null && settings[key] !== false;
    if (wanted && settings["ssl.keyStore.location"] === null) yield [key, "needs ssl.keyStore.location"];
  }
  if (settings.sslQuorum && settings["ssl.quorum.keyStore.location"] === null) {
    yield ["sslQuorum", "needs ssl.quorum.keyStore.location"];
  }
  if (settings.clientPort && settings.clientPort === settings.secureClientPort) {
    yield ["secureClientPort", "must differ from clientPort; client.portUnification serves both on one port"];
  }
}
