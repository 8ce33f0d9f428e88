import { baseName, ignoring, type WalkEntry, ZooKeeperError } from "@rookery/client";
import picomatch from "picomatch";
import { UsageError } from "../../../../failure.ts";
import type { Commands, ConnectedInvocation } from "../command.ts";

/** Walks from the command's path. Nodes that may not be read are named, and make the command fail at its end. */
export function walkReadable(
  { args, client, out, shell, signal }: ConnectedInvocation,
  maxDepth?: number,
): AsyncGenerator<WalkEntry, void> {
  const onDenied = (error: ZooKeeperError): void => {
    out.remark(error.message);
    shell.shortfall = new ZooKeeperError("NoAuth", { path: args.path, reason: "some nodes were left out" });
  };
  return client.walk(args.path, { signal, maxDepth, onDenied });
}

const READS_IN_FLIGHT = 128;

interface Branch {
  readonly name: string;
  readonly children: Branch[];
}

interface Usage {
  readonly path: string;
  nodes: number;
  bytes: number;
}

export const subtreeCommands: Commands = {
  tree: {
    usage: "[-d depth] [path]",
    summary: "Draw a subtree",
    async run(invocation) {
      const { args, out } = invocation;
      // For each level above the current node: its last child's name, the indent below it, and its JSON.
      const levels: { last: string | undefined; indent: string; branch: Branch }[] = [];
      for await (const { path, depth, children } of walkReadable(invocation, args.integer("-d", 0))) {
        const parent = levels[depth - 1];
        const branch = { name: parent ? baseName(path) : path, children: [] };
        const [twig, stem] = branch.name === parent?.last ? ["└── ", "    "] : ["├── ", "│   "];
        out.lines(parent ? parent.indent + twig + branch.name : path);
        if (out.json) parent?.branch.children.push(branch);
        levels[depth] = { last: children.at(-1), indent: parent ? parent.indent + stem : "", branch };
      }
      return levels[0]?.branch;
    },
  },
  find: {
    usage: "[path] [-name glob] [-data text] [-ephemeral] [-maxdepth depth]",
    summary: "List the paths whose name matches, whose data holds the text, or that are ephemeral",
    async run(invocation) {
      const { args, out, client, signal } = invocation;
      const [glob, text] = [args.value("-name"), args.value("-data")];
      const nameMatches = glob ? picomatch(glob, { dot: true, noext: true }) : () => true;
      const paths: string[] = [];
      const candidates: string[] = [];
      const holdsText = async (path: string): Promise<boolean> =>
        text === undefined ||
        (await client.getData(path, { signal }).catch(ignoring("NoNode")))?.data?.includes(text) === true;
      const sift = async (): Promise<void> => {
        const verdicts = await Promise.all(candidates.map(holdsText));
        const found = candidates.splice(0).filter((_, index) => verdicts[index]);
        out.lines(...found);
        if (out.json) paths.push(...found);
      };
      for await (const { path, stat } of walkReadable(invocation, args.integer("-maxdepth", 0))) {
        if (nameMatches(baseName(path)) && (!args.has("-ephemeral") || stat.ephemeralOwner)) candidates.push(path);
        if (candidates.length === READS_IN_FLIGHT) await sift();
      }
      await sift();
      return { paths };
    },
  },
  du: {
    usage: "[-d depth] [path]",
    summary: "Count nodes and bytes of data, for the path and its children or down to the depth",
    async run(invocation) {
      const { args, out } = invocation;
      const shownDepth = args.integer("-d", 0) ?? 1;
      const rows: Usage[] = [];
      const open: Usage[] = [];
      for await (const { path, depth, stat } of walkReadable(invocation)) {
        if (depth <= shownDepth) {
          rows.push(...open.splice(depth).reverse());
          open.push({ path, nodes: 0, bytes: 0 });
        }
        for (const usage of open) {
          usage.nodes++;
          usage.bytes += stat.dataLength;
        }
      }
      rows.push(...open.reverse());
      for (const { nodes, bytes, path } of [{ nodes: "nodes", bytes: "bytes", path: "path" }, ...rows]) {
        out.lines(`${String(nodes).padStart(10)} ${String(bytes).padStart(13)}  ${path}`);
      }
      return rows;
    },
  },
  getAllChildrenNumber: {
    usage: "path",
    summary: "Count the nodes below a path",
    async run({ args, client, out, signal }) {
      const count = await client.getAllChildrenNumber(args.path, { signal });
      out.lines(String(count));
      return { path: args.path, count };
    },
  },
  deleteall: {
    usage: "[-b batch] path",
    summary: "Delete a subtree; zkCli's -b is accepted and not needed",
    async run({ args, client, signal }) {
      const { path } = args;
      if (/^\/(zookeeper(\/quota|\/config)?)?$/.test(path)) throw new UsageError(`${path} cannot be deleted`);
      const deleted = await client.deleteTree(path, { signal });
      if (deleted === 0) throw new ZooKeeperError("NoNode", { path });
      return { path, deleted };
    },
  },
};
