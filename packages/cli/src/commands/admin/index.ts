import type { Argv } from "yargs";

export function addAdminCommands(cli: Argv): Argv {
  return cli;
}
