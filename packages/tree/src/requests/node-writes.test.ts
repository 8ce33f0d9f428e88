import { ErrorCode as E, Op, Permission, readStat } from "@rookery/protocol";
import { describe, expect, test } from "vitest";
import { DataTree } from "../index.ts";
import { Driver, dump, reload } from "../testing/driver.ts";
import { check, create, everyone, lookUp, multi, OPEN, remove, request, setAcl, setData } from "../testing/requests.ts";

function fixture(rules = {}) {
  const client = new Driver(rules).connect();
  const quota = "/zookeeper/quota/full";
  client.must(
    ...["/a", "/a/child", "/locked", "/locked/child", "/full", "/full/child", quota].map((path) => create(path)),
    create("/ephemeral", { flags: 1 }),
    create(`${quota}/zookeeper_limits`, { data: "countHardLimit=2;byteHardLimit=0" }),
    setAcl("/locked", everyone(0)),
  );
  return client;
}

describe("the first failing check gives the error", () => {
  test.each([
    ["create: flags before the path", create(null, { flags: 7 }), E.BadArguments],
    ["create: negative flags", create("/b", { flags: -1 }), E.BadArguments],
    ["create: a TTL flag needs the TTL op", create("/b", { flags: 5 }), E.BadArguments],
    ["create: the TTL op needs a TTL flag", create("/b", { ttlMs: 5 }), E.BadArguments],
    ["create: a TTL of 0", create("/b", { flags: 5, ttlMs: 0, acl: [] }), E.BadArguments],
    ["create: a TTL of 2^40", create("/b", { flags: 5, ttlMs: 2 ** 40 }), E.BadArguments],
    ["create: the longest TTL", create("/b", { flags: 5, ttlMs: 2 ** 40 - 1 }), E.Ok],
    ["create: no slash before the ACL", create("b", { acl: [] }), E.BadArguments],
    ["create: the ACL before the parent", create("/missing/b", { acl: null }), E.InvalidAcl],
    ["create: the parent before the name", create("/missing/.."), E.NoNode],
    ["create: permission before the name", create("/locked/.."), E.NoAuth],
    ["create: permission before existence", create("/locked/child"), E.NoAuth],
    ["create: the name before an ephemeral parent", create("/ephemeral/.."), E.BadArguments],
    ["create: an ephemeral parent", create("/ephemeral/b"), E.NoChildrenForEphemerals],
    ["create: existence before quota", create("/full/child"), E.NodeExists],
    ["create: quota", create("/full/b"), E.QuotaExceeded],
    ["create: ancestors are not checked", create("/locked/child/b"), E.Ok],
    ["delete: a reserved node before its children", remove("/zookeeper", 5), E.BadArguments],
    ["delete: the quota node", remove("/zookeeper/quota"), E.BadArguments],
    ["delete: the config node", remove("/zookeeper/config"), E.BadArguments],
    ["delete: permission before existence", remove("/locked/missing"), E.NoAuth],
    ["delete: permission before version", remove("/locked/child", 5), E.NoAuth],
    ["delete: version before children", remove("/a", 5), E.BadVersion],
    ["delete: children", remove("/a", 0), E.NotEmpty],
    ["setData: permission before version", setData("/locked", "", 5), E.NoAuth],
    ["setData: quota before version", setData("/full", "x", 5), E.QuotaExceeded],
    ["setData: version", setData("/a", "x", 5), E.BadVersion],
    ["setData: the config node is read-only", setData("/zookeeper/config", ""), E.NoAuth],
    ["setACL: the path before the ACL", setAcl("/a/", []), E.BadArguments],
    ["setACL: the ACL before existence", setAcl("/missing", []), E.InvalidAcl],
    ["setACL: existence", setAcl("/missing", OPEN), E.NoNode],
    ["setACL: permission before version", setAcl("/locked", OPEN, 5), E.NoAuth],
    ["setACL: version", setAcl("/a", OPEN, 5), E.BadVersion],
    ["check outside a multi", check("/a"), E.Unimplemented],
    ["the reaper's op from a client", { ...remove("/a/child"), op: Op.deleteContainer }, E.Unimplemented],
  ])("%s", (_, write, error) => {
    expect(fixture().write(write).error).toBe(error);
  });

  test.each([
    ["/a/", E.BadArguments],
    ["/missing", E.NoNode],
    ["/locked", E.NoAuth],
    ["/a", E.BadVersion],
  ])("check of %s", (path, error) => {
    expect(fixture().multiErrors(check(path, 5))).toEqual([error]);
  });

  test("TTL nodes that are switched off, before the TTL's value", () => {
    expect(fixture({ ttlNodes: false }).write(create("/b", { flags: 5, ttlMs: 0 })).error).toBe(E.Unimplemented);
  });
});

