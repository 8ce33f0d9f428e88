import { type ChildProcessWithoutNullStreams, type SpawnOptionsWithoutStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Hopeless, waitFor } from "./wait.ts";

export type Command = readonly [program: string, ...args: string[]];

/** An exit status, or the signal that ended the process. */
export type Exit = number | NodeJS.Signals;

/** A process whose output is kept, and whose process group cannot outlive the test run. */
export class Child {
  /** Standard output and standard error together. */
  readonly lines: string[] = [];
  readonly exited: Promise<Exit>;
  readonly #name: string;
  readonly #process: ChildProcessWithoutNullStreams;
  #running = true;

  /** `options.env` adds to this process's environment. */
  constructor([program, ...args]: Command, options: SpawnOptionsWithoutStdio = {}) {
    this.#name = program;
    this.#process = spawn(program, args, { ...options, env: { ...process.env, ...options.env }, detached: true });
    this.#process.on("error", (error) => this.lines.push(error.message));
    // A process may end without reading its input.
    this.#process.stdin.on("error", () => {});
    for (const input of [this.#process.stdout, this.#process.stderr]) {
      createInterface({ input }).on("line", (line) => this.lines.push(line));
    }
    this.exited = new Promise((resolve) => {
      this.#process.on("close", (code, signal) => {
        this.#running = false;
        resolve(code ?? signal!);
      });
    });
    if (this.#process.pid !== undefined) this.#guard();
  }

  get pid(): number {
    return this.#process.pid!;
  }

  get running(): boolean {
    return this.#running;
  }

  get output(): string {
    return this.lines.join("\n");
  }

  get stdin(): NodeJS.WritableStream {
    return this.#process.stdin;
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  /** Sends the signal and waits for the end. */
  end(signal: NodeJS.Signals = "SIGKILL"): Promise<Exit> {
    this.signal(signal);
    return this.exited;
  }

  /** As `waitFor`, but gives up as soon as the process has ended. */
  waitFor<Value>(what: string, probe: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
    return waitFor(what, async () => {
      const wasRunning = this.#running;
      const value = await probe();
      if (value || wasRunning) return value ?? null;
      throw new Hopeless(`${this.#name} ended before ${what}:\n${this.lines.slice(-30).join("\n")}`);
    });
  }

  waitForLine(pattern: RegExp): Promise<string> {
    return this.waitFor(`a line like ${pattern}`, () => this.lines.find((line) => pattern.test(line)));
  }

  // The guard's input ends when the child exits, or when we do, even by SIGKILL.
  #guard(): void {
    const guard = spawn("sh", ["-c", 'read -r _; kill -s KILL -- "-$0"', String(this.pid)], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.#process.on("exit", () => guard.stdin.end());
  }
}

/** Runs a command to its end, with `input` on its standard input. */
export async function run(
  command: Command,
  { input = "", ...options }: SpawnOptionsWithoutStdio & { input?: string } = {},
): Promise<{ exit: Exit; output: string }> {
  const child = new Child(command, options);
  child.stdin.end(input);
  return { exit: await child.exited, output: child.output };
}

/** As `run`, for a command that has to succeed. Returns its output. */
export async function outputOf(...args: Parameters<typeof run>): Promise<string> {
  const { exit, output } = await run(...args);
  if (exit !== 0) throw new Error(`${args[0].join(" ")} ended with ${exit}:\n${output}`);
  return output;
}
