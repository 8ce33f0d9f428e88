import type { Argv } from "yargs";

export function addDataCommands(cli: Argv): Argv {
  return cli;
}
