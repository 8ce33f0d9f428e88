#!/usr/bin/env node
import { exitWith } from "./failure.ts";

const args = process.argv.slice(2);
const [command, file, ...rest] = args;
// These two have no options. Without the argument parser a server starts sooner, and a health check costs less.
const plain = rest.length === 0 && !file?.startsWith("-");
try {
  if (plain && command === "server") await (await import("./commands/server/serve.ts")).serve(file);
  else if (plain && command === "health") await (await import("./commands/server/health.ts")).health(file);
  // The shell's words are zkCli's and hold users' data, such as `help` or `007`, which the parser would interpret.
  else if (command === "shell") await (await import("./commands/client/shell/main.ts")).runShell(args.slice(1));
  else await (await import("./parser.ts")).runCommand(args);
} catch (error) {
  exitWith(error);
}
