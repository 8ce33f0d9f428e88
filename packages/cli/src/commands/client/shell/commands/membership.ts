import { readFile } from "node:fs/promises";
import type { NodeData } from "@rookery/client";
import { UsageError } from "../../../../failure.ts";
import type { Commands, Invocation } from "../command.ts";
import { printStatIfAsked } from "./stat.ts";
import { readOptions } from "./watches.ts";

interface Configuration {
  readonly version: string | null;
  readonly servers: string[];
}

const MEMBER = /^server\.\d+=(?<host>\[[^\]]*\]|[^:]*):[^;]*;(?:(?<clientHost>\[[^\]]*\]|[^:;]*):)?(?<port>\d+)/;

function parseConfiguration(text: string): Configuration {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim().replace(/\s*=\s*/, "="));
  return {
    version: lines.find((line) => line.startsWith("version="))?.slice("version=".length) ?? null,
    servers: lines.filter((line) => /^(server|group|weight)\./.test(line)),
  };
}

function connectStringOf({ servers }: Configuration): string {
  return servers
    .flatMap((line) => {
      const { host, clientHost, port } = MEMBER.exec(line)?.groups ?? {};
      const isWildcard = clientHost === undefined || /^(0\.0\.0\.0|\[[0:]+\])$/.test(clientHost);
      return port ? `${isWildcard ? host : clientHost}:${port}` : [];
    })
    .join(",");
}

function show(invocation: Invocation, { data, stat }: NodeData): unknown {
  const { args, out } = invocation;
  const configuration = parseConfiguration(data?.toString() ?? "");
  const connectString = connectStringOf(configuration);
  if (args.has("-c")) out.lines(`${configuration.version ?? ""} ${connectString}`.trim());
  else out.data(data);
  printStatIfAsked(invocation, stat);
  return { ...configuration, connectString, stat };
}

export const membershipCommands: Commands = {
  config: {
    usage: "[-c] [-w] [-s]",
    summary: "Print the ensemble's members; -c prints only the version and a connect string",
    run: async (invocation) => show(invocation, await invocation.client.getConfig(readOptions(invocation))),
  },
  reconfig: {
    usage: "[-s] [-v version] [-add servers] [-remove ids] [-members servers] [-file file]",
    summary: "Change the members; a server is server.4=host:2888:3888;2181, and the version is hex",
    async run(invocation) {
      const { args, client, out, signal } = invocation;
      const [file, version] = [args.value("-file"), args.value("-v")];
      const ways = [args.has("-add") || args.has("-remove"), args.has("-members"), args.has("-file")];
      if (ways.filter(Boolean).length !== 1) throw new UsageError("give -add and -remove, or -members, or -file");
      if (version && !/^(0x)?[\da-f]{1,16}$/i.test(version)) throw new UsageError("-v takes a version in hex");
      const members = file ? parseConfiguration(await readFile(file, "utf8")).servers : args.all("-members");
      if (file && members.length === 0) throw new UsageError(`${file} has no server.N lines`);
      const fromVersion = version ? BigInt(version.replace(/^(0x)?/i, "0x")) : undefined;
      const change = { joining: args.all("-add"), leaving: args.all("-remove"), members, fromVersion };
      const committed = await client.reconfig(change, { signal });
      out.lines("Committed new configuration:");
      return show(invocation, committed);
    },
  },
};
