// ZooKeeper's keys that are not settings here: those that can be ignored, and those that must not be.
import { distance } from "fastest-levenshtein";
import type { Assignment } from "./errors.ts";
import { SETTINGS } from "./settings.ts";

export interface ForeignKeys {
  /** A trailing `*` matches any ending. */
  readonly keys: readonly string[];
  readonly reason: string;
  /** Values that ask for nothing, and so pass. */
  readonly unless?: RegExp;
}

const OFF = /^(false|no|)$/i;

/** Each would keep somebody out, so ignoring it would let them in. */
export const REFUSED: readonly ForeignKeys[] = [
  {
    keys: ["kerberos.*", "java.security.krb5.*", "quorum.auth.kerberos.*", "security.auth_to_local"],
    reason: "Kerberos is not supported; use TLS certificates or SASL DIGEST-MD5",
  },
  {
    keys: ["quorum.auth.serverRequireSasl", "quorum.auth.learnerRequireSasl"],
    unless: OFF,
    reason: "servers do not use SASL with each other; use peer.secret or sslQuorum",
  },
  {
    keys: ["ssl.crl", "ssl.ocsp", "ssl.quorum.crl", "ssl.quorum.ocsp"],
    unless: OFF,
    reason: "certificates are not checked for revocation",
  },
  {
    keys: ["ssl.context.supplier.class", "ssl.quorum.context.supplier.class"],
    reason: "Java classes cannot be loaded",
  },
  {
    keys: ["ssl.clientHostnameVerification"],
    unless: OFF,
    reason: "a client's certificate is not compared with its address",
  },
  { keys: ["ssl.authProvider"], unless: /^x509$/, reason: "certificates are checked only by the x509 scheme" },
  {
    keys: ["admin.forceHttps", "admin.needClientAuth", "metricsProvider.httpsPort", "metricsProvider.ssl.*"],
    unless: OFF,
    reason: "admin HTTP and metrics have no TLS; keep them on loopback, behind a proxy that has",
  },
  { keys: ["ensembleAuthName"], unless: /^$/, reason: "the ensemble authentication scheme is not supported" },
  { keys: ["electionAlg"], unless: /^3$/, reason: "only 3, fast leader election, is supported" },
  { keys: ["oraclePath"], reason: "quorums with an oracle are not supported" },
];

export const NOT_NEEDED: readonly ForeignKeys[] = [
  {
    keys: ["jmx.*", "jmx", "log4j*", "logback.*", "log.dir", "log.file", "log.threshold", "root.logger"],
    reason: "there is no JVM; logs go to standard output",
  },
  { keys: ["metricsProvider.exportJvmInfo", "jvm.pause.*"], reason: "there is no JVM; event-loop delay is a metric" },
  {
    keys: [
      ...["serverCnxnFactory", "clientCnxnSocket", "nio.*", "netty.*", "commitProcessor.*", "request_throttle*"],
      ...["request_stale*", "connection_throttle*", "largeRequest*", "maxResponseCacheSize", "flushDelay"],
      ...["maxGetChildrenResponseCacheSize", "maxBatchSize", "maxWriteQueuePollTime", "watchManagerName"],
      ...["watcherClean*", "jute.maxbuffer.extrasize", "metricsProvider.numWorkerThreads", "admin.idleTimeout"],
      ...["metricsProvider.maxQueueSize", "metricsProvider.workerShutdownTimeoutMs", "closeSessionTxn.enabled"],
    ],
    reason: "it tunes threads, queues or caches that Rookery does not have",
  },
  {
    keys: [
      ...["preAllocSize", "snapSizeLimitInKb", "txnLogSizeLimitInKb", "snapshot.compression.method", "syncEnabled"],
      ...["digest.enabled", "serializeLastProcessedZxid.enabled"],
    ],
    reason: "it tunes ZooKeeper's file formats",
  },
  {
    keys: [
      ...["cnxTimeout", "connectToLearnerMasterLimit", "electionPortBindRetry", "quorumCnxnTimeoutMs", "tcpKeepAlive"],
      ...["quorum.cnxn.threads.size", "leader.*", "learner.*", "follower.*", "observer.*", "fastleader.*"],
      ...["observerMasterPort", "leaderServes", "multiAddress.reachability*", "forceSnapshotSync", "quorum.auth.*"],
    ],
    reason: "it tunes ZooKeeper's peer protocol",
  },
  {
    keys: ["localSessionsEnabled", "localSessionsUpgradingEnabled"],
    reason: "sessions are cheap to replicate, and read-only mode makes its own",
  },
  {
    keys: [
      "sslQuorumReloadCertFiles",
      "client.certReload",
      "ssl.handshakeDetection*",
      "ssl.quorum.handshakeDetection*",
    ],
    reason: "changed certificates are always reloaded, and handshakes have a fixed time limit",
  },
  {
    keys: ["ssl.quorum.clientHostnameVerification"],
    reason: "the setting ssl.quorum.hostnameVerification covers both ends of a link",
  },
  { keys: ["ssl.sslProvider", "ssl.quorum.sslProvider"], reason: "TLS is always Node's" },
  {
    keys: ["requireClientAuthScheme", "jaasLoginRenew", "allowSaslFailedClients", "fips-mode"],
    reason: "it restricts nothing in ZooKeeper; see enforce.auth.enabled",
  },
];

export function findForeign(table: readonly ForeignKeys[], { key }: Assignment): ForeignKeys | undefined {
  return table.find(({ keys }) =>
    keys.some((pattern) => (pattern.endsWith("*") ? key.startsWith(pattern.slice(0, -1)) : key === pattern)),
  );
}

export function nearestKey(key: string): string {
  const typed = key
    .replace(/^(-D)?(zookeeper\.)?/, "")
    .slice(0, 80)
    .toLowerCase();
  const serverId = /\d+$/.exec(typed)?.[0] ?? 1;
  const distanceTo = (known: string): number => distance(typed, known.toLowerCase());
  return [...Object.keys(SETTINGS), `server.${serverId}`].reduce((best, known) =>
    distanceTo(known) < distanceTo(best) ? known : best,
  );
}
