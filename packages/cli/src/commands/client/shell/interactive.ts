import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { escapeLine } from "../../../escape.ts";
import { complete } from "./completion.ts";
import { holdsSecret, type Shell } from "./shell.ts";

const HISTORY_LINES = 1000;
const CLEAR_LINE = "\r\x1b[J";

export async function runInteractively(shell: Shell): Promise<number> {
  const failure = await shell.attempt((signal) => shell.connection(signal));
  if (failure) return failure;
  shell.out.remark(`Connected to ${shell.client?.server}. Try "help"; Tab completes, and Ctrl-D leaves.`);
  const history = new HistoryFile(shell);
  // The prompt stays on the screen when results are redirected.
  const screen = process.stdout.isTTY ? process.stdout : process.stderr;
  const terminal = createInterface({
    input: process.stdin,
    output: screen,
    history: history.load(),
    historySize: HISTORY_LINES,
    completer: (line: string) => complete(shell.client, line),
  });
  let prompting = false;
  let closed = false;
  const prompt = (): void => {
    const { client, target } = shell;
    const state = client?.state === "connected" ? "" : ` (${client?.state ?? "closed"})`;
    terminal.setPrompt(`${escapeLine(client?.server ?? target.connectString)}${state}> `);
    if (prompting && !closed) terminal.prompt(true);
  };
  shell.onStateChange = prompt;
  shell.out.around = (write) => {
    if (!prompting) return write();
    const { rows } = terminal.getCursorPos();
    screen.write(`${rows > 0 ? `\x1b[${rows}A` : ""}${CLEAR_LINE}`);
    write();
    // Redrawing starts by going up to where the prompt used to begin.
    screen.write("\n".repeat(rows));
    prompt();
  };
  terminal.on("history", (lines) => holdsSecret(lines[0] ?? "") && lines.shift());
  terminal.on("close", () => {
    closed = true;
  });
  terminal.on("SIGINT", () => {
    if (shell.interrupt()) return;
    terminal.write(null, { ctrl: true, name: "e" });
    terminal.write(null, { ctrl: true, name: "u" });
  });

  prompting = true;
  prompt();
  for await (const line of terminal) {
    prompting = false;
    history.add(line);
    await shell.runLine(line);
    if (shell.finished) break;
    prompting = true;
    prompt();
  }
  if (prompting) screen.write("\n");
  prompting = false;
  terminal.close();
  return 0;
}

/** The shell works without it, as in a container whose home is read-only. */
class HistoryFile {
  readonly #shell: Shell;
  #path = process.env.ROOKERY_HISTORY ?? join(homedir(), ".rookery_history");

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Newest first. */
  load(): string[] {
    const text = this.#use((path) => (existsSync(path) ? readFileSync(path, "utf8") : "")) ?? "";
    return text.split("\n").filter(Boolean).slice(-HISTORY_LINES).reverse().map(escapeLine);
  }

  add(line: string): void {
    if (line.trim() && !holdsSecret(line)) this.#use((path) => appendFileSync(path, `${line}\n`, { mode: 0o600 }));
  }

  #use<Result>(action: (path: string) => Result): Result | undefined {
    try {
      return this.#path ? action(this.#path) : undefined;
    } catch (error) {
      this.#path = "";
      this.#shell.out.remark(`History is not kept: ${(error as Error).message}`);
      return undefined;
    }
  }
}
