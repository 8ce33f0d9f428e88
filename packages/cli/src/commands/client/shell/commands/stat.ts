import type { Stat } from "@rookery/client";
import { hex } from "@rookery/protocol";
import type { Invocation } from "../command.ts";

/** With zkCli's labels, which scripts look for. */
export function statLines(stat: Stat): string[] {
  return Object.entries({
    cZxid: hex(stat.czxid),
    ctime: new Date(stat.ctime).toJSON(),
    mZxid: hex(stat.mzxid),
    mtime: new Date(stat.mtime).toJSON(),
    pZxid: hex(stat.pzxid),
    cversion: stat.cversion,
    dataVersion: stat.version,
    aclVersion: stat.aversion,
    ephemeralOwner: hex(stat.ephemeralOwner),
    dataLength: stat.dataLength,
    numChildren: stat.numChildren,
  }).map(([label, value]) => `${label} = ${value}`);
}

export function printStatIfAsked({ args, out }: Invocation, stat: Stat): void {
  if (args.has("-s")) out.lines(...statLines(stat));
}
