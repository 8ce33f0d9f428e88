import { parseArgs } from "node:util";
import { UsageError } from "../../../failure.ts";
import { exitWhenOutputCloses } from "../../../stdout.ts";
import { connectionOptions, targetFrom } from "../connection-options.ts";
import { Output } from "./output.ts";
import { EXIT, Shell } from "./shell.ts";

const OPTIONS = {
  ...connectionOptions,
  readonly: { type: "boolean", short: "r", describe: "Accept a server that only serves reads" },
  json: { type: "boolean", describe: "Print each result as one line of JSON" },
  help: { type: "boolean", short: "h", describe: "Show this" },
} as const;

/** zkCli's spellings. The shell always waits for its connection. */
const ZKCLI_OPTIONS: Record<string, string[]> = {
  "-server": ["--server"],
  "-timeout": ["--timeout"],
  "-waitforconnection": [],
};

/** Runs `rookery shell` with these arguments, and sets the exit code. */
export async function runShell(argv: readonly string[]): Promise<void> {
  exitWhenOutputCloses();
  const { options, words } = splitArguments(argv);
  const target = targetFrom(options);
  const out = new Output(options.json === true && !options.help);
  if (options.help) {
    const rows = Object.entries(OPTIONS).map(([name, { describe }]) => `  --${name.padEnd(18)} ${describe}`);
    out.lines("rookery shell [options] [command...]", "", "Options:", ...rows, "", "Commands:");
  }
  const command = options.help ? ["help"] : words;
  const mode = command.length > 0 ? "one-shot" : process.stdin.isTTY ? "interactive" : "script";
  const shell = new Shell(mode, { ...target, options: { ...target.options, readOnly: options.readonly } }, out);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => {
      shell.finished = true;
      if (!shell.interrupt()) void shell.disconnect().then(() => process.kill(process.pid, signal));
    });
  }
  if (mode === "one-shot") process.exitCode = await shell.attempt((signal) => shell.execute(command, signal));
  else if (mode === "script") process.exitCode = await runScript(shell);
  else process.exitCode = await (await import("./interactive.ts")).runInteractively(shell);
  await shell.disconnect();
}

type ShellArguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

/** The shell's options come before the command. `--json` and `--server` may also follow it. */
function splitArguments(argv: readonly string[]): { options: ShellArguments; words: string[] } {
  const own: string[] = [];
  const words: string[] = [];
  const rest = argv.toReversed();
  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    const isOwn = words.length === 0 ? word.startsWith("-") : /^--(json$|server(=|$))/.test(word);
    if (word === "--") words.push(...(words.length > 0 ? [word] : []), ...rest.splice(0).reverse());
    else if (!isOwn) words.push(word);
    else {
      own.push(...(ZKCLI_OPTIONS[word] ?? [word]));
      const option = OPTIONS[word.replace(/^--?/, "") as keyof typeof OPTIONS];
      if (option?.type === "string") own.push(...rest.splice(-1));
    }
  }
  try {
    return { options: parseArgs({ args: own, options: OPTIONS }).values, words };
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\nSee "rookery shell --help".`);
  }
}

/** As in zkCli, a failed command does not stop the script. The exit code is that of the first. */
async function runScript(shell: Shell): Promise<number> {
  const { createInterface } = await import("node:readline");
  let exitCode = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    const outcome = await shell.runLine(line);
    exitCode ||= outcome;
    // With no server to be had, every further line would wait for one in vain.
    if (shell.finished || (outcome === EXIT.unreachable && !shell.client)) break;
  }
  process.stdin.destroy();
  return exitCode;
}
