import { type Client, connect, hasCode, type WatchEvent, ZooKeeperError } from "@rookery/client";
import { UsageError } from "../../../failure.ts";
import type { Target } from "../connection-options.ts";
import { Arguments } from "./arguments.ts";
import { findCommand } from "./commands/index.ts";
import type { Output } from "./output.ts";
import { splitWords } from "./words.ts";

export type Mode = "one-shot" | "script" | "interactive";

export const EXIT = { failed: 1, usage: 2, unreachable: 3, outcomeUnknown: 4, interrupted: 130 };

/** A connection, opened when a command first needs it, and the commands' shared state. */
export class Shell {
  readonly mode: Mode;
  readonly out: Output;
  /** The lines of this run, oldest first. */
  readonly history: string[] = [];
  target: Target;
  client: Client | undefined;
  printsWatches = true;
  /** What the running command could not do, though it went on with the rest. */
  shortfall: Error | undefined;
  finished = false;
  onStateChange: () => void = () => {};
  #closedByUser = false;
  #running: AbortController | undefined;

  constructor(mode: Mode, target: Target, out: Output) {
    this.mode = mode;
    this.target = target;
    this.out = out;
  }

  /** Returns the exit code, having reported any failure. */
  runLine(line: string): Promise<number> {
    return this.attempt(async (signal) => {
      const words = splitWords(line);
      if (words.length === 0) return;
      try {
        await this.execute(words, signal);
      } finally {
        if (words[0] !== "redo" && !holdsSecret(line)) this.history.push(line.trim());
      }
    });
  }

  async attempt(action: (signal: AbortSignal) => Promise<unknown>): Promise<number> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    try {
      await action(signal);
      return 0;
    } catch (error) {
      return error === signal.reason ? EXIT.interrupted : this.#report(error as Error);
    } finally {
      this.#running = undefined;
      this.out.flush();
    }
  }

  async execute([name = "", ...words]: readonly string[], signal: AbortSignal): Promise<void> {
    const command = findCommand(name);
    this.shortfall = undefined;
    const invocation = { args: new Arguments(name, command, words), shell: this, out: this.out, signal };
    const result = await (command.offline
      ? command.run(invocation)
      : command.run({ ...invocation, client: await this.connection(signal) }));
    if (result !== undefined) this.out.result(result);
    if (this.shortfall) throw this.shortfall;
  }

  /** Aborts the running command, and says whether there was one. */
  interrupt(): boolean {
    this.#running?.abort();
    return this.#running !== undefined;
  }

  async connection(signal: AbortSignal): Promise<Client> {
    if (this.#closedByUser) throw new ZooKeeperError("ConnectionLoss", { reason: 'closed; use "connect"' });
    if (this.client) return this.client;
    const { connectString, options } = this.target;
    const client = await connect(connectString, { ...options, renewSession: this.mode === "interactive", signal });
    client.on("state", (state, cause) => {
      if (state === "expired") this.out.remark("The session has expired, and its ephemeral nodes are gone.");
      if (state === "reconnecting" && !hasCode(cause, "SessionExpired")) {
        this.out.remark(`Reconnecting: ${cause?.message}.`);
      }
      this.onStateChange();
    });
    this.client = client;
    return client;
  }

  async reconnect(connectString: string, signal: AbortSignal): Promise<Client> {
    await this.disconnect();
    this.target = { ...this.target, connectString };
    this.#closedByUser = false;
    return this.connection(signal);
  }

  async disconnect(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    this.#closedByUser = true;
    await client?.close();
  }

  /** For the watches that outlast their command. */
  readonly showEvent = (event: WatchEvent): void => {
    if (!this.printsWatches || !this.client) return;
    this.out.lines(`WATCHER:: ${event.type} ${event.path}`);
    this.out.result({ event });
  };

  #report(error: Error): number {
    const { message } = error;
    const details = error instanceof ZooKeeperError ? { code: error.code, path: error.path } : { code: error.name };
    this.out.result({ error: { ...details, message } });
    this.out.remark(this.mode === "interactive" ? message : `rookery: ${message}`);
    if (error instanceof UsageError) return EXIT.usage;
    if (hasCode(error, "OutcomeUnknown")) return EXIT.outcomeUnknown;
    return hasCode(error, "ConnectionLoss", "SessionExpired") ? EXIT.unreachable : EXIT.failed;
  }
}

export function holdsSecret(line: string): boolean {
  return /^\s*["']?addauth/i.test(line);
}
