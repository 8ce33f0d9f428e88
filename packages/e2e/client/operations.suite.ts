import { randomBytes } from "node:crypto";
import { CREATOR_ACL, digestAcl, OPEN_ACL, Permission, READ_ACL, ZooKeeperError } from "@rookery/client";
import { expect, test } from "vitest";
import { freshPath, type Stage, times } from "./stage.ts";

export function operationTests(stage: Stage) {
  test("a node is created, read, changed and deleted", async () => {
    const client = await stage.client();
    const path = freshPath();
    const { stat } = await client.createWithStat(path, "één");
    expect(stat).toMatchObject({ version: 0, dataLength: 5, ephemeralOwner: 0n, mzxid: stat.czxid });
    expect(await client.getData(path)).toEqual({ data: Buffer.from("één"), stat });
    expect((await client.setData(path, new Uint8Array([0, 255]), { version: 0 })).version).toBe(1);
    await expect(client.delete(path, { version: 0 })).rejects.toMatchObject({ code: "BadVersion", path });
    await expect(client.create(path)).rejects.toMatchObject({ code: "NodeExists", path });
    await client.delete(path, { version: 1 });
    expect(await client.exists(path)).toBeNull();
    await expect(client.getData(path)).rejects.toMatchObject({ name: "ZooKeeperError", code: "NoNode", path });
  });

  test("null, empty and large data come back as they went", async () => {
    const client = await stage.client();
    const values = [null, Buffer.alloc(0), randomBytes(1_000_000), randomBytes(70_000), Buffer.from("x")];
    const paths = await Promise.all(values.map((value) => client.create(freshPath(), value)));
    const read = await Promise.all(paths.map((path) => client.getData(path)));
    expect(read.map(({ data }) => data?.toString("base64"))).toEqual(values.map((value) => value?.toString("base64")));
  });

  test("every kind of node can be made", async () => {
    const client = await stage.client();
    const root = await client.create(freshPath(), null, { container: true });
    expect(await client.create(`${root}/`, null, { sequential: true })).toBe(`${root}/0000000000`);
    const ephemeral = await client.createWithStat(`${root}/e-`, null, { ephemeral: true, sequential: true });
    expect(ephemeral).toMatchObject({ path: `${root}/e-0000000001`, stat: { ephemeralOwner: client.sessionId } });
    expect((await client.createWithStat(`${root}/ttl`, null, { ttlMs: 60_000 })).path).toBe(`${root}/ttl`);
    expect(await client.getEphemerals(root)).toEqual([ephemeral.path]);
    expect(await client.getAllChildrenNumber(root)).toBe(3);
    await client.close();
    const { children, stat } = await (await stage.client()).getChildrenWithStat(root);
    expect([children.sort(), stat.numChildren]).toEqual([["0000000000", "ttl"], 2]);
  });

  test("a bad request fails alone, among others in flight", async () => {
    const client = await stage.client();
    const path = freshPath();
    const outcomes = await Promise.allSettled([
      client.create(path),
      client.getData("relative"),
      client.setData(path, Buffer.alloc(2 ** 20)),
      client.setData(path, { not: "bytes" }),
      client.setData(path, "", { version: Number.NaN }),
      client.create(`${path}/both`, null, { ephemeral: true, container: true }),
      client.setData(path, "kept"),
    ]);
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual([
      undefined,
      ...Array(5).fill("BadArguments"),
      undefined,
    ]);
    expect((await client.getData(path)).stat.version).toBe(1);
  });

  test("pipelined requests are applied and answered in the order of the calls", async () => {
    const client = await stage.client();
    const path = await client.create(freshPath());
    const reads = await times(1000, async (index) => {
      const [, { data }] = await Promise.all([client.setData(path, `${index}`), client.getData(path)]);
      return Number(data);
    });
    expect(reads).toEqual([...reads.keys()]);
  });

  test("multi applies all or nothing, and names the operation that failed", async () => {
    const client = await stage.client();
    const path = freshPath();
    const results = await client.multi([
      { type: "create", path, container: true },
      { type: "create", path: `${path}/a-`, data: "a", sequential: true },
      { type: "create", path: `${path}/b` },
      { type: "setData", path, data: "new" },
      { type: "check", path, version: 1 },
      { type: "delete", path: `${path}/b` },
    ]);
    expect(results).toMatchObject([path, `${path}/a-0000000000`, `${path}/b`, { version: 1 }, undefined, undefined]);
    const failing = client.multi([
      { type: "setData", path, data: "undone" },
      { type: "delete", path: `${path}/b` },
      { type: "check", path },
    ]);
    await expect(failing).rejects.toMatchObject({ code: "NoNode", path: `${path}/b`, index: 1 });
    const [node, missing, names] = await client.multiRead([
      { type: "getData", path },
      { type: "getData", path: `${path}/b` },
      { type: "getChildren", path },
    ]);
    expect([`${node.data}`, missing.code, names]).toEqual(["new", "NoNode", ["a-0000000000"]]);
    expect(missing).toBeInstanceOf(ZooKeeperError);
  });

  test("a chroot is added to requests and taken off results, errors and events", async () => {
    const outside = await stage.client();
    const root = await outside.create(freshPath());
    const client = await stage.client({}, stage.ensemble.server(1).address + root);
    const events = await client.watch("/", { recursive: true });
    expect(await client.create("/", null, { sequential: true, ephemeral: true })).toBe("/0000000000");
    expect(await client.multi([{ type: "create", path: "/a" }])).toEqual(["/a"]);
    await client.setData("/", "top");
    expect(await client.getEphemerals()).toEqual(["/0000000000"]);
    expect((await outside.getChildren(root)).sort()).toEqual(["0000000000", "a"]);
    await expect(client.getData("/b")).rejects.toMatchObject({ path: "/b" });
    expect(await times(3, async () => (await events.next()).value.path)).toEqual(["/0000000000", "/a", "/"]);
    expect(`${(await client.getConfig()).data}`).toContain("server.1=");
  });

  test("ACLs admit the identities that they name", async () => {
    const owner = await stage.client({ auth: [{ scheme: "digest", credential: "ann:pw" }], defaultAcl: CREATOR_ACL });
    const path = await owner.create(freshPath(), "secret");
    expect((await owner.getAcl(path)).acl).toEqual([digestAcl("ann", "pw")]);
    expect(await owner.whoAmI()).toContainEqual({ scheme: "digest", id: "ann" });
    const other = await stage.client();
    await expect(other.getData(path)).rejects.toMatchObject({ code: "NoAuth", path });
    await owner.setAcl(path, [...CREATOR_ACL, digestAcl("bob", "pw", Permission.read)], { version: 0 });
    await other.addAuth("digest", "bob:pw");
    expect(`${(await other.getData(path)).data}`).toBe("secret");
    await expect(other.setAcl(path, OPEN_ACL)).rejects.toMatchObject({ code: "NoAuth" });
  });

  test("a refused credential fails connect, but leaves a session that is under way alive", async () => {
    const auth = [{ scheme: "unheard-of", credential: "x" }];
    await expect(stage.client({ auth })).rejects.toMatchObject({ code: "AuthFailed" });
    const client = await stage.client();
    const path = await client.create(freshPath(), null, { ephemeral: true });
    await expect(client.addAuth("unheard-of", "x")).rejects.toMatchObject({ code: "AuthFailed" });
    expect(await client.getEphemerals()).toEqual([path]);
  });

  test("a subtree is made with its parents, walked in order and deleted", async () => {
    const client = await stage.client();
    const root = freshPath();
    await times(1200, (index) => client.create(`${root}/${index % 2}/deep/${1000 + index}`, "", { parents: true }));
    const visits = [];
    for await (const { path } of client.walk(root)) visits.push(path);
    expect([visits.length, visits]).toEqual([1205, visits.toSorted()]);
    const shallow = [];
    for await (const { depth } of client.walk(root, { maxDepth: 1 })) shallow.push(depth);
    expect(shallow).toEqual([0, 1, 1]);
    expect(await client.deleteTree(root)).toBe(1205);
    expect(await client.deleteTree(root)).toBe(0);
    await client.ensurePath(root + "/down".repeat(20));
    expect(await client.deleteTree(root)).toBe(21);
  });

  test("the subtree helpers report what they may not do", async () => {
    const client = await stage.client();
    const root = await client.create(freshPath());
    await client.create(`${root}/hidden`, "", { acl: [digestAcl("ann", "pw")] });
    await client.setAcl(root, READ_ACL);
    await client.ensurePath(`${root}/hidden`);
    await expect(client.deleteTree(root)).rejects.toMatchObject({ code: "NoAuth", path: `${root}/hidden` });
    const denied = [];
    for await (const { path } of client.walk(root, { onDenied: (error) => denied.push(error.path) })) {
      expect(path).toBe(root);
    }
    expect(denied).toEqual([`${root}/hidden`]);
    const rootless = await stage.client({}, stage.ensemble.server(1).address + freshPath());
    await expect(rootless.create("/a/b", "", { parents: true })).rejects.toMatchObject({ code: "NoNode" });
  });

  test("close waits for earlier requests and refuses later ones", async () => {
    const client = await stage.client();
    const earlier = client.create(freshPath());
    const closing = client[Symbol.asyncDispose]();
    await expect(client.exists("/")).rejects.toMatchObject({ code: "Closed" });
    await closing;
    expect(await (await stage.client()).exists(await earlier)).not.toBeNull();
    expect(client.state).toBe("closed");
  });
}
