// Views of the tree. Each shows what the same request would show to a client with the visitor's identities.
import { setImmediate } from "node:timers/promises";
import {
  CHILDREN_PER_PAGE,
  type Child,
  type ChildPage,
  type NodeData,
  type NodeDetails,
  type Quota,
  type Subtree,
} from "@rookery/console";
import { ErrorCode, hex, Permission } from "@rookery/protocol";
import { childPath, type NodeInfo, withoutHash } from "@rookery/tree";
import type { ServerContext } from "../../context.ts";
import { quotaLimits } from "../quotas.ts";
import type { Visitor } from "../visitor.ts";
import { refusalOf } from "./errors.ts";

const SUBTREES_SHOWN = 8;
const QUOTAS_SHOWN = 50;

export type View<Reply> = (context: ServerContext, visitor: Visitor, query: Record<string, string>) => Reply;

export const nodeDetails: View<NodeDetails> = (context, visitor, { path = "" }) => {
  const { kind, ttlMs, owner, acl, stat } = readableNode(context, visitor, path);
  const { ephemeralOwner: _, czxid, mzxid, pzxid, ...numbers } = stat;
  return {
    path,
    kind,
    ttlMs: kind === "ttl" ? ttlMs : null,
    owner: kind === "ephemeral" ? hex(owner) : null,
    acl: visitor.may(Permission.admin, path) ? acl : acl.map(withoutHash),
    stat: { ...numbers, czxid: hex(czxid), mzxid: hex(mzxid), pzxid: hex(pzxid) },
  };
};

export const nodeData: View<NodeData> = (context, visitor, { path = "" }) => {
  const { data, version } = readableNode(context, visitor, path);
  return { data: data?.toString("base64") ?? null, version };
};

export const childPage: View<Promise<ChildPage>> = async (
  context,
  visitor,
  { path = "", after = "", contains = "" },
) => {
  readableNode(context, visitor, path);
  const query = { after, contains, limit: CHILDREN_PER_PAGE + 1 };
  const { names, matches } = await inSteps(context.replica.state.view.children(path, query));
  // The tree may have changed meanwhile.
  const total = readableNode(context, visitor, path).stat.numChildren;
  const children = names.slice(0, CHILDREN_PER_PAGE).flatMap((name): Child[] => {
    const child = context.replica.state.view.node(childPath(path, name));
    if (!child) return [];
    const summary = { kind: child.kind, children: child.stat.numChildren, bytes: child.stat.dataLength };
    return [{ name, summary: visitor.may(Permission.read, child.path) ? summary : null }];
  });
  return { path, children, total, matches, more: names.length > CHILDREN_PER_PAGE };
};

export const largestSubtrees: View<Promise<Subtree[]>> = ({ replica }, visitor) =>
  inSteps(replica.state.view.largestSubtrees(SUBTREES_SHOWN, visitor.identities));

export const visibleQuotas: View<Quota[]> = (context, visitor) =>
  visitor.firstVisible(quotaLimits(context), QUOTAS_SHOWN);

/** Lets the server work between the steps. */
async function inSteps<Result>(walk: Generator<void, Result>): Promise<Result> {
  for (;;) {
    const step = walk.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}

function readableNode({ replica }: ServerContext, visitor: Visitor, path: string): NodeInfo {
  const node = replica.state.view.node(path);
  if (!node) throw refusalOf(ErrorCode.NoNode);
  if (!visitor.may(Permission.read, path)) throw refusalOf(ErrorCode.NoAuth);
  return node;
}
