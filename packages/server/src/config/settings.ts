// Every setting, once. The parser, `rookery check` and docs/configuration.md all follow this table.
import {
  decimal,
  flag,
  host,
  integer,
  interval,
  list,
  matching,
  oneOf,
  path,
  port,
  safeguard,
  text,
  type ValueType,
} from "./value-types.ts";

export interface Setting<Value> {
  readonly type: ValueType<Value>;
  /** Null means unset. */
  readonly default: Value;
  readonly help: string;
  /** Never printed or logged. */
  readonly secret?: true;
}

function setting<Value>(type: ValueType<Value>, fallback: NoInfer<Value>, help: string): Setting<Value> {
  return { type, default: fallback, help };
}

function optional<Value>(type: ValueType<Value>, help: string): Setting<Value | null> {
  return { type, default: null, help };
}

function secret(type: ValueType<string>, help: string): Setting<string | null> {
  return { ...optional(type, help), secret: true };
}

const CLIENTS = {
  clientPort: optional(port, "Port for clients. May come from this server's own line instead; 0 picks a free one."),
  clientPortAddress: optional(host, "Address for `clientPort`. Unset listens on all."),
  clientPortListenBacklog: setting(integer(-1), -1, "Connections waiting to be accepted; -1 leaves it to Rookery."),
  maxClientCnxns: setting(integer(0), 60, "Connections from one IP address; 0 is unlimited."),
  maxCnxns: setting(integer(0), 0, "Connections in all; 0 is unlimited."),
  tickTime: setting(integer(1, 3_600_000), 3000, "Milliseconds in a tick, the unit of session and peer time limits."),
  minSessionTimeout: optional(integer(-1), "Shortest session timeout in ms. Unset or -1 is 2 ticks."),
  maxSessionTimeout: optional(integer(-1), "Longest session timeout in ms. Unset or -1 is 20 ticks."),
  "jute.maxbuffer": setting(integer(1024, 2 ** 29), 0xfffff, "Largest request in bytes. Set it alike on all servers."),
  globalOutstandingLimit: setting(integer(1), 20_000, "Unanswered writes at which a server pauses reading."),
  "readonlymode.enabled": setting(flag, false, "Without a quorum, serve reads to clients that allow it."),
  "4lw.commands.whitelist": setting(list, ["srvr"], "Four-letter words that are answered, or `*` for all."),
};

const TREE = {
  enforceQuota: setting(flag, true, "Refuse writes that would pass a hard quota."),
  extendedTypesEnabled: setting(flag, true, "Allow TTL nodes."),
  "znode.container.checkIntervalMs": setting(integer(1), 60_000, "How often due container and TTL nodes are sought."),
  "znode.container.maxPerMinute": setting(integer(1), 1_000_000, "Most container and TTL nodes deleted in a minute."),
  "znode.container.maxNeverUsedIntervalMs": setting(
    integer(0, Number.MAX_SAFE_INTEGER),
    0,
    "Age at which a container that never had a child is deleted; 0 is never.",
  ),
};

const ENSEMBLE = {
  initLimit: setting(integer(1), 10, "Ticks that an election step or a catch-up may go without progress."),
  syncLimit: setting(integer(1), 5, "Ticks that commits may stall before the leader steps down."),
  "peer.heartbeatMs": setting(integer(50), 100, "Time between heartbeats."),
  "peer.suspectMs": setting(
    integer(100),
    1000,
    "Silence after which a peer is suspected. Set it alike on all servers.",
  ),
  peerType: setting(oneOf("participant", "observer"), "participant", "The role in this server's own line wins."),
  standaloneEnabled: setting(flag, true, "Run standalone when only one server is listed."),
  reconfigEnabled: setting(flag, false, "Allow `reconfig`. The stored membership then wins over the file's."),
  dynamicConfigFile: optional(path, "File that holds the `server.`, `group.` and `weight.` lines."),
  quorumListenOnAllIPs: setting(flag, false, "Listen for peers on all addresses, not only the one in the own line."),
  "multiAddress.enabled": setting(flag, false, "Allow several peer addresses in a server line."),
  commitLogCount: setting(integer(0), 500, "Committed entries kept in memory to catch a peer up."),
  snapshotSizeFactor: setting(
    decimal,
    0.33,
    "Catch a peer up from the log on disk while that is smaller than this share of a snapshot.",
  ),
};

