// What import, export, recovery and the admin pages use.
import { ErrorCode, Op, Permission } from "@rookery/protocol";
import { describe, expect, test } from "vitest";
import { DataTree, SAMPLE_EVERY } from "./index.ts";
import { Connection, Driver, dump, reload } from "./testing/driver.ts";
import { check, create, everyone, lookUp, multi, OPEN, remove, request, setData } from "./testing/requests.ts";

const STORED = { czxid: 1n, mzxid: 2n, pzxid: 1n, ctime: 1_700_000_000_000, mtime: -5, version: 3, aversion: 0 };
const record = (path, fields = {}) => ({
  ...{ path, data: null, acl: OPEN, kind: "persistent", owner: 0n, ttlMs: 0, childrenCreated: 0 },
  ...STORED,
  ...fields,
});

describe("the builder", () => {
  test("keeps nodes as given, recounts quotas, and drops ephemerals without a session", () => {
    const builder = DataTree.builder({ hashSeed: 1 });
    const kept = [
      record("/app", { data: Buffer.from("abc") }),
      record("/app/box", { kind: "container", childrenCreated: 4, pzxid: 9n, aversion: 2, acl: everyone(1) }),
      record("/app/ttl", { kind: "ttl", ttlMs: 2 ** 40 - 1 }),
      record("/app/lock", { kind: "ephemeral", owner: 7n }),
      record("/zookeeper/quota/app"),
      record("/zookeeper/quota/app/zookeeper_limits", { data: Buffer.from("countHardLimit=2") }),
    ];
    const stats = record("/zookeeper/quota/app/zookeeper_stats");
    for (const node of [...kept, stats, record("/app/orphan", { kind: "ephemeral", owner: 8n })]) builder.put(node);
    for (const sessionId of [7n, 8n]) builder.putSession({ sessionId, timeoutMs: 5, passwordHash: Buffer.alloc(32) });
    builder.removeSession(8n);
    const tree = builder.finish(9n);
    expect(kept.map(({ path }) => tree.view.node(path))).toMatchObject(kept);
    expect(tree.view.node(stats.path).data.toString()).toBe("count=4,bytes=3");
    expect(tree.view.quotas()).toMatchObject([{ path: "/app", count: 4, limits: { countHard: 2 } }]);
    expect(dump(reload(tree))).toEqual(dump(tree));
    new Connection(new Driver({}, tree), tree.attachmentOfSession(7n).id).must(request(Op.closeSession));
    expect(tree.view.node("/app/lock")).toBeUndefined();
  });

  test("ends in the same tree whatever it overwrote and removed on the way", () => {
    const direct = DataTree.builder({ hashSeed: 1 });
    const winding = DataTree.builder({ hashSeed: 2 });
    winding.put(record("/a", { kind: "container", czxid: 5n, data: Buffer.alloc(999), acl: everyone(1) }));
    for (const path of ["/a/b", "/a/c", "/a/c/d"]) winding.put(record(path, { kind: "ttl", ttlMs: 5 }));
    expect([winding.remove("/a/c"), winding.remove("/zookeeper"), winding.put(record("/x/y"))]).toEqual([
      true,
      false,
      false,
    ]);
    for (const builder of [direct, winding]) for (const path of ["/", "/a", "/a/b"]) builder.put(record(path));
    expect(dump(winding.finish(9n))).toEqual(dump(direct.finish(9n)));
  });
});

test("reseeding ends every session and goes on from a higher zxid", () => {
  const driver = new Driver();
  driver.system({ barrier: 1 }, "version=1");
  driver.connect().must(create("/data"), create("/lock", { flags: 1 }));
  driver.tree.reseed({ zxid: 5n << 32n, timeMs: 1, ensembleId: "new", membership: "" });
  const tree = reload(driver.tree);
  expect([tree.zxid, tree.ensembleId, tree.membership, [...tree.attachments()]]).toEqual([5n << 32n, "new", "", []]);
  expect([tree.view.children("/", { limit: 9 }).next().value.names, tree.view.node("/").pzxid]).toEqual([
    ["data", "zookeeper"],
    5n << 32n,
  ]);
});

