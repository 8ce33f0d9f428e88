// There is no quota request: the quota of /app is two nodes under /zookeeper/quota/app, which the server heeds.
import { baseName, type Client, ignoring, type NodeData, parentPath, ZooKeeperError } from "@rookery/client";
import { NO_LIMIT, StatsTrack } from "@rookery/protocol";
import { UsageError } from "../../../../failure.ts";
import type { Commands, ConnectedInvocation } from "../command.ts";

const QUOTAS = "/zookeeper/quota";
const LIMITS = "zookeeper_limits";
const STATS = "zookeeper_stats";
const FIELDS = { "-n": "count", "-b": "bytes", "-N": "countHard", "-B": "bytesHard" } as const;
type Flag = keyof typeof FIELDS;
const FLAGS = Object.keys(FIELDS) as Flag[];

/** Text that cannot be read limits nothing, as on the server. */
function trackIn(node: NodeData | undefined): StatsTrack {
  return StatsTrack.parse(node?.data?.toString() ?? "") ?? new StatsTrack(NO_LIMIT, NO_LIMIT);
}

function changed(old: StatsTrack, flags: readonly Flag[], limitFor: (flag: Flag) => number): StatsTrack {
  const fields = { ...old };
  for (const flag of flags) fields[FIELDS[flag]] = limitFor(flag);
  return new StatsTrack(fields.count, fields.bytes, fields.countHard, fields.bytesHard);
}

function quotaNode({ args, shell }: ConnectedInvocation): string {
  if (/\/./.test(shell.target.connectString))
    throw new UsageError("quotas live outside the chroot; connect without it");
  if (!/^\/(?!zookeeper(\/|$))./.test(args.path)) throw new UsageError(`${args.path} cannot have a quota`);
  return QUOTAS + args.path;
}

async function readLimits({ args, client, signal }: ConnectedInvocation, node: string): Promise<NodeData> {
  const limits = await client.getData(`${node}/${LIMITS}`, { signal }).catch(ignoring("NoNode"));
  if (!limits) throw new ZooKeeperError("NoNode", { path: args.path, reason: "it has no quota" });
  return limits;
}

/** A server charges a change only to the nearest quota, so a nested one would hide usage from the outer. */
async function refuseNesting(client: Client, node: string, signal: AbortSignal): Promise<void> {
  const refuse = (other: string): never => {
    throw new Error(`${other.slice(QUOTAS.length)} has a quota already, and quotas cannot nest`);
  };
  for (let above = parentPath(node); above !== QUOTAS; above = parentPath(above)) {
    if (await client.exists(`${above}/${LIMITS}`, { signal })) refuse(above);
  }
  if (!(await client.exists(node, { signal }))) return;
  for await (const { path } of client.walk(node, { signal })) if (baseName(path) === LIMITS) refuse(parentPath(path));
}

export const quotaCommands: Commands = {
  setquota: {
    usage: "[-n count] [-b bytes] [-N count] [-B bytes] path",
    summary: "Limit a subtree's nodes or bytes; -n and -b only warn, -N and -B refuse writes",
    async run(invocation) {
      const { args, client, signal } = invocation;
      const { path } = args;
      const node = quotaNode(invocation);
      const named = FLAGS.filter((flag) => args.has(flag));
      if (named.length === 0) throw new UsageError("setquota needs one of -n, -b, -N and -B");
      if (!(await client.exists(path, { signal }))) throw new ZooKeeperError("NoNode", { path });
      const old = await client.getData(`${node}/${LIMITS}`, { signal }).catch(ignoring("NoNode"));
      const limits = changed(trackIn(old), named, (flag) => args.integer(flag, 0)!);
      if (old) {
        await client.setData(`${node}/${LIMITS}`, limits.newForm(), { version: old.stat.version, signal });
      } else {
        await refuseNesting(client, node, signal);
        await client.create(`${node}/${LIMITS}`, limits.newForm(), { parents: true, signal });
      }
      await client.create(`${node}/${STATS}`, "count=0,bytes=0", { signal }).catch(ignoring("NodeExists"));
      return { path, limits };
    },
  },
  listquota: {
    usage: "path",
    summary: "Print a quota and its usage; -1 is no limit",
    async run(invocation) {
      const { args, client, out, signal } = invocation;
      const { path } = args;
      const node = quotaNode(invocation);
      const limits = trackIn(await readLimits(invocation, node));
      const { count, bytes } = trackIn(await client.getData(`${node}/${STATS}`, { signal }));
      out.lines(
        `Output quota for ${path} ${limits.newForm()}`,
        `Output stat for ${path} count=${count},bytes=${bytes}`,
      );
      return { path, limits, usage: { count, bytes } };
    },
  },
  delquota: {
    usage: "[-n] [-b] [-N] [-B] path",
    summary: "Remove the named limits, or the whole quota",
    async run(invocation) {
      const { args, client, signal } = invocation;
      const node = quotaNode(invocation);
      const old = await readLimits(invocation, node);
      const named = FLAGS.filter((flag) => args.has(flag));
      const limits = changed(trackIn(old), named.length > 0 ? named : FLAGS, () => NO_LIMIT);
      if (Object.values(limits).some((limit) => limit !== NO_LIMIT)) {
        await client.setData(`${node}/${LIMITS}`, limits.newForm(), { version: old.stat.version, signal });
      } else {
        const emptied = [`${node}/${LIMITS}`, `${node}/${STATS}`];
        for (let above = node; above !== QUOTAS; above = parentPath(above)) emptied.push(above);
        for (const path of emptied) await client.delete(path, { signal }).catch(ignoring("NoNode", "NotEmpty"));
      }
      return { path: args.path, limits };
    },
  },
};
