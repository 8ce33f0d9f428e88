// Command modules only declare their options; each handler imports what it needs, which keeps start-up short.
import yargs from "yargs";
import { addAdminCommands } from "./commands/admin/index.ts";
import { addClientCommands } from "./commands/client/index.ts";
import { addDataCommands } from "./commands/data/index.ts";
import { addServerCommands } from "./commands/server/index.ts";

const cli = yargs(process.argv.slice(2)).scriptName("rookery").strict().demandCommand(1);
for (const addCommands of [addServerCommands, addClientCommands, addDataCommands, addAdminCommands]) addCommands(cli);
await cli.parseAsync();
