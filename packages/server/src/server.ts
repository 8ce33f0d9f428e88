// Runs one replica on this machine's sockets, disk and timers. It leaves the process alone: no signal
// handlers and no exit, so several can run side by side.
import { MAX_COUNTER } from "@rookery/protocol";
import { Replica, type ReplicaEvent, type ReplicaHost, type ReplicaStatus, TICK_MS } from "@rookery/replica";
import { StorageError } from "@rookery/storage";
import { RULES_VERSION } from "@rookery/tree";
import type { Logger } from "pino";
import type { Admin } from "./admin/index.ts";
import { ClientPorts } from "./clients/client-ports.ts";
import { type Config, replicaSettings } from "./config/index.ts";
import type { ServerContext, ServerPorts } from "./context.ts";
import { openData, type ServerData } from "./data.ts";
import { Guard, OperatorError } from "./guard.ts";
import { guardedStore } from "./guarded-store.ts";
import { logReplicaEvent } from "./logging/replica-log.ts";
import { ThrottledLog } from "./logging/throttled-log.ts";
import { Network } from "./peers/network.ts";
import { peerSettings } from "./peers/settings.ts";
import { pooledRandomBytes } from "./random.ts";
import { Reconfiguration } from "./reconfiguration.ts";
import { clientDesk, peerEvents } from "./replica-inputs.ts";
import { loadSecurity, type Security } from "./security.ts";
import { Resolver } from "./sockets/resolver.ts";
import { Telemetry } from "./telemetry.ts";
import { WordDesk } from "./words/word-desk.ts";

/** How long a stopping leader may take to commit what it has proposed. */
const DRAIN_LIMIT_MS = 5000;
/** How long the last frames and replies have to leave. */
const CLOSING_GRACE_MS = 250;

export interface ServerOptions {
  readonly logger: Logger;
}

export interface RunningServer {
  readonly ports: ServerPorts;
  /** Resolves, once nothing is left open, with the error that stopped the server, or null. The error is logged. */
  readonly ended: Promise<Error | null>;
  status(): ReplicaStatus;
  /** Resolves once clients are served; rejects if the server ends first. */
  whenServing(): Promise<void>;
  /** Whether this server has applied the session's creation and not its end. */
  hasSession(sessionId: bigint): boolean;
  /** Asks the leader to end the session as if it had timed out. */
  expireSession(sessionId: bigint): void;
  /** A leader first commits what it has proposed, and steps down. */
  stop(): Promise<void>;
  /** Peers and clients see what they would see of a crash. */
  kill(): Promise<void>;
}

/** Resolves once the data is loaded and clients can connect. A rejection's message is meant for the operator. */
export async function startServer(config: Config, { logger }: ServerOptions): Promise<RunningServer> {
  const throttled = new ThrottledLog(logger);
  const telemetry = new Telemetry();
  const security = await loadSecurity(config, logger, throttled);
  let server: Server | undefined;
  const data = await openData(config, logger, telemetry, (error) => server?.fail(error));
  try {
    server = new Server({ config, logger, throttled, telemetry, security, data });
    await server.start();
    return server;
  } catch (error) {
    await (server ? server.kill() : data.close());
    throw error;
  }
}

interface ServerParts {
  readonly config: Config;
  readonly logger: Logger;
  readonly throttled: ThrottledLog;
  readonly telemetry: Telemetry;
  readonly security: Security;
  readonly data: ServerData;
}

class Server implements RunningServer {
  readonly ended: Promise<Error | null>;
  readonly #parts: ServerParts;
  readonly #guard = new Guard((error) => this.fail(error));
  readonly #replica: Replica;
  readonly #context: ServerContext;
  readonly #network: Network;
  readonly #clients: ClientPorts;
  readonly #reconfiguration: Reconfiguration;
  #admin: Admin | null = null;
  #ticker: NodeJS.Timeout | undefined;
  #drainTimer: NodeJS.Timeout | undefined;
  readonly #servingWaiters: (() => void)[] = [];
  #failure: Error | null = null;
  #close!: (graceMs: number) => void;

