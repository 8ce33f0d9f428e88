// Where Rookery, which follows ZooKeeper 3.9, may differ from Debian's 3.8.0. Anything else fails the test.
// Zxids, session ids, times and the order of unsorted lists are each server's own: see side.ts.
import { CreateMode, Op, WatchMode, WatchType } from "@rookery/protocol";
import { type Action, type ClientName, QUOTA_ROOT } from "./actions.ts";
import type { Result } from "./side.ts";

interface Difference {
  readonly reason: string;
  /** The request is not sent, because the two servers would be in different states afterwards. */
  avoid?(action: Action, client: ClientName): boolean;
  /** ZooKeeper gets these requests one by one. Rookery's answers to them, pipelined, must still be equal. */
  unpipelined?(actions: readonly Action[]): boolean;
  /** What to ask ZooKeeper instead, given Rookery's answer. The answers must still be equal. */
  askInstead?(action: Action, rookery: Result): Action | undefined;
  /** Removes what differs from an answer of either server. */
  blur?(action: Action, result: Result): Result | undefined;
  /** The events that the request causes may come in any order. */
  unordered?(action: Action): boolean;
}

const CREATES = [Op.create, Op.create2, Op.createContainer, Op.createTtl];
const LASTING_WATCHES = new Map<ClientName, WatchMode>([
  ["persistent", WatchMode.persistent],
  ["recursive", WatchMode.recursive],
]);

export const ALLOWED_DIFFERENCES: readonly Difference[] = [
  {
    reason: "exists needs READ from 3.8.4 on, as getData does",
    askInstead: (action, { error }) =>
      action.op === Op.exists && error === "NoAuth" ? { ...action, op: Op.getData } : undefined,
  },
  {
    reason: "create2 inside a multi returns a Stat from 3.8.2 on",
    blur: ({ op, parts }, result) =>
      op === Op.multi && result.parts
        ? {
            ...result,
            parts: result.parts.map((part, index) =>
              parts![index]!.op === Op.create2 && part.error === "Ok" ? { error: "Ok", path: part.path } : part,
            ),
          }
        : undefined,
  },
  {
    reason: "a multi with unknown create flags is refused as a whole from 3.9 on",
    avoid: ({ parts = [] }) => parts.some(({ op, mode }) => CREATES.includes(op) && !(mode! in CreateMode)),
  },
  {
    reason: "ZooKeeper refuses a whole multi for a null path, by way of a NullPointerException; Rookery names the part",
    avoid: ({ op, parts = [] }) => op === Op.multi && parts.some(({ path }) => path === null),
  },
  {
    reason:
      "where a create's opcode and flags disagree about a TTL, a multi gets the same BadArguments as a lone create",
    avoid: ({ parts = [] }) =>
      parts.some(({ op, mode }) => CREATES.includes(op) && (op === Op.createTtl) !== mode! >= CreateMode.ttl),
  },
  {
    reason: "ZooKeeper expands `auth` in the order of a hash set",
    blur: ({ op }, result) =>
      op === Op.getAcl && Array.isArray(result.value)
        ? { ...result, value: result.value.map((entry) => JSON.stringify(entry)).sort() }
        : undefined,
  },
  {
    reason: "ZooKeeper garbles characters beyond the BMP when sync echoes its path",
    avoid: ({ op, path }) => op === Op.sync && /\p{Emoji_Presentation}/u.test(path ?? ""),
  },
  {
    reason: "a null path is a MarshallingError in every watch request, not only where ZooKeeper trips over it",
    avoid: ({ op, path }) => [Op.addWatch, Op.checkWatches, Op.removeWatches].includes(op) && path === null,
  },
  {
    reason: "ZooKeeper counts the root among its own descendants when the empty path names it",
    askInstead: (action) =>
      action.op === Op.getAllChildrenNumber && action.path === "" && !action.cut ? { ...action, path: "/" } : undefined,
  },
  {
    reason: "a disabled reconfig is refused before it is read",
    askInstead: (action) => (action.op === Op.reconfig ? { ...action, cut: 0 } : undefined),
  },
  {
    reason: "before 3.9, checkWatches also finds other connections' watches, which removeWatches does not",
    askInstead: (action, { error }) =>
      action.op === Op.checkWatches && error === "NoWatcher" ? { ...action, op: Op.removeWatches } : undefined,
  },
  {
    reason: "before 3.9, a connection's one-shot, persistent and recursive watches on a path replace each other",
    avoid: ({ op, mode, watch }, client) =>
      op === Op.addWatch
        ? mode! in WatchMode && mode !== LASTING_WATCHES.get(client)
        : watch === true && LASTING_WATCHES.has(client),
  },
  {
    reason: "persistent and recursive watches have watch types of their own from 3.9 on",
    avoid: ({ op, mode }, client) =>
      (op === Op.checkWatches || op === Op.removeWatches) &&
      (mode === WatchType.persistent ||
        mode === WatchType.recursive ||
        (LASTING_WATCHES.has(client) && mode !== WatchType.any)),
  },
  {
    reason: "ZooKeeper's setWatches tells a client about nodes that it may not read",
    avoid: ({ op }, client) => op === Op.setWatches && client !== "super",
  },
  {
    reason: "ZooKeeper lets one multi pass a hard quota",
    avoid: ({ op, parts = [] }) =>
      op === Op.multi && parts.filter(({ path }) => path?.startsWith(QUOTA_ROOT)).length > 1,
  },
  {
    reason: "ZooKeeper checks a hard quota against usage that may lack the writes still in flight",
    unpipelined: (actions) =>
      actions.flatMap((action) => action.parts ?? action).filter(({ path }) => path?.startsWith(QUOTA_ROOT)).length > 1,
  },
  {
    reason: "a closing session's ephemerals go in no particular order",
    unordered: ({ op }) => op === Op.closeSession,
  },
];