test("children come in sorted pages", () => {
  const driver = new Driver();
  const names = Array.from({ length: 100 }, (_, index) => `n${(index * 37) % 100}`);
  driver.connect().must(create("/p"), ...names.map((name) => create(`/p/${name}`)));
  const page = (query) => driver.tree.view.children("/p", query).next().value;
  expect(page({ limit: 5 })).toEqual({ names: names.toSorted().slice(0, 5), matches: 100 });
  expect(page({ after: "n67", contains: "7", limit: 3 })).toEqual({ names: ["n7", "n70", "n71"], matches: 19 });
});

test("a long list of children is paged in steps, and never shows the children of a later node", () => {
  const driver = new Driver();
  const client = driver.connect();
  const names = Array.from({ length: 21_000 }, (_, index) => `n${100_000 + index}`);
  client.must(create("/p"), ...names.map((name) => create(`/p/${name}`)));
  const [first, second] = [0, 1].map(() => driver.tree.view.children("/p", { after: "n120997", limit: 5 }));
  expect([first.next().done, second.next().done]).toEqual([false, false]);
  client.must(remove("/p/n120998"));
  expect(first.next().value).toEqual({ names: ["n120999"], matches: 20_999 });

  client.must(...names.toSpliced(-2, 1).map((name) => remove(`/p/${name}`)), remove("/p"));
  client.must(create("/secret"), create("/secret/z"));
  expect(second.next().value.names).toEqual([]);
});

test("the largest subtrees leave out what a visitor cannot list", () => {
  const driver = new Driver();
  const below = (top, count) => [create(top), ...Array(count).fill(create(`${top}/`, { flags: 2, data: "ab" }))];
  const secret = create("/secret", { acl: everyone(Permission.create) });
  driver.connect().must(...below("/small", 3), ...below("/large", 5), secret, ...below("/secret/open", 9));
  expect(driver.tree.view.largestSubtrees(2, []).next().value).toEqual([
    { path: "/large", nodes: 6, bytes: 10 },
    { path: "/small", nodes: 4, bytes: 6 },
  ]);
});

test("the observer hears who changed what, and what failed", () => {
  const driver = new Driver();
  const changes = [];
  driver.tree.observer = (change) => changes.push(change);
  const identities = [{ scheme: "digest", id: "ann:hash" }];
  const client = driver.connect(...identities);
  client.pipeline([
    create("/e", { flags: 3, data: "x" }),
    multi([setData("/", ""), check("/no")]),
    request(Op.closeSession),
  ]);
  expect(changes.map(({ op, path, error, zxid }) => `${zxid} ${Op[op]} ${path} ${ErrorCode[error]}`)).toEqual([
    "2 createSession  Ok",
    "3 create /e0000000000 Ok",
    "4 setData / RuntimeInconsistency",
    "4 check /no NoNode",
    "5 delete /e0000000000 Ok",
    "5 closeSession  Ok",
  ]);
  const { sessionId } = client;
  expect(changes[1]).toMatchObject({
    sessionId,
    identities,
    timeMs: driver.timeMs,
    data: Buffer.from("x"),
    acl: OPEN,
    createMode: 3,
  });
});

test("the sampler sees each step of a client's loop about equally often", () => {
  const driver = new Driver();
  const client = driver.connect();
  const counts = { "/a": 0, "/b": 0 };
  driver.tree.sampler = (path) => counts[path]++;
  for (let index = 0; index < 400 * SAMPLE_EVERY; index++) client.read(lookUp(Op.exists, index % 2 ? "/a" : "/b"));
  for (const count of Object.values(counts)) expect(Math.abs(count - 200)).toBeLessThan(50);
});