const STORAGE = {
  dataDir: optional(path, "Required. Holds `myid`, snapshots and, by default, the log."),
  dataLogDir: optional(path, "Holds the log. Unset is `dataDir`."),
  "datadir.autocreate": setting(flag, true, "Create the two directories if they are missing."),
  "db.autocreate": setting(flag, true, "If false, start with no data only when `dataDir` has an `initialize` file."),
  forceSync: setting(safeguard("no"), true, "Sync the log before acknowledging. With `no`, a power cut loses writes."),
  "fsync.warningthresholdms": setting(integer(0), 1000, "Log a warning when a sync takes longer."),
  snapCount: optional(integer(1), "Entries between snapshots. Unset goes by the size of the log alone."),
  "autopurge.snapRetainCount": setting(integer(-1), 3, "Snapshots kept, with their logs. Fewer than 3 counts as 3."),
  "autopurge.purgeInterval": optional(interval, "0 never purges. Otherwise old files go after each snapshot."),
  "autopurge.historyHours": setting(integer(0), 24, "Older files are also kept to cover this much history."),
  "autopurge.historyMegabytes": setting(integer(0), 1024, "Disk budget for that history."),
  "snapshot.trust.empty": setting(flag, false, "Import ZooKeeper's logs even though it left no snapshot."),
};

const ACCESS = {
  "DigestAuthenticationProvider.superDigest": secret(
    matching("user:base64 digest", /^[^:]*:[\w+/]+=*$/),
    "Digest identity that passes every ACL.",
  ),
  "DigestAuthenticationProvider.digestAlg": setting(text, "SHA1", "Hash of the `digest` scheme, by its Java name."),
  "DigestAuthenticationProvider.enabled": setting(flag, true, "Accept `digest` authentication."),
  "X509AuthenticationProvider.superUser": optional(text, "Certificate subject that passes every ACL."),
  superUser: optional(text, "SASL user that passes every ACL."),
  "java.security.auth.login.config": optional(path, "JAAS file with the users for SASL DIGEST-MD5."),
  "sasl.serverconfig": setting(text, "Server", "Section of the JAAS file that lists them."),
  sessionRequireClientSASLAuth: setting(flag, false, "Serve only clients that have authenticated with SASL."),
  "enforce.auth.enabled": setting(flag, false, "Serve only clients with an identity in `enforce.auth.schemes`."),
  "enforce.auth.schemes": setting(list, [], "Any of `digest`, `sasl`, `x509` and `ip`."),
  skipACL: setting(safeguard("yes"), false, "Check no ACL."),
  "peer.secret": secret(text, "Shared secret that a server must prove to be taken for a peer."),
  "peer.secretPath": optional(path, "File that holds `peer.secret`."),
  "peer.allowList": setting(
    list,
    [],
    "IP addresses and CIDR ranges from which unlisted or undiallable peers may join.",
  ),
};

const storeType = oneOf("PEM", "PKCS12", "JKS");

const TLS_CONTEXT = {
  "keyStore.location": optional(path, "This server's key and certificate. Read again when it changes."),
  "keyStore.password": secret(text, "Its password."),
  "keyStore.passwordPath": optional(path, "File that holds that password."),
  "keyStore.type": optional(storeType, "Unset goes by the file's extension."),
  "trustStore.location": optional(path, "Certificates that are trusted. Read again when it changes."),
  "trustStore.password": secret(text, "Its password."),
  "trustStore.passwordPath": optional(path, "File that holds that password."),
  "trustStore.type": optional(storeType, "Unset goes by the file's extension."),
  protocol: setting(oneOf("TLS", "TLSv1.2", "TLSv1.3"), "TLS", "Newest version offered; `TLS` is the newest there is."),
  enabledProtocols: setting(list, [], "Versions allowed. Empty allows TLSv1.2 and TLSv1.3."),
  ciphersuites: setting(list, [], "Cipher suites allowed, by their standard names. Empty allows Node's."),
  clientAuth: setting(oneOf("need", "want", "none"), "need", "Whether the dialling side must show a certificate."),
  hostnameVerification: setting(flag, true, "Check that a peer's certificate names its host."),
};