describe("paths", () => {
  const invalid = [E.BadArguments, E.NoNode, E.NoNode, E.BadArguments, E.NoNode];
  const noParent = [E.NoNode, E.NoNode, E.NoNode, E.BadArguments, E.NoNode];
  const badBytes = ["ff", "c0af", "e080af", "eda080", "c3", "e282", "c328"].map((hex) =>
    Buffer.from(`2f${hex}`, "hex"),
  );
  const badNames = ["\x01", "\x1f", "\x7f", "\x9f", "\ue000", "\uf8ff", "\ufff0", "\uffff", "😀"].map(
    (name) => `/${name}`,
  );
  test.each([
    ["", [E.BadArguments, E.Ok, E.Ok, E.BadArguments, E.BadArguments]],
    [null, [E.MarshallingError, E.MarshallingError, E.MarshallingError, E.BadArguments, E.MarshallingError]],
    ["a", [E.BadArguments, E.NoNode, E.NoNode, E.BadArguments, E.BadArguments]],
    ["/", [E.NodeExists, E.Ok, E.Ok, E.Ok, E.BadArguments]],
    ["/a\0/b", [E.BadArguments, E.BadArguments, E.NoNode, E.BadArguments, E.BadArguments]],
    ...["/a/", "//", "//a", "/a/.", "/a/..", ...badNames, ...badBytes].map((path) => [path, invalid]),
    ...["/a//child", "/a/./child", "///a", "a/child", "/missing/\x01"].map((path) => [path, noParent]),
    ...[" ", "é", ".x", "...", "\xa0", "\ud7ff", "\uf900", "\uffef"].map((name) => [`/a/${name}`, Array(5).fill(E.Ok)]),
  ])("create, exists, getData, setData and delete of %j", (path, errors) => {
    const client = fixture();
    const replies = [
      client.write(create(path)),
      client.read(lookUp(Op.exists, path)),
      client.read(lookUp(Op.getData, path)),
      client.write(setData(path, "")),
      client.write(remove(path)),
    ];
    expect(replies.map(({ error }) => error)).toEqual(errors);
  });

  test("a sequential path may end in a slash, and deletes do not advance the counter", () => {
    const client = fixture();
    client.must(remove("/a/child"));
    expect(client.write(create("/a/", { flags: 2 })).body.string()).toBe("/a/0000000001");
  });

  test("a chain of 1,000 nodes is written, reloaded and walked", () => {
    const driver = new Driver();
    const client = driver.connect();
    client.must(...Array.from({ length: 1000 }, (_, depth) => create("/d".repeat(depth + 1))));
    expect(client.read(lookUp(Op.getAllChildrenNumber, "/d")).body.int()).toBe(999);
    expect([...reload(driver.tree).view.nodes("/d")]).toHaveLength(1000);
  });
});

describe("Stats", () => {
  test("of a new tree", () => {
    const nodes = [...DataTree.empty({ hashSeed: 1 }).view.nodes()];
    expect(nodes.map(({ path, data, stat }) => [path, data.length, stat.cversion, stat.aversion, stat.czxid])).toEqual([
      ["/", 0, -1, 0, 0n],
      ["/zookeeper", 0, -2, 0, 0n],
      ["/zookeeper/quota", 0, 0, 0, 0n],
      ["/zookeeper/config", 0, 0, -1, 0n],
    ]);
  });

  test("keep all 64 bits of zxids and session ids", () => {
    const tree = DataTree.builder({ hashSeed: 1 }).finish(0x7fff_fff0_7fff_fffdn);
    const client = new Driver({}, tree).connect();
    const { zxid, body } = client.write(create("/a", { op: Op.create2, flags: 1 }));
    expect([zxid, body.string()]).toEqual([0x7fff_fff0_8000_0000n, "/a"]);
    expect(readStat(body)).toMatchObject({ czxid: zxid, mzxid: zxid, pzxid: zxid, ephemeralOwner: client.sessionId });
  });

  test("counters wrap, versions skip -1, and sequential names stay unique", () => {
    const builder = DataTree.builder({ hashSeed: 1 });
    builder.update("/", { version: 2 ** 31 - 1, childrenCreated: 2 ** 31 - 1 });
    builder.update("/zookeeper", { version: -2, aversion: -2, childrenCreated: -1 });
    const driver = new Driver({}, builder.finish(1n));
    const client = driver.connect();
    client.must(setData("/", ""), setData("/zookeeper", ""), setAcl("/zookeeper", OPEN));
    const creates = ["/", "/", "/zookeeper/", "/zookeeper/"].map((path) => create(path, { flags: 2 }));
    const names = client.pipeline(creates).map(({ body }) => body.string());
    expect(names).toEqual(["/2147483647", "/-2147483648", "/zookeeper/-000000001", "/zookeeper/0000000000"]);
    expect(driver.tree.view.node("/").version).toBe(-(2 ** 31));
    expect(driver.tree.view.node("/zookeeper")).toMatchObject({ version: 0, aversion: 0, pzxid: driver.tree.zxid });
    expect(dump(reload(driver.tree))).toEqual(dump(driver.tree));
  });

  test("outside a multi the op makes a container, and inside one the flag does", () => {
    const driver = new Driver();
    const flagged = (path) => create(path, { flags: 4 });
    driver.connect().must(flagged("/a"), create("/b", { op: Op.createContainer, flags: 1 }), multi([flagged("/c")]));
    expect(["/a", "/b", "/c"].map((path) => driver.tree.view.node(path).kind)).toEqual([
      "persistent",
      "container",
      "container",
    ]);
  });
});

