import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, LOOPBACK } from "./ports.ts";
import { DEFAULT_PRODUCT, type Product } from "./products.ts";
import { Server, type Settings } from "./server.ts";
import { waitFor } from "./wait.ts";

export interface EnsembleOptions {
  readonly product?: Product;
  /** 3 unless given. Voters take the ids from 1, and observers the ones after. */
  readonly voters?: number;
  readonly observers?: number;
  /** One server with no `server.N` line. */
  readonly standalone?: boolean;
  readonly settings?: Settings;
  readonly env?: NodeJS.ProcessEnv;
  /** Each server's address, if not loopback. */
  readonly hostOf?: (id: number) => string;
}

const TRANSCRIPT_LINES = 40;

/** Real server processes in a scratch directory. */
export class Ensemble {
  readonly servers: Server[] = [];
  /** Goes with the ensemble, so tests may keep their own files here too. */
  readonly directory = mkdtempSync(join(tmpdir(), "rookery-e2e-"));
  readonly #options: EnsembleOptions;

  private constructor(options: EnsembleOptions) {
    this.#options = options;
  }

  /** Writes every server's files and starts nothing. */
  static async create(options: EnsembleOptions = {}): Promise<Ensemble> {
    const { standalone = false, voters = standalone ? 1 : 3, observers = 0 } = options;
    const ensemble = new Ensemble(options);
    const members: Settings = {};
    for (let count = 0; count < voters + observers; count++) {
      const server = await ensemble.add();
      members[`server.${server.id}`] = server.memberSpec(count < voters ? "participant" : "observer");
    }
    if (!standalone) ensemble.configure({ ...members, ...options.settings });
    return ensemble;
  }

  get connectString(): string {
    return this.servers.map((server) => server.address).join(",");
  }

  /** The end of each server's output, for a failure report. */
  get transcript(): string {
    const tail = (server: Server): string => server.transcript.slice(-TRANSCRIPT_LINES).join("\n");
    return this.servers.map((server) => `--- server ${server.id}\n${tail(server)}`).join("\n");
  }

  server(id: number): Server {
    const server = this.servers[id - 1];
    if (!server) throw new Error(`there is no server ${id}`);
    return server;
  }

  /** Writes the files of one more server, which has no `server.N` lines yet. */
  async add(): Promise<Server> {
    const { product = DEFAULT_PRODUCT, settings = {}, env, hostOf } = this.#options;
    const id = this.servers.length + 1;
    const ports = await Promise.all([freePort(), freePort(), freePort(), freePort()]);
    const server = new Server(id, join(this.directory, `server${id}`), hostOf?.(id) ?? LOOPBACK, ...ports);
    server.product = product;
    server.env = { ...env };
    this.servers.push(server.configure(settings));
    return server;
  }

  configure(settings: Settings): void {
    for (const server of this.servers) server.configure(settings);
  }

  /** Starts the servers and waits until they all serve. */
  async start(servers: readonly Server[] = this.servers): Promise<this> {
    await Promise.all(servers.map((server) => server.start().serving()));
    return this;
  }

  /** Waits until one of the servers that are up leads, and the rest of them serve. */
  async roles(): Promise<{ leader: Server; followers: Server[]; observers: Server[] }> {
    return waitFor("one leader, with every running server serving", async () => {
      const up = this.servers.filter((server) => server.up);
      const modes = await Promise.all(up.map((server) => server.mode()));
      const having = (...wanted: string[]): Server[] => up.filter((_, index) => wanted.includes(modes[index] ?? ""));
      const [leader, followers, observers] = [
        having("leader", "standalone")[0],
        having("follower"),
        having("observer"),
      ];
      return leader && 1 + followers.length + observers.length === up.length && { leader, followers, observers };
    });
  }

  async leader(): Promise<Server> {
    return (await this.roles()).leader;
  }

  /** `kill -9` of all servers at once. */
  async kill(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.kill()));
  }

  async close(): Promise<void> {
    await this.kill();
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
}
