import type { Argv, Options, PositionalOptions } from "yargs";
import { adminOptions } from "../admin/request.ts";
import { parseId, parsePath, parseTime } from "./arguments.ts";

const config = { type: "string", describe: "The server's zoo.cfg" } as const satisfies PositionalOptions;
const text = { type: "string", requiresArg: true } as const satisfies Options;
const id = { ...text, coerce: parseId } as const satisfies Options;
const time = { ...text, coerce: parseTime } as const satisfies Options;
const planOptions = {
  yes: { type: "boolean", alias: "y", describe: "Go ahead without asking" },
  "dry-run": { type: "boolean", describe: "Show the plan and change nothing" },
} as const satisfies Record<string, Options>;

const inspectOptions = {
  verify: { type: "boolean", describe: "Read every file through, and fail if any is damaged" },
  log: { type: "boolean", describe: "Print the changes in the log. Any filter implies this" },
  nodes: { type: "boolean", describe: "Print the nodes instead", conflicts: ["log", "op"] },
  path: { ...text, coerce: parsePath, describe: "Only this node and those below it" },
  op: {
    ...text,
    choices: ["create", "delete", "setData", "setAcl", "reconfig", "createSession", "closeSession"],
    describe: "Only this kind of change",
  },
  session: { ...id, describe: "Only this session" },
  since: { ...time, describe: "From this time, such as 2030-01-31T12:00:00Z" },
  until: { ...time, describe: "Up to this time" },
  "from-zxid": { ...id, describe: "From this zxid" },
  "to-zxid": { ...id, describe: "Up to this zxid" },
  data: { type: "boolean", describe: "Print values too" },
  json: { type: "boolean", describe: "Print one JSON object a line" },
} as const satisfies Record<string, Options>;

const handlers = (): Promise<typeof import("./handlers.ts")> => import("./handlers.ts");

export function addDataCommands(cli: Argv): Argv {
  return cli
    .command(
      "import [config]",
      "Take over a stopped ZooKeeper's data, as `rookery server` does by itself",
      (command) =>
        command.positional("config", config).options({
          ...planOptions,
          "ignore-digest": { type: "boolean", describe: "Accept a tree that does not match ZooKeeper's digest" },
        }),
      async (args) => (await handlers()).importData(args),
    )
    .command(
      "export [config]",
      "Write a stopped server's data for Apache ZooKeeper",
      (command) =>
        command.positional("config", config).options({
          to: { ...text, demandOption: true, describe: "ZooKeeper's dataDir: a new one, or this server's own" },
          ...planOptions,
        }),
      async (args) => (await handlers()).exportData(args),
    )
    .command(
      "backup [config]",
      "Copy a running server's data, from its files or, with no zoo.cfg, through its admin port",
      (command) =>
        command
          .positional("config", config)
          .options({ to: { ...text, demandOption: true, describe: "The file to write" }, ...adminOptions }),
      async (args) => (await handlers()).backup(args),
    )
    .command(
      "restore [config]",
      "Make a stopped server the seed of a new ensemble, from a backup",
      (command) =>
        command
          .positional("config", config)
          .options({ from: { ...text, demandOption: true, describe: "The backup" }, ...planOptions }),
      async (args) => (await handlers()).restore(args),
    )
    .command(
      "truncate [config]",
      "Return a stopped server to an earlier point, as the seed of a new ensemble",
      (command) =>
        command
          .positional("config", config)
          .options({
            "to-zxid": { ...id, describe: "The last change to keep", conflicts: "to-time" },
            "to-time": { ...time, describe: "Keep what was written up to this time, such as 2030-01-31T12:00:00Z" },
            ...planOptions,
          })
          .check((args) => {
            if ((args["to-zxid"] ?? args["to-time"]) === undefined) throw new Error("give --to-zxid or --to-time");
            return true;
          }),
      async (args) => (await handlers()).truncate(args),
    )
    .command(
      "recover [config]",
      "Make a stopped survivor the seed of a new ensemble, accepting what it lacks",
      (command) => command.positional("config", config).options(planOptions),
      async (args) => (await handlers()).recover(args),
    )
    .command(
      "rejoin [config]",
      "Set a stopped server's data aside, so that it copies its peers",
      (command) => command.positional("config", config).options(planOptions),
      async (args) => (await handlers()).rejoin(args),
    )
    .command(
      "inspect [target]",
      "List, verify or print the logs and snapshots of Rookery or ZooKeeper",
      (command) =>
        command
          .positional("target", {
            type: "string",
            describe: "A zoo.cfg, a data directory, or one log, snapshot or backup",
          })
          .options(inspectOptions),
      async (args) => (await import("./inspect.ts")).inspect(args),
    );
}