  constructor(parts: ServerParts) {
    const { config, logger, throttled, telemetry, security, data } = parts;
    const resolver = new Resolver();
    const settings = {
      ...replicaSettings(config),
      mayInitialize: data.mayInitialize,
      mayCreate: data.mayCreate,
      rulesVersion: RULES_VERSION,
      counterLimit: MAX_COUNTER,
    };
    this.#parts = parts;
    this.#replica = new Replica(settings, this.#host(), data.restorer, data.recovered);
    this.#context = this.#makeContext();
    this.#network = new Network({
      settings: peerSettings(config, security),
      events: peerEvents(this.#replica, this.#guard),
      throttled,
      resolver,
    });
    this.#clients = new ClientPorts({
      settings: config.settings,
      tls: security.clientTls,
      desk: clientDesk(this.#replica, this.#guard, new WordDesk(this.#context, throttled)),
      resolver,
      throttled,
      rejected: () => telemetry.rejectedConnections++,
    });
    this.#reconfiguration = new Reconfiguration(config, logger, this.#network, this.#clients);
    this.ended = new Promise<number>((resolve) => {
      this.#close = (graceMs) => {
        this.#guard.shut();
        resolve(graceMs);
      };
    }).then((graceMs) => this.#release(graceMs));
  }

  get ports(): ServerPorts {
    const { plainPort, securePort } = this.#clients;
    return { client: plainPort, secureClient: securePort, admin: this.#admin?.port ?? null };
  }

  async start(): Promise<void> {
    const { config, logger, security } = this.#parts;
    const self = config.membership?.members.find(({ id }) => id === config.serverId);
    await this.#startMonitoring();
    await this.#clients.listen();
    security.clientTls?.watch();
    security.peerTls?.watch();
    if (self) this.#network.listenAs(self);
    this.#guard.run(() => this.#replica.start());
    // Ticking after the poll phase means that a server that was stalled reads its sockets first.
    const tick = this.#guard.wrap(() => {
      this.#replica.tick();
      // A lease that lapses and returns between two ticks raises no event.
      this.#wakeServingWaiters();
    });
    this.#ticker = setInterval(() => setImmediate(tick), TICK_MS);
    const { ports } = this;
    logger.info({ event: "started", id: config.serverId, ports }, `Server ${config.serverId} ${describePorts(ports)}`);
  }

  status(): ReplicaStatus {
    return this.#replica.status();
  }

  async whenServing(): Promise<void> {
    const ended = this.ended.then((failure) => Promise.reject(failure ?? new Error("the server has stopped")));
    ended.catch(() => {});
    while (!this.status().serving) {
      await Promise.race([ended, new Promise<void>((resolve) => this.#servingWaiters.push(resolve))]);
    }
  }

  hasSession(sessionId: bigint): boolean {
    return this.#replica.state.attachmentOfSession(sessionId) !== undefined;
  }

  expireSession(sessionId: bigint): void {
    this.#guard.run(() => this.#replica.expireSession(sessionId));
  }

  async stop(): Promise<void> {
    this.#guard.run(() => {
      if (this.#drainTimer !== undefined) return;
      this.#parts.logger.info({ event: "stopping" }, "Stopping");
      this.#drainTimer = setTimeout(this.#close, DRAIN_LIMIT_MS, CLOSING_GRACE_MS);
      this.#clients.stopListening();
      this.#replica.stop(() => this.#close(CLOSING_GRACE_MS));
    });
    await this.ended;
  }

  async kill(): Promise<void> {
    this.#close(0);
    await this.ended;
  }

  fail(error: Error): void {
    this.#close(0);
    if (this.#failure !== null) return;
    this.#failure = error;
    const explained = error instanceof OperatorError || error instanceof StorageError;
    const message = `Stopping${explained ? "" : " after an internal error"}: ${error.message}`;
    this.#parts.logger.fatal({ event: "halted", err: explained ? undefined : error }, message);
  }

  async #startMonitoring(): Promise<void> {
    const { settings, origins } = this.#parts.config;
    const namesMetrics = origins.has("metricsProvider.httpPort") || origins.has("metricsProvider.className");
    if (settings["audit.enable"]) (await import("./admin/audit.ts")).startAudit(this.#context);
    if (!settings["admin.enableServer"] && !namesMetrics) return;
    this.#admin = await (await import("./admin/index.ts")).startAdmin(this.#context);
  }

  #host(): ReplicaHost {
    const { data, security, telemetry } = this.#parts;
    const flush = this.#guard.wrap(() => this.#replica.flush());
    return {
      store: guardedStore(data.store, this.#guard),
      peers: {
        setPeers: (members) => this.#network.setPeers(members),
        sendElection: (peer, frame) => this.#network.sendElection(peer, frame),
        dialLeader: (leader) => this.#network.dialLeader(leader),
        membershipCommitted: (membership) => this.#reconfiguration.committed(membership),
      },
      authenticator: security.authenticator,
      now: () => performance.now(),
      wallClock: Date.now,
      randomBytes: pooledRandomBytes,
      requestFlush: () => void setImmediate(flush),
      report: (event) => this.#report(event),
      measure: (kind, count, latencyMs) => telemetry.measure(kind, count, latencyMs),
      halt: (reason) => this.fail(new OperatorError(reason)),
    };
  }

  #makeContext(): ServerContext {
    const { config, logger, telemetry, security } = this.#parts;
    const ports = (): ServerPorts => this.ports;
    return {
      config,
      logger,
      telemetry,
      replica: this.#replica,
      authenticator: security.authenticator,
      get ports(): ServerPorts {
        return ports();
      },
      clientCount: () => this.#clients.connectionCount,
      guard: (action) => this.#guard.run(action),
    };
  }

  #report(event: ReplicaEvent): void {
    const { logger, throttled, telemetry } = this.#parts;
    logReplicaEvent(logger, throttled, event);
    telemetry.event(event);
    if (event.kind === "serving") this.#wakeServingWaiters();
  }

  #wakeServingWaiters(): void {
    for (const wake of this.#servingWaiters.splice(0)) wake();
  }

  async #release(graceMs: number): Promise<Error | null> {
    const { logger, throttled, security, data } = this.#parts;
    clearInterval(this.#ticker);
    clearTimeout(this.#drainTimer);
    security.clientTls?.close();
    security.peerTls?.close();
    const outcomes = await Promise.allSettled([
      this.#network.close(graceMs),
      this.#clients.close(graceMs),
      this.#admin?.close(),
      this.#reconfiguration.saved,
      data.close(),
    ]);
    for (const outcome of outcomes) if (outcome.status === "rejected") this.fail(outcome.reason);
    throttled.flush();
    if (this.#failure === null && this.#drainTimer !== undefined) logger.info({ event: "stopped" }, "Stopped");
    return this.#failure;
  }
}

function describePorts({ client, secureClient, admin }: ServerPorts): string {
  const uses = Object.entries({ clients: client, "TLS clients": secureClient, "admin HTTP": admin });
  const open = uses.filter(([, port]) => port !== null).map(([use, port]) => `for ${use} on port ${port}`);
  return open.length === 0 ? "has started" : `listens ${open.join(", ")}`;
}
