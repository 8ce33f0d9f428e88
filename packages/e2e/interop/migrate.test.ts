import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CreateMode, ErrorCode, Op, Permission, readAcl, readStat } from "@rookery/protocol";
import { expect, onTestFinished, test } from "vitest";
import { setQuota } from "../src/admin.ts";
import {
  Child,
  createEnsemble,
  digestOf,
  fill,
  Load,
  openAsSuper,
  outputOf,
  ROOKERY,
  requests,
  Session,
  startEnsemble,
  WITH_SUPER_USER,
} from "../src/index.ts";
import { follow } from "../src/manual.ts";

const { about, create, multi, read, remove, setAcl, setData } = requests;
const settings = { ...WITH_SUPER_USER, extendedTypesEnabled: true, maxSessionTimeout: 120_000 };
const sequential = create("/queue/item-", "", { mode: CreateMode.persistentSequential });

/** A node of every kind, made by every kind of transaction. */
async function populate(session, root) {
  const acl = [{ perms: Permission.all, scheme: "digest", id: digestOf("ann:secret") }];
  await fill(session, root, 150, { data: "value" });
  await setQuota(session, root, "count=1000,bytes=-1=;byteHardLimit=-1;countHardLimit=2000");
  for (const request of [
    create(`${root}/private`, "secret", { acl }),
    create(`${root}/naïve-名前`, Buffer.alloc(300_000, "large")),
    create(`${root}/null`, null, { op: Op.create2 }),
    create(`${root}/container`, "", { op: Op.createContainer, mode: CreateMode.container }),
    create(`${root}/ttl`, "", { op: Op.createTtl, mode: CreateMode.ttl, ttlMs: 3_600_000 }),
    create(`${root}/ephemeral`, "", { mode: CreateMode.ephemeral }),
    multi([create(`${root}/container/child`), setData(`${root}/node-1`, "changed"), remove(`${root}/node-2`)]),
    setAcl(`${root}/node-3`, acl),
  ]) {
    await session.call(request);
  }
  await session.call(multi([remove(`${root}/node-4`), remove(`${root}/missing`)]));
  expect(await session.errorOf(remove(`${root}/missing`))).toBe(ErrorCode.NoNode);
}

/** All that a client can see, but for the nodes that a running Load is changing and the servers' own addresses. */
async function treeOf(server) {
  const session = await (await openAsSuper(server)).sync();
  const busy = (await session.children("/")).findLast((name) => name.startsWith("load-"));
  const tree = {};
  const visit = async (path) => {
    if ([`/${busy}`, "/zookeeper/config"].includes(path)) return;
    const [node, acl] = await Promise.all([session.call(read(Op.getData, path)), session.call(about(Op.getAcl, path))]);
    tree[path] = { data: node.buffer()?.toString(), stat: readStat(node), acl: acl.vector(readAcl) };
    await Promise.all((await session.children(path)).map((name) => visit(join(path, name))));
  };
  await visit("/");
  await session.close();
  return tree;
}

function switchTo(product, ensemble) {
  for (const server of ensemble.servers) server.product = product;
  return ensemble.start();
}