function prefixed<Prefix extends string, Table extends object>(
  prefix: Prefix,
  table: Table,
): { [Key in keyof Table & string as `${Prefix}${Key}`]: Table[Key] } {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [prefix + key, value])) as never;
}

const CLIENT_TLS = {
  secureClientPort: optional(port, "Port for clients that use TLS."),
  secureClientPortAddress: optional(host, "Address for `secureClientPort`. Unset listens on all."),
  "client.portUnification": setting(flag, false, "Accept TLS on `clientPort` too."),
  ...prefixed("ssl.", TLS_CONTEXT),
  "ssl.hostnameVerification": setting(flag, true, "No effect on a server, as in ZooKeeper: clients do this check."),
};

const PEER_TLS = {
  sslQuorum: setting(flag, false, "Use TLS between servers."),
  portUnification: setting(flag, false, "Accept peers with or without TLS, while an ensemble moves to it."),
  ...prefixed("ssl.quorum.", TLS_CONTEXT),
};

const MONITORING = {
  "admin.enableServer": setting(flag, true, "Serve admin HTTP: probes, commands, metrics and the console."),
  "admin.serverAddress": setting(host, "127.0.0.1", "Address for admin HTTP."),
  "admin.serverPort": setting(port, 8080, "Port for admin HTTP. If it is unset and taken, the server only warns."),
  "admin.commandURL": setting(matching("URL path", /^\/[\w./-]*$/), "/commands", "Where the commands are served."),
  "admin.allowedHosts": setting(list, [], "Further host names under which the console may be opened."),
  "console.remote": setting(flag, false, "Show the tree and sessions to callers that are not on loopback."),
  "metricsProvider.className": optional(text, "A name ending in `PrometheusMetricsProvider` opens the metrics port."),
  "metricsProvider.httpHost": setting(host, "0.0.0.0", "Address for the metrics port."),
  "metricsProvider.httpPort": setting(port, 7000, "The metrics port. Setting it opens it too."),
  "audit.enable": setting(flag, false, "Log who changed what."),
  "log.level": setting(
    oneOf("trace", "debug", "info", "warn", "error", "silent"),
    "info",
    "Least severe level logged.",
  ),
  "log.format": optional(oneOf("json", "text"), "Unset writes text to a terminal and JSON elsewhere."),
};

export const SECTIONS: Readonly<Record<string, Readonly<Record<string, Setting<unknown>>>>> = {
  Clients: CLIENTS,
  Tree: TREE,
  Ensemble: ENSEMBLE,
  Storage: STORAGE,
  Access: ACCESS,
  "TLS for clients": CLIENT_TLS,
  "TLS between servers": PEER_TLS,
  Monitoring: MONITORING,
};

export const SETTINGS = {
  ...CLIENTS,
  ...TREE,
  ...ENSEMBLE,
  ...STORAGE,
  ...ACCESS,
  ...CLIENT_TLS,
  ...PEER_TLS,
  ...MONITORING,
};

export type SettingKey = keyof typeof SETTINGS;

/** As written, or by default: before any is derived from another. */
export type DeclaredSettings = { readonly [Key in SettingKey]: (typeof SETTINGS)[Key]["default"] };

export interface Settings extends DeclaredSettings {
  readonly dataDir: string;
  readonly dataLogDir: string;
  readonly minSessionTimeout: number;
  readonly maxSessionTimeout: number;
}

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(SETTINGS, key);
}

/** The value as `zoo.cfg` would have it, unless it is a secret. */
export function formatSetting({ type, secret }: Setting<unknown>, value: unknown): string {
  if (value === null) return "";
  if (secret) return "(hidden)";
  return type.format?.(value) ?? String(value);
}
