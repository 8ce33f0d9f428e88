import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { configFrom } from "../config/index.ts";
import { createLogger } from "../logging/logger.ts";
import { EmbeddedMember } from "./embedded-member.ts";
import type { Member } from "./member.ts";
import { LOOPBACK, ReservedPort } from "./reserved-port.ts";

export interface EnsembleOptions {
  /** How many servers. Default 1. */
  readonly size?: number | undefined;
  /** Lines of `zoo.cfg`, for every server. */
  readonly settings?: Readonly<Record<string, string | number | boolean>> | undefined;
  /** The servers log to standard output at this level. Default `silent`. */
  readonly logLevel?: "silent" | "error" | "warn" | "info" | "debug" | undefined;
}

/** Real servers in this process, on loopback, with their data in a temporary directory. */
export interface Ensemble extends AsyncDisposable {
  readonly connectString: string;
  readonly members: readonly Member[];
  /** Waits until there is one. Fails if too few members are running. */
  leader(): Promise<Member>;
  /** Takes a session's id, or a client. Resolves once no running member has the session or its ephemeral nodes. */
  expireSession(session: bigint | { readonly sessionId: bigint }): Promise<void>;
  /** Stops every member and deletes the data. Fails if a server had stopped by itself. */
  close(): Promise<void>;
}

const MAX_SIZE = 9;
const POLL_MS = 2;
const PATIENCE_MS = 30_000;
const TEST_SETTINGS = {
  clientPortAddress: LOOPBACK,
  initLimit: 10,
  syncLimit: 5,
  // A test opens all its connections from one address, and may want a session to time out quickly.
  maxClientCnxns: 0,
  minSessionTimeout: 200,
  // The data goes with the process, so only a power cut could show the difference.
  forceSync: "no",
  "4lw.commands.whitelist": "*",
  "admin.enableServer": false,
};

/** Resolves once every member serves. */
export async function startEnsemble(options: EnsembleOptions = {}): Promise<Ensemble> {
  const { size = 1 } = options;
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE) throw new RangeError(`size must be 1 to ${MAX_SIZE}`);
  const ensemble = new EmbeddedEnsemble(await mkdtemp(join(tmpdir(), "rookery-")));
  try {
    await ensemble.start(size, options);
    return ensemble;
  } catch (error) {
    await ensemble.close();
    throw error;
  }
}

class EmbeddedEnsemble implements Ensemble {
  readonly members: EmbeddedMember[] = [];
  readonly #directory: string;
  readonly #ports: ReservedPort[] = [];

  constructor(directory: string) {
    this.#directory = directory;
  }

  get connectString(): string {
    return this.members.map(({ address }) => address).join(",");
  }

  async start(size: number, { settings, logLevel = "silent" }: EnsembleOptions): Promise<void> {
    const rootLogger = createLogger({ level: logLevel });
    const portsOf: ReservedPort[][] = [];
    while (portsOf.length < size) portsOf.push(await this.#reserve(size === 1 ? 1 : 3));
    const serverLines = portsOf.map(([client, quorum, election], index) => [
      `server.${index + 1}`,
      `${LOOPBACK}:${quorum?.number}:${election?.number};${LOOPBACK}:${client?.number}`,
    ]);
    const shared = { ...TEST_SETTINGS, ...(size > 1 && Object.fromEntries(serverLines)), ...settings };
    for (const [index, ports] of portsOf.entries()) {
      const id = index + 1;
      const dataDir = join(this.#directory, String(id));
      await mkdir(dataDir);
      const config = configFrom({ ...shared, dataDir, clientPort: ports[0]!.number }, id);
      // Such as a misspelt key. A server would log them, but here nobody reads the log.
      if (id === 1) for (const warning of config.warnings) process.emitWarning(warning, "RookeryWarning");
      const logger = rootLogger.child({ server: id });
      this.members.push(new EmbeddedMember({ id, config, logger, ports, settled: () => this.#settled() }));
    }
    await Promise.all(this.members.map((member) => member.launch()));
    await this.#settled();
  }

  leader(): Promise<EmbeddedMember> {
    return this.#waitFor("a leader", () => {
      if (!this.#hasQuorum()) throw new Error("too few members are running to have a leader");
      return this.members.find((member) => member.leads);
    });
  }

  async expireSession(session: bigint | { readonly sessionId: bigint }): Promise<void> {
    const sessionId = typeof session === "bigint" ? session : session.sessionId;
    const isKnown = (): boolean => this.members.some(({ server }) => server?.hasSession(sessionId));
    let askedAt = Number.NEGATIVE_INFINITY;
    await this.#waitFor("the session to expire", async () => {
      if (!isKnown()) return true;
      // A request is lost if its leader falls first.
      if (performance.now() - askedAt < 500) return undefined;
      const { server } = await this.leader();
      // A follower may have opened the session a moment before the leader hears of it.
      if (!server?.hasSession(sessionId)) return undefined;
      server.expireSession(sessionId);
      askedAt = performance.now();
      return undefined;
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.members.map((member) => member.dispose()));
    await Promise.all(this.#ports.map((port) => port.release()));
    await rm(this.#directory, { recursive: true, force: true });
    this.#throwFailure();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #reserve(count: number): Promise<ReservedPort[]> {
    const ports = Array.from({ length: count }, () => new ReservedPort());
    this.#ports.push(...ports);
    return Promise.all(ports.map((port) => port.hold()));
  }

  #hasQuorum(): boolean {
    return 2 * this.members.filter(({ running }) => running).length > this.members.length;
  }

  async #settled(): Promise<void> {
    const allServe = (): boolean => this.members.every(({ server }) => server?.status().serving ?? true);
    await this.#waitFor("the members to serve", () => !this.#hasQuorum() || allServe() || undefined);
  }

  async #waitFor<Value>(what: string, probe: () => Value | undefined | Promise<Value | undefined>): Promise<Value> {
    for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await sleep(POLL_MS)) {
      this.#throwFailure();
      const value = await probe();
      if (value !== undefined) return value;
    }
    throw new Error(`waited ${PATIENCE_MS} ms for ${what}; logLevel "info" shows what the servers are doing`);
  }

  #throwFailure(): void {
    for (const { id, failure } of this.members) {
      if (failure) throw new Error(`server ${id} stopped: ${failure.message}`, { cause: failure });
    }
  }
}
