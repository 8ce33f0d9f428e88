import type { Argv } from "yargs";
import { benchOptions } from "./bench/options.ts";
import { connectionOptions } from "./connection-options.ts";

export function addClientCommands(cli: Argv): Argv {
  return (
    cli
      // Listed for the help only: its arguments bypass this parser.
      .command("shell [command..]", "Run zkCli's commands and more, interactively or one at a time")
      .command(
        "bench",
        "Load any ZooKeeper-compatible ensemble, and print throughput and latency",
        (command) => command.options({ ...connectionOptions, ...benchOptions }),
        async (args) => (await import("./bench/main.ts")).runBench(args),
      )
  );
}
