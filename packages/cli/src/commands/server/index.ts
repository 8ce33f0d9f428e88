import type { Argv } from "yargs";

export function addServerCommands(cli: Argv): Argv {
  return cli;
}
