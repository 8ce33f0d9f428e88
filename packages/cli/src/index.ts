#!/usr/bin/env node
import { exitWith } from "./failure.ts";

const args = process.argv.slice(2);
try {
  // A server has no options, and starts sooner and stays smaller without the argument parser.
  if (args[0] === "server" && args.length <= 2 && !args[1]?.startsWith("-")) {
    await (await import("./commands/server/serve.ts")).serve(args[1]);
  } else {
    await (await import("./parser.ts")).runCommand(args);
  }
} catch (error) {
  exitWith(error);
}
