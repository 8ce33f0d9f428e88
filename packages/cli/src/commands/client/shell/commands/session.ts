import manifest from "../../../../../../../package.json" with { type: "json" };
import { UsageError } from "../../../../failure.ts";
import { parseInteger } from "../../connection-options.ts";
import type { Command, Commands } from "../command.ts";
import { splitWords } from "../words.ts";

const quit: Command = {
  usage: "",
  summary: "End the session and leave",
  offline: true,
  run({ shell }) {
    shell.finished = true;
  },
};

export const sessionCommands: Commands = {
  connect: {
    usage: "[hosts]",
    summary: "Start a new session, on the same servers or others",
    offline: true,
    async run({ args, out, shell, signal }) {
      const { server, sessionId } = await shell.reconnect(args.operands[0] ?? shell.target.connectString, signal);
      out.lines(`Connected to ${server}`);
      return { server, sessionId };
    },
  },
  close: {
    usage: "",
    summary: "End the session and stay in the shell",
    offline: true,
    run: ({ shell }) => shell.disconnect(),
  },
  history: {
    usage: "",
    summary: "List the commands of this run",
    offline: true,
    run({ out, shell }) {
      for (const [number, line] of shell.history.entries()) out.lines(`${number} - ${line}`);
      return shell.history;
    },
  },
  redo: {
    usage: "number",
    summary: "Run a command from the history again",
    offline: true,
    run({ args, shell, signal }) {
      const line = shell.history[parseInteger("redo", args.operands[0]!, 0)];
      if (line === undefined) throw new UsageError(`the history has no command ${args.operands[0]}`);
      return shell.execute(splitWords(line), signal);
    },
  },
  version: {
    usage: "",
    summary: "Print the shell's version",
    offline: true,
    run({ out }) {
      out.lines(`Rookery shell version: ${manifest.version}`);
      return { version: manifest.version };
    },
  },
  quit,
  exit: quit,
};
