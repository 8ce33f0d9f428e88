import type { Argv } from "yargs";

const ZOO_CFG = { type: "string", describe: "Without it, the ZOO_* environment is read" } as const;

export function addServerCommands(cli: Argv): Argv {
  return cli
    .command(
      "server [zoo-cfg]",
      "Run one server in the foreground",
      (command) => command.positional("zoo-cfg", ZOO_CFG),
      async ({ zooCfg }) => (await import("./serve.ts")).serve(zooCfg),
    )
    .command(
      "dev",
      "Run three local servers for development",
      (command) =>
        command.options({
          port: { type: "number", default: 2181, requiresArg: true, describe: "The first of three client ports" },
          dir: { type: "string", default: ".rookery", requiresArg: true, describe: "Where data is kept between runs" },
        }),
      async (options) => (await import("./dev.ts")).dev(options),
    )
    .command(
      "status [servers]",
      "Print each server's role, zxid and lag; fail unless all serve",
      (command) =>
        command
          .positional("servers", { type: "string", default: "127.0.0.1:2181", describe: "HOST:PORT,..." })
          .option("json", { type: "boolean", default: false, describe: "Print JSON" }),
      async (options) => (await import("./status.ts")).status(options),
    )
    .command(
      "check [zoo-cfg]",
      "Print the effective settings and any problem",
      (command) =>
        command
          .positional("zoo-cfg", ZOO_CFG)
          .option("strict", { type: "boolean", default: false, describe: "Fail on a warning too" }),
      async ({ zooCfg, strict }) => (await import("./check.ts")).check(zooCfg, strict),
    )
    .command(
      "health [zoo-cfg]",
      "Fail unless this machine's server serves with a quorum",
      (command) => command.positional("zoo-cfg", ZOO_CFG),
      async ({ zooCfg }) => (await import("./health.ts")).health(zooCfg),
    );
}