test("three ZooKeeper servers under load move to Rookery and back, and a kazoo lock survives the way in", async () => {
  const ensemble = await createEnsemble({ settings: { ...settings, snapCount: 60 } });
  const [plain, gzip, snappy] = ensemble.servers;
  gzip.configure({ "snapshot.compression.method": "gz", dataLogDir: join(gzip.directory, "log") });
  snappy.configure({ "snapshot.compression.method": "snappy" });
  const { leader, followers } = await (await switchTo("zookeeper", ensemble)).roles();
  const holder = new Child([
    "/usr/bin/python3",
    join(import.meta.dirname, "migrate-lock-holder.py"),
    ensemble.connectString,
  ]);
  onTestFinished(async () => void (await holder.end()));
  const owner = await Session.open(leader, { timeoutMs: 120_000 });
  await populate(owner, "/before");
  await Promise.all([create("/queue"), sequential, remove("/queue/item-0000000000")].map((step) => owner.call(step)));
  await holder.waitForLine(/^acquired$/);
  const load = await Load.start(leader);
  const before = await treeOf(leader);
  expect(await follow(plain, "rookery import zoo.cfg --dry-run")).toMatch(
    /Import ZooKeeper's data.*Nothing was changed/s,
  );

  // They stop at different zxids.
  await followers[0].kill();
  await load.progress();
  await ensemble.kill();
  await switchTo("rookery", ensemble);
  for (const [server, extension] of [
    [plain, ""],
    [gzip, ".gz"],
    [snappy, ".snappy"],
  ]) {
    await server.logged(new RegExp(String.raw`from \S+/snapshot\.[\da-f]+${extension} and`));
    await server.logged(/matches ZooKeeper's digest/);
    expect(await treeOf(server)).toEqual(before);
  }
  await load.expectKeptBy(ensemble.servers);
  holder.stdin.write("\n");
  expect([await holder.waitForLine(/^owned/), holder.lines.includes("LOST")]).toEqual([
    "owned=True rival=False",
    false,
  ]);
  const resumed = await Session.open(followers[0], { ...owner.granted, timeoutMs: 120_000 });
  expect((await resumed.call(sequential)).string()).toBe("/queue/item-0000000001");

  await populate(resumed, "/after");
  const secondLoad = await Load.start(plain);
  const after = await treeOf(plain);
  await ensemble.kill();
  for (const server of ensemble.servers) server.product = "zookeeper";
  expect([await plain.start().child.exited, plain.child.output]).toEqual([
    1,
    expect.stringMatching(/Unable to load database/),
  ]);
  const exportInPlace = (server) =>
    follow(server, 'rookery export zoo.cfg --to "$DATA_DIR"', { DATA_DIR: server.dataDir });
  await Promise.all(ensemble.servers.map(exportInPlace));
  await ensemble.start();
  for (const server of ensemble.servers) expect(await treeOf(server)).toEqual(after);
  await secondLoad.expectKeptBy(ensemble.servers);
  expect((await (await Session.open(gzip)).call(sequential)).string()).toBe("/queue/item-0000000002");
});

test("a standalone ZooKeeper starts from an export, and inspect reads the files that it then writes", async () => {
  const ensemble = await startEnsemble({ standalone: true, settings });
  const server = ensemble.server(1);
  await populate(await Session.open(server, { timeoutMs: 120_000 }), "/app");
  const before = await treeOf(server);
  await server.stop();
  expect(await follow(server, "rookery export zoo.cfg --to exported")).toMatch(/needs extendedTypesEnabled=true/);
  server.configure({ dataDir: join(server.directory, "exported") });
  await switchTo("zookeeper", ensemble);
  expect(await treeOf(server)).toEqual(before);

  await (await Session.open(server)).call(remove("/app/node-9"));
  expect(await follow(server, "rookery inspect zoo.cfg --path /app --op delete")).toMatch(
    /^0x\w+ \S+ delete \/app\/node-9 session=0x\w+ result=Ok$/,
  );
  expect(await follow(server, "rookery inspect zoo.cfg --verify")).toMatch(/^state .* verified=ok$/m);
  const folder = join(server.directory, "exported/version-2");
  const snapshot = join(
    folder,
    readdirSync(folder).findLast((name) => name.startsWith("snapshot.")),
  );
  const nodes = await outputOf([ROOKERY, "inspect", snapshot, "--nodes", "--json"]);
  expect(
    nodes
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter(({ kind }) => kind !== "persistent")
      .sort((a, b) => a.kind.localeCompare(b.kind)),
  ).toMatchObject([
    { path: "/app/container", kind: "container" },
    { path: "/app/ephemeral", kind: "ephemeral" },
    { path: "/app/ttl", kind: "ttl", ttlMs: 3_600_000 },
  ]);
});
