import { UsageError } from "../../../../failure.ts";
import type { Command, Commands } from "../command.ts";
import { aclCommands } from "./acls.ts";
import { membershipCommands } from "./membership.ts";
import { nodeCommands } from "./nodes.ts";
import { quotaCommands } from "./quotas.ts";
import { sessionCommands } from "./session.ts";
import { subtreeCommands } from "./subtrees.ts";
import { watchCommands } from "./watches.ts";

const COMMANDS: Commands = {
  ...nodeCommands,
  ...subtreeCommands,
  ...watchCommands,
  ...aclCommands,
  ...quotaCommands,
  ...membershipCommands,
  ...sessionCommands,
  help: {
    usage: "[command]",
    summary: "List the commands, or explain one",
    offline: true,
    run({ args, out }) {
      const names = args.operands.length > 0 ? args.operands : COMMAND_NAMES;
      const commands = names.map((name) => ({ name, ...findCommand(name) }));
      for (const { name, usage, summary } of commands) out.lines(`  ${name} ${usage}`.trimEnd(), `      ${summary}`);
      return commands.map(({ name, usage, summary }) => ({ name, usage, summary }));
    },
  },
};

export const COMMAND_NAMES = Object.keys(COMMANDS);

/** zkCli mixes `setAcl` with `setquota`, so case does not matter here. */
export function findCommand(name: string): Command {
  const known = COMMAND_NAMES.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
  if (!known) throw new UsageError(`"${name}" is not a command; "help" lists them`);
  return COMMANDS[known]!;
}
