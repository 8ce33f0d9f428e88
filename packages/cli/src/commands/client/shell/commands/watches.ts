import type { ReadOptions, Stream, WatchEvent, WatchKind } from "@rookery/client";
import { ZooKeeperError } from "@rookery/client";
import { UsageError } from "../../../../failure.ts";
import type { Commands, Invocation } from "../command.ts";
import type { Shell } from "../shell.ts";

/** For a read that takes `-w`. */
export function readOptions({ args, shell, signal }: Invocation): ReadOptions {
  return { signal, watch: args.has("-w") ? shell.showEvent : undefined };
}

const KINDS_BY_FLAG: Record<string, WatchKind[]> = {
  "-c": ["children"],
  "-d": ["data", "exist"],
  "-p": ["persistent"],
  "-r": ["recursive"],
};

async function showAll(shell: Shell, events: Stream<WatchEvent>): Promise<void> {
  for await (const event of events) shell.showEvent(event);
}

export const watchCommands: Commands = {
  watch: {
    usage: "[-R] [-n count] path",
    summary: "Print changes to a node, or with -R a subtree, until Ctrl-C or the count",
    async run({ args, client, out, signal }) {
      let remaining = args.integer("-n", 1) ?? Number.POSITIVE_INFINITY;
      const events = await client.watch(args.path, { recursive: args.has("-R"), signal });
      out.remark(`Watching ${args.path}`);
      for await (const event of events) {
        const time = new Date().toJSON();
        out.lines(`${time} ${event.type} ${event.path}`);
        out.result({ time, ...event });
        if (--remaining === 0) break;
      }
    },
  },
  addWatch: {
    usage: "[-m mode] path",
    summary: "Print changes in the background; the mode is PERSISTENT_RECURSIVE (default) or PERSISTENT",
    async run({ args, client, shell, signal }) {
      const mode = args.value("-m")?.toUpperCase() ?? "PERSISTENT_RECURSIVE";
      if (!/^PERSISTENT(_RECURSIVE)?$/.test(mode)) throw new UsageError("-m takes PERSISTENT or PERSISTENT_RECURSIVE");
      const events = await client.watch(args.path, { recursive: mode !== "PERSISTENT", signal });
      showAll(shell, events).catch((error: Error) => shell.out.remark(error.message));
      return { path: args.path, mode };
    },
  },
  removewatches: {
    usage: "[-c] [-d] [-p] [-r] [-a] [-l] path",
    summary: "Remove child, data, persistent or recursive watches; all of them by default",
    async run({ args, client }) {
      const { path } = args;
      const kinds = Object.entries(KINDS_BY_FLAG).flatMap(([flag, kinds]) => (args.has(flag) ? kinds : []));
      if (client.removeWatches(path, kinds.length === 0 || args.has("-a") ? undefined : kinds)) return { path };
      throw new ZooKeeperError("NoWatcher", { path, reason: "there is no such watch" });
    },
  },
  printwatches: {
    usage: "[on|off]",
    summary: "Show or hide the events of background watches",
    offline: true,
    run({ args, out, shell }) {
      const [choice] = args.operands;
      if (choice === undefined) out.lines(`printwatches is ${shell.printsWatches ? "on" : "off"}`);
      else if (choice === "on" || choice === "off") shell.printsWatches = choice === "on";
      else throw new UsageError("printwatches takes on or off");
      return { printwatches: shell.printsWatches };
    },
  },
};
