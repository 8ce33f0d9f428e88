// Random histories over a few paths, so that requests often meet each other's nodes, quotas and watches.
import { CreateMode, Op, Permission } from "@rookery/protocol";
import fc from "fast-check";
import type { WatchKindName } from "../index.ts";
import { MODEL_TTL_MS, type Write } from "./model.ts";
import { check, create, everyone, OPEN, type Request, remove, setAcl, setData } from "./requests.ts";

export const DIGESTS = ["ann:hash", "bob:hash", "ann:hash"];

export type Action =
  | { type: "write"; user: number; write: Write }
  | { type: "multi"; user: number; writes: Write[] }
  | { type: "watch"; user: number; kind: WatchKindName; path: string }
  | { type: "close" | "expire"; user: number }
  | { type: "reap"; path: string }
  | { type: "wait" | "snapshot" };

const QUOTA = "/zookeeper/quota/a";
export const SETUP = ["/a", QUOTA, `${QUOTA}/b`];

const plainPath = fc.constantFrom(
  "/a",
  "/a/b",
  "/a/bb",
  "/a/b/c",
  "/a/b/é",
  "/a/b/c/d",
  "/ab",
  "/ab/b",
  "/a/b0000000001",
);
const quotaPath = fc.constantFrom(
  ...[QUOTA, `${QUOTA}/b`].flatMap((top) => ["limits", "stats"].map((end) => `${top}/zookeeper_${end}`)),
);
const plainData = fc.constantFrom(null, "", "x", "hello", "y".repeat(40), "z".repeat(300));
const limits = fc.constantFrom(null, "junk", "count=1", "countHardLimit=2", "countHardLimit=4;byteHardLimit=50");
const target = fc.oneof(
  { weight: 5, arbitrary: fc.record({ path: plainPath, data: plainData }) },
  { weight: 1, arbitrary: fc.record({ path: quotaPath, data: limits }) },
);
const acl = fc.constantFrom(
  ...Array.from({ length: 6 }, () => [...OPEN]),
  everyone(Permission.all & ~Permission.read),
  [{ perms: Permission.all, scheme: "digest", id: DIGESTS[0]! }],
  [{ perms: Permission.all, scheme: "digest", id: DIGESTS[1]! }, ...everyone(Permission.read | Permission.create)],
);
const version = fc.constantFrom(-1, -1, -1, -1, 0, 1);
const mode = fc.constantFrom<CreateMode>(0, 0, 0, 0, 1, 2, 3, 4, 4, 5, 5, 6);
const user = fc.nat(DIGESTS.length - 1);

function writeOf(...types: Write["type"][]): fc.Arbitrary<Write> {
  return fc
    .record({ type: fc.constantFrom(...types), target, acl, version, mode })
    .map(({ target, ...rest }) => ({ ...rest, ...target }));
}

const part = writeOf("create", "create", "create", "setData", "setData", "delete", "delete", "check");
const action: fc.Arbitrary<Action> = fc.oneof(
  {
    weight: 14,
    arbitrary: fc.record({
      type: fc.constant("write" as const),
      user,
      write: writeOf("create", "create", "create", "setData", "delete", "delete", "setAcl"),
    }),
  },
  {
    weight: 6,
    arbitrary: fc.record({ type: fc.constant("multi" as const), user, writes: fc.array(part, { maxLength: 4 }) }),
  },
  {
    weight: 5,
    arbitrary: fc.record({
      type: fc.constant("watch" as const),
      user,
      kind: fc.constantFrom<WatchKindName>("data", "children", "persistent", "recursive"),
      path: fc.oneof(plainPath, fc.constantFrom("/", "/a", `${QUOTA}/zookeeper_stats`)),
    }),
  },
  { weight: 1, arbitrary: fc.record({ type: fc.constantFrom("close" as const, "expire" as const), user }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant("reap" as const), path: plainPath }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom("wait" as const, "snapshot" as const) }) },
);

export const scenario = fc.array(action, { maxLength: 100, size: "max" });

export function encode(write: Write): Request {
  switch (write.type) {
    case "create": {
      const { data, acl, mode: flags } = write;
      if (flags >= CreateMode.ttl) return create(write.path, { data, acl, flags, ttlMs: MODEL_TTL_MS });
      return create(write.path, {
        data,
        acl,
        flags,
        op: flags === CreateMode.container ? Op.createContainer : Op.create,
      });
    }
    case "setData":
      return setData(write.path, write.data, write.version);
    case "setAcl":
      return setAcl(write.path, write.acl, write.version);
    case "delete":
      return remove(write.path, write.version);
    case "check":
      return check(write.path, write.version);
  }
}
