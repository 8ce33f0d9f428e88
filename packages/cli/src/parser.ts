// Command modules only declare their options; each handler imports what it needs, which keeps start-up short.
import yargs from "yargs";
import manifest from "../../../package.json" with { type: "json" };
import { addAdminCommands } from "./commands/admin/index.ts";
import { addClientCommands } from "./commands/client/index.ts";
import { addDataCommands } from "./commands/data/index.ts";
import { addServerCommands } from "./commands/server/index.ts";
import { UsageError } from "./failure.ts";
import { exitWhenOutputCloses } from "./stdout.ts";

export async function runCommand(args: readonly string[]): Promise<void> {
  exitWhenOutputCloses();
  const cli = yargs(args)
    .scriptName("rookery")
    .version(manifest.version)
    .alias("help", "h")
    .locale("en")
    .strict()
    .recommendCommands()
    .demandCommand(1, "name a command")
    .wrap(Math.min(120, process.stdout.columns || 120))
    .fail((message, error) => {
      throw message ? new UsageError(`${message}\nSee "rookery --help".`) : error;
    });
  for (const add of [addServerCommands, addClientCommands, addDataCommands, addAdminCommands]) add(cli);
  await cli.parseAsync();
}