describe("multi", () => {
  test("gives each part its own result type and the Stat as it stood then", () => {
    const parts = [create("/b"), create("/b/c", { flags: 5, ttlMs: 9 }), setData("/b", "1"), setData("/b", "2")];
    const { body, zxid } = fixture().write(multi([...parts, check("/b", 2), remove("/b/c")]));
    const header = () => [body.int(), body.bool(), body.int()];
    expect([header(), body.string()]).toEqual([[Op.create, false, 0], "/b"]);
    expect([header(), body.string(), readStat(body).czxid]).toEqual([[Op.create2, false, 0], "/b/c", zxid]);
    expect([header(), readStat(body).version]).toEqual([[Op.setData, false, 0], 1]);
    expect([header(), readStat(body).version]).toEqual([[Op.setData, false, 0], 2]);
    expect([header(), header(), header(), body.remaining]).toEqual([
      [Op.check, false, 0],
      [Op.delete, false, 0],
      [-1, true, -1],
      0,
    ]);
  });

  test.each([
    ["a setACL", multi([create("/b"), setAcl("/a", OPEN)])],
    ["a read", multi([create("/b"), lookUp(Op.getData, "/a")])],
    ["bad flags after a failed part", multi([create("/b"), check("/missing"), create("/c", { flags: 9 })])],
    ["no end", { op: Op.multi, body: multi([create("/b")]).body.subarray(0, -9) }],
  ])("with %s is malformed as a whole", (_, malformed) => {
    const client = fixture();
    client.read(lookUp(Op.exists, "/b", true));
    expect(client.write(malformed).error).toBe(E.MarshallingError);
    expect([client.read(lookUp(Op.exists, "/b")).error, client.events()]).toEqual([E.NoNode, []]);
  });

  test("multiRead parts fail on their own, and set no watches", () => {
    const client = fixture();
    const parts = [lookUp(Op.getData, "/missing"), lookUp(Op.getData, "/locked"), lookUp(Op.getChildren, "/a", true)];
    const { body } = client.read(multi(parts, Op.multiRead));
    const part = () => [body.int(), body.bool(), body.int(), body.int()];
    expect([part(), part()]).toEqual([E.NoNode, E.NoAuth].map((error) => [-1, false, error, error]));
    expect([part(), body.string()]).toEqual([[Op.getChildren, false, 0, 1], "child"]);
    client.must(remove("/a/child"));
    expect(client.events()).toEqual([]);
    expect(client.read(multi([check("/a")], Op.multiRead)).error).toBe(E.MarshallingError);
  });

  test("a multiRead of over 64 MB is refused", () => {
    const client = fixture();
    client.must(setData("/a", Buffer.alloc(1 << 20)), setAcl("/a", everyone(Permission.read)));
    const reads = Array(65).fill(lookUp(Op.getData, "/a"));
    expect(client.read(multi(reads, Op.multiRead)).error).toBe(E.BadArguments);
  });
});

test("failed writes, empty multis and syncs take a zxid each", () => {
  const replies = fixture().pipeline([
    remove("/missing"),
    multi([]),
    request(Op.sync, (out) => out.string("any text")),
  ]);
  expect(replies.map(({ zxid }) => zxid - replies[0].zxid)).toEqual([0n, 1n, 2n]);
  expect(replies[2].body.string()).toBe("any text");
});
