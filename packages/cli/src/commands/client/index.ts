import type { Argv } from "yargs";

export function addClientCommands(cli: Argv): Argv {
  return cli;
}
