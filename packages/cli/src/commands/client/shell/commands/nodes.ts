import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import { ZooKeeperError } from "@rookery/client";
import { DEFAULT_MAX_REQUEST_BYTES } from "@rookery/protocol";
import { UsageError } from "../../../../failure.ts";
import type { Commands, ConnectedInvocation, Invocation } from "../command.ts";
import { dataAsJson, hexDump } from "../data-forms.ts";
import { parseAcl } from "./acls.ts";
import { printStatIfAsked, statLines } from "./stat.ts";
import { walkReadable } from "./subtrees.ts";
import { readOptions } from "./watches.ts";

const BASE64 = /^(?:[A-Za-z0-9+/]*={0,2})$/;

/** The data that a command was given: in a file, on standard input, or as its `text` operand. */
async function inputData({ args, shell, signal }: Invocation, text: string | undefined): Promise<Buffer | null> {
  const file = args.value("--file");
  if (file !== undefined && text !== undefined) throw new UsageError("give either data or --file, not both");
  if (file === "-" && shell.mode !== "one-shot") throw new UsageError("standard input holds the commands here");
  const { maxRequestBytes = DEFAULT_MAX_REQUEST_BYTES } = shell.target.options;
  const data = file === undefined ? text : await readInput(file, 2 * maxRequestBytes, signal);
  if (data === undefined) return null;
  if (!args.has("-b")) return Buffer.from(data);
  const digits = data.toString().replace(/\s/g, "");
  if (!BASE64.test(digits)) throw new UsageError("with -b, the data must be base64");
  return Buffer.from(digits, "base64");
}

async function readInput(file: string, maxBytes: number, signal: AbortSignal): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of addAbortSignal(signal, file === "-" ? process.stdin : createReadStream(file))) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new Error(`${file} is larger than a node can be; see --max-request-bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const nodeCommands: Commands = {
  ls: {
    usage: "[-s] [-w] [-R] path",
    summary: "List children; -s adds the Stat, -w sets a watch, -R lists every path below",
    async run(invocation) {
      const { args, out, client } = invocation;
      const { path } = args;
      if (args.has("-R")) return listRecursively(invocation);
      const { children, stat } = await client.getChildrenWithStat(path, readOptions(invocation));
      out.lines(`[${children.sort().join(", ")}]`);
      printStatIfAsked(invocation, stat);
      return { path, children, stat };
    },
  },
  get: {
    usage: "[-s] [-w] [-b] [-x] [--raw] path",
    summary: "Print data; -b as base64, -x as a hex dump, --raw as the exact bytes for a file or pipe",
    async run(invocation) {
      const { args, out, client } = invocation;
      const { path } = args;
      if (args.has("--raw") && args.has("-s")) throw new UsageError("--raw does not go with -s");
      const { data, stat } = await client.getData(path, readOptions(invocation));
      if (args.has("--raw")) out.raw(data ?? Buffer.alloc(0));
      else if (data && args.has("-b")) out.lines(data.toString("base64"));
      else if (data && args.has("-x")) for (const line of hexDump(data)) out.lines(line);
      else if (out.data(data)) out.remark("(Escaped, as it is not plain text. -x, -b and --raw give the exact bytes.)");
      printStatIfAsked(invocation, stat);
      return { path, ...dataAsJson(data, args.has("-b")), stat };
    },
  },
  stat: {
    usage: "[-w] path",
    summary: "Print a node's Stat",
    async run(invocation) {
      const { path } = invocation.args;
      const stat = await invocation.client.exists(path, readOptions(invocation));
      if (!stat) throw new ZooKeeperError("NoNode", { path });
      invocation.out.lines(...statLines(stat));
      return { path, stat };
    },
  },
  create: {
    usage: "[-s] [-e] [-c] [-t ttl] [-p] [-b] [--file file] path [data] [acl]",
    summary: "Create a node: -s sequential, -e ephemeral, -c container, -t TTL in ms, -p with its parents",
    async run(invocation) {
      const { args, out, client, shell, signal } = invocation;
      const [, second, third] = args.operands;
      const [text, acl] = args.has("--file") && third === undefined ? [undefined, second] : [second, third];
      const options = {
        sequential: args.has("-s"),
        ephemeral: args.has("-e"),
        container: args.has("-c"),
        ttlMs: args.integer("-t", 1),
        parents: args.has("-p"),
        acl: acl === undefined ? undefined : parseAcl(acl),
        signal,
      };
      const wanted = options.sequential ? args.operands[0]! : args.path;
      const path = await client.create(wanted, await inputData(invocation, text), options);
      out.lines(`Created ${path}`);
      if (options.ephemeral && shell.mode === "one-shot")
        out.remark("(It is ephemeral, so it ends with this command.)");
      return { path };
    },
  },
  set: {
    usage: "[-s] [-v version] [-b] [--file file] path [data]",
    summary: "Replace data; -b decodes base64, and --file - reads standard input",
    async run(invocation) {
      const { args, client, signal } = invocation;
      const { path } = args;
      const data = await inputData(invocation, args.operands[1]);
      if (data === null) throw new UsageError("set needs data, or --file");
      const stat = await client.setData(path, data, { version: args.version, signal });
      printStatIfAsked(invocation, stat);
      return { path, stat };
    },
  },
  delete: {
    usage: "[-v version] path",
    summary: "Delete a node that has no children",
    async run({ args, client, signal }) {
      await client.delete(args.path, { version: args.version, signal });
      return { path: args.path };
    },
  },
  sync: {
    usage: "path",
    summary: "Bring this server up to date with the leader",
    async run({ args, client, out, signal }) {
      await client.sync(args.path, { signal });
      out.lines("Sync is OK");
      return { path: args.path };
    },
  },
  getEphemerals: {
    usage: "[prefix]",
    summary: "List this session's ephemeral nodes",
    async run({ args, client, out, signal }) {
      const paths = (await client.getEphemerals(args.path, { signal })).sort();
      out.lines(`[${paths.join(", ")}]`);
      return { paths };
    },
  },
};

async function listRecursively(invocation: ConnectedInvocation): Promise<unknown> {
  const { args, out, client } = invocation;
  const paths: string[] = [];
  for await (const { path } of walkReadable(invocation)) {
    out.lines(path);
    paths.push(path);
  }
  if (args.has("-w")) await Promise.all(paths.map((path) => client.getChildren(path, readOptions(invocation))));
  return { paths };
}
