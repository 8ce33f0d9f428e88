// The random requests. Few names and small numbers make them collide often.
import { type Acl, CreateMode, Op, Permission, WatchMode, WatchType } from "@rookery/protocol";
import fc from "fast-check";
import { digestOf, requests } from "../../src/index.ts";

export type Path = string | null;

/** One request. Each op uses the fields that its wire form has. */
export interface Action {
  readonly op: Op;
  readonly path?: Path;
  readonly data?: string | null;
  readonly acl?: readonly Acl[] | null;
  /** A create mode, a watch mode or a watch type. */
  readonly mode?: number;
  readonly ttlMs?: number;
  readonly version?: number;
  readonly watch?: boolean;
  readonly scheme?: string;
  readonly parts?: readonly Action[];
  /** setWatches: the data, exist and child lists, and how many writes back its zxid lies. */
  readonly lists?: readonly (readonly string[])[];
  readonly writesBack?: number;
  /** Bytes cut off the end of the request. */
  readonly cut?: number;
}

export const CLIENTS = ["super", "first", "second", "persistent", "recursive"] as const;
export type ClientName = (typeof CLIENTS)[number];

/** Pipelined requests on one connection, or a new connection for the same session. */
export interface Step {
  readonly client: ClientName;
  readonly actions: readonly Action[] | "resume";
}

export const QUOTA_ROOT = "/c";

function weighted<Value>(...choices: [weight: number, fc.Arbitrary<Value>][]): fc.Arbitrary<Value> {
  return fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

function action(op: Op | readonly Op[], fields: Record<string, fc.Arbitrary<unknown>> = {}): fc.Arbitrary<Action> {
  return fc.record({ op: fc.constantFrom(...[op].flat()), ...fields }, { noNullPrototype: true });
}

const name = fc.constantFrom("a", "b", "c");
const goodPath = weighted(
  [3, name.map((top) => `/${top}`)],
  [4, fc.tuple(name, name).map((names) => `/${names.join("/")}`)],
  [2, fc.tuple(name, name, fc.constantFrom("a", "é ü", ".x", "a0000000001")).map((names) => `/${names.join("/")}`)],
);
const oddPath = fc.constantFrom(
  ...[null, "", "a", "/", "/a/", "//a", "/a/.", "/a/..", "/a//b", "/a/./b", "/a/\0", "/a/\x01", "/a/😀", "/a/\ufff0"],
  ...["/missing/a", "/missing/..", "/zookeeper", "/zookeeper/config", "/zookeeper/quota"],
);
const path = weighted<Path>([12, goodPath], [1, oddPath]);
const data = fc.constantFrom(null, "", "x", "twelve bytes", "ä".repeat(10));
const version = weighted([3, fc.constant(-1)], [2, fc.integer({ min: -2, max: 2 })]);

const CREDENTIALS = ["ann:secret", "ann:wrong", "bob:secret"];
const goodIdentity = fc.constantFrom(
  { scheme: "world", id: "anyone" },
  { scheme: "auth", id: "" },
  { scheme: "ip", id: "127.0.0.0/8" },
  { scheme: "ip", id: "192.0.2.1" },
  ...CREDENTIALS.map((credential) => ({ scheme: "digest", id: digestOf(credential) })),
);
const badIdentity = fc.constantFrom(
  { scheme: "world", id: "someone" },
  { scheme: "digest", id: "no colon" },
  { scheme: "ip", id: "127.0.0.1/33" },
  { scheme: "super", id: "" },
  { scheme: "sasl", id: "ann" },
);
const aclEntry = fc
  .tuple(fc.oneof(fc.constant(Permission.all), fc.nat(Permission.all)), weighted([15, goodIdentity], [1, badIdentity]))
  .map(([perms, identity]) => ({ perms, ...identity }));
const acl = weighted<readonly Acl[] | null>(
  [20, fc.constant(requests.OPEN_ACL)],
  [10, fc.array(aclEntry, { minLength: 1, maxLength: 3 })],
  [1, fc.constantFrom(null, [])],
);

const anyMode = fc.integer({ min: -1, max: 7 });
const mode = weighted(
  [20, fc.constant(CreateMode.persistent)],
  [5, fc.constant(CreateMode.ephemeral)],
  [3, fc.constantFrom(CreateMode.persistentSequential, CreateMode.ephemeralSequential)],
  [1, anyMode],
);
const HOUR_MS = 3_600_000;
const create = weighted(
  [8, action([Op.create, Op.create2], { path, data, acl, mode })],
  [1, action(Op.createContainer, { path, data, acl, mode: weighted([6, fc.constant(4)], [1, anyMode]) })],
  [
    1,
    action(Op.createTtl, {
      ...{ path, data, acl, mode: weighted([6, fc.constant(CreateMode.ttl)], [1, anyMode]) },
      ttlMs: weighted([6, fc.constant(HOUR_MS)], [1, fc.constantFrom(-1, 0, 2 ** 40)]),
    }),
  ],
);
const write = weighted(
  [4, create],
  [4, action(Op.delete, { path, version })],
  [3, action(Op.setData, { path, data, version })],
);
const readPart = action([Op.getData, Op.getChildren], { path, watch: fc.boolean() });
const multiPart = weighted([20, write], [5, action(Op.check, { path, version })], [1, readPart]);
const usage = fc.constant(`/zookeeper/quota${QUOTA_ROOT}/zookeeper_stats`);
const pathList = fc.uniqueArray(goodPath, { maxLength: 3 });

const whole = weighted(
  [40, write],
  [5, action(Op.setAcl, { path, acl, version })],
  [10, action(Op.multi, { parts: fc.array(multiPart, { maxLength: 3 }) })],
  [2, action(Op.multiRead, { parts: fc.array(readPart, { maxLength: 3 }) })],
  [25, action([Op.exists, Op.getData, Op.getChildren, Op.getChildren2], { path, watch: fc.boolean() })],
  [8, action([Op.getAcl, Op.sync, Op.getEphemerals, Op.getAllChildrenNumber], { path })],
  [2, action(Op.getData, { path: usage, watch: fc.boolean() })],
  [3, action(Op.addWatch, { path, mode: fc.constantFrom(WatchMode.persistent, WatchMode.recursive, 2) })],
  [6, action([Op.checkWatches, Op.removeWatches], { path, mode: fc.nat(WatchType.recursive + 1) })],
  [2, action(Op.setWatches, { lists: fc.tuple(pathList, pathList, pathList), writesBack: fc.nat(20) })],
  [1, action([Op.whoAmI, Op.reconfig])],
);
const truncated = fc.tuple(whole, fc.integer({ min: 1, max: 6 })).map(([full, cut]) => ({ ...full, cut }));
const pipelined = weighted([50, whole], [1, truncated]);

// Auth replies overtake others, and the rest end the connection, so these go alone.
const alone = weighted(
  [12, action(Op.auth, { scheme: fc.constant("digest"), data: fc.constantFrom(...CREDENTIALS, "no colon") })],
  [1, action(Op.auth, { scheme: fc.constantFrom("ip", "world", "unknown"), data: fc.constant("anyone") })],
  [3, action(Op.closeSession)],
  [1, action(999 as Op)],
);

const step = fc.record({
  client: fc.constantFrom(...CLIENTS),
  actions: weighted<Step["actions"]>(
    [70, pipelined.map((one) => [one])],
    [25, fc.array(pipelined, { minLength: 2, maxLength: 6 })],
    [4, alone.map((one) => [one])],
    [1, fc.constant("resume")],
  ),
});

export function randomSteps(seed: number, count: number): Step[] {
  return fc.sample(fc.noBias(step), { seed, numRuns: count });
}
