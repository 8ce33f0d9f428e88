import type { Logger } from "pino";
import type { Config } from "../config/index.ts";
import { type RunningServer, startServer } from "../server.ts";
import type { Member } from "./member.ts";
import { LOOPBACK, type ReservedPort } from "./reserved-port.ts";

export interface MemberParts {
  readonly id: number;
  readonly config: Config;
  readonly logger: Logger;
  /** The client port first. */
  readonly ports: readonly ReservedPort[];
  /** Resolves once the running members serve, or can not. */
  readonly settled: () => Promise<void>;
}

export class EmbeddedMember implements Member {
  readonly id: number;
  readonly port: number;
  readonly address: string;
  server: RunningServer | undefined;
  /** Why the server stopped by itself, if it ever did. */
  failure: Error | undefined;
  readonly #parts: MemberParts;
  /** Starts and stops take turns. */
  #lastChange: Promise<unknown> = Promise.resolve();
  #disposed = false;

  constructor(parts: MemberParts) {
    this.#parts = parts;
    this.id = parts.id;
    this.port = parts.ports[0]!.number;
    this.address = `${LOOPBACK}:${this.port}`;
  }

  get running(): boolean {
    return this.server !== undefined;
  }

  get leads(): boolean {
    const status = this.server?.status();
    return status?.serving === true && status.leader === this.id;
  }

  async start(): Promise<void> {
    await this.launch();
    await this.#parts.settled();
  }

  launch(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#disposed) throw new Error("the ensemble is closed");
      if (this.server) return;
      const { config, logger, ports } = this.#parts;
      await Promise.all(ports.map((port) => port.release()));
      const server = await startServer(config, { logger });
      this.server = server;
      void server.ended.then((failure) => {
        if (this.server === server) this.server = undefined;
        this.failure ??= failure ?? undefined;
      });
    });
  }

  stop(): Promise<void> {
    return this.#end("stop");
  }

  kill(): Promise<void> {
    return this.#end("kill");
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  dispose(): Promise<void> {
    this.#disposed = true;
    return this.kill();
  }

  #end(how: "stop" | "kill"): Promise<void> {
    return this.#inTurn(async () => {
      const { server } = this;
      this.server = undefined;
      await server?.[how]();
      if (server && !this.#disposed) await Promise.all(this.#parts.ports.map((port) => port.hold()));
    });
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    const changed = this.#lastChange.then(change, change);
    this.#lastChange = changed;
    return changed;
  }
}
