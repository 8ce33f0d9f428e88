import { once } from "node:events";
import { cpSync, readdirSync, rmSync } from "node:fs";
import * as fs from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { holdsZooKeeperData, openNodeStore } from "@rookery/storage";
import { CHECKSUMS_ONLY } from "@rookery/storage/offline";
import { expect, onTestFinished, test, vi } from "vitest";
import { planExport } from "./export.ts";
import { importZooKeeperData, planImport } from "./import.ts";
import { planRecover } from "./reseed.ts";
import { loadIntactTree } from "./stored-tree.ts";
import { contentsOf, QUIET, scratchServer } from "./testing/scratch.ts";
import { nodesOf, put, SESSION, ZooKeeperModel } from "./testing/zookeeper-model.ts";
import { OPEN_ACL } from "./zookeeper/format.ts";

vi.mock("node:fs/promises", { spy: true });
const { rename, rm } = await vi.importActual<typeof fs>("node:fs/promises");

function zooKeeper(more = (model) => model) {
  const config = scratchServer();
  const model = more(new ZooKeeperModel(config.settings.dataDir).create("/a").create("/a/lock", "", OPEN_ACL, true));
  model.writeSnapshot(1);
  model.writeLog();
  put(join(config.settings.dataDir, "version-2/acceptedEpoch"), "7\n");
  return { config, model, dataDir: config.settings.dataDir };
}

/** What a server does with its directories when it starts. */
async function start(config) {
  if (await holdsZooKeeperData(config.settings)) await importZooKeeperData(config, () => {});
  const listener = { report() {}, measureFsync() {}, fail: (error) => expect.unreachable(error.message) };
  const { store } = await openNodeStore(config.settings, listener, { ...CHECKSUMS_ONLY, replay() {} });
  await new Promise((done) => store.close(done));
  return loadIntactTree(config.settings, QUIET);
}

/** Whether the work was cut short, at the rename with this number. */
async function crashes(work, atRename) {
  let count = 0;
  vi.mocked(fs.rename).mockImplementation((from, to) =>
    count++ < atRename ? rename(from, to) : Promise.reject("crash"),
  );
  const outcome = await work().catch((error) => error);
  vi.mocked(fs.rename).mockImplementation(rename);
  return outcome === "crash";
}

test("a crash at any step of an import is harmless, and ZooKeeper's files are kept intact", async () => {
  let step = 0;
  for (let crashed = true; crashed; step++) {
    const { config, model, dataDir } = zooKeeper();
    const before = contentsOf(dataDir);
    crashed = await crashes(() => start(config), step);
    const left = contentsOf(join(dataDir, "version-2"));
    if (!("log.7fffffffffffffff" in left)) expect(left).toEqual(before);

    const { tree, epochs } = await start(config);
    expect([nodesOf(tree), tree.ensembleId, epochs.acceptedEpoch]).toEqual([model.nodes, "", 7]);
    expect(tree.attachmentOfSession(SESSION)?.timeoutMs).toBe(30_000);
    expect(readdirSync(join(dataDir, "set-aside"))).toHaveLength(1);
    expect(contentsOf(join(dataDir, "set-aside"))).toEqual(before);
  }
  expect(step).toBeGreaterThan(6);
});

test("a crash at any step of a recovery leaves the old state or the new, and never an empty one", async () => {
  for (let step = 0, crashed = true; crashed; step++) {
    const { config } = zooKeeper();
    await start(config);
    const plan = await planRecover({ directories: config.settings, peers: [], progress: QUIET });
    crashed = await crashes(() => plan.execute(), step);
    const { tree } = await start(config);
    const paths = [...tree.view.nodes("/a")].map(({ path }) => path);
    expect(paths).toEqual(crashed && tree.ensembleId === "" ? ["/a", "/a/lock"] : ["/a"]);
  }
});

test("an export in place that a crash cut short can be run again", async () => {
  const { config, model, dataDir } = zooKeeper();
  await start(config);
  const exportInPlace = async () => (await planExport(config.settings, dataDir, QUIET)).execute();
  vi.mocked(fs.rm).mockImplementation((path, options) =>
    /log\.7f+$/.test(path) ? Promise.reject("crash") : rm(path, options),
  );
  await expect(exportInPlace()).rejects.toBe("crash");
  vi.mocked(fs.rm).mockImplementation(rm);
  await exportInPlace();
  expect(nodesOf((await start(config)).tree)).toEqual(model.nodes);
});

test("a hard quota that is already exceeded stops the import until enforceQuota is set", async () => {
  const limits = "count=-1,bytes=-1=;byteHardLimit=-1;countHardLimit=1";
  const { config, dataDir } = zooKeeper((model) =>
    model
      .create("/zookeeper/quota/a")
      .create("/zookeeper/quota/a/zookeeper_limits", limits)
      .create("/zookeeper/quota/a/zookeeper_stats"),
  );
  const before = contentsOf(dataDir);
  await expect(start(config)).rejects.toThrow(/over theirs: \/a \(2 nodes.*enforceQuota/);
  expect(contentsOf(dataDir)).toEqual(before);
  config.origins.add("enforceQuota");
  expect([...(await start(config)).tree.view.quotas()]).toMatchObject([{ path: "/a", count: 2 }]);
});

test("nothing is imported while the client port is in use", async () => {
  const { config, dataDir } = zooKeeper();
  const listener = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  const settings = { ...config.settings, clientPort: listener.address().port, clientPortAddress: "127.0.0.1" };
  await expect(start({ ...config, settings })).rejects.toThrow(/ZooKeeper may still be using/);
  expect(readdirSync(dataDir)).toEqual(["version-2"]);
});

test("ZooKeeper data beside Rookery's own replaces it only on request", async () => {
  const { config, dataDir } = zooKeeper();
  await start(config);
  const other = zooKeeper((model) => model.create("/other"));
  cpSync(join(other.dataDir, "version-2"), join(dataDir, "version-2"), { recursive: true });
  await expect(start(config)).rejects.toThrow(/both ZooKeeper and Rookery/);
  await expect(planImport(config, QUIET)).rejects.toThrow(/delete that marker/);
  rmSync(join(dataDir, "version-2/log.7fffffffffffffff"));
  await (await planImport(config, QUIET)).execute();
  expect(nodesOf((await start(config)).tree)).toEqual(other.model.nodes);
});

test("an export, in place or elsewhere, imports to the same tree", async () => {
  const acl = [{ perms: 1, scheme: "ip", id: "10.0.0.0/8" }];
  const { config, model, dataDir } = zooKeeper((more) => more.create("/é", "x".repeat(2e6), acl).create("/b", "", acl));
  const elsewhere = scratchServer();
  await start(config);
  await (await planExport(config.settings, elsewhere.settings.dataDir, QUIET)).execute();
  await expect(planExport(config.settings, elsewhere.settings.dataDir, QUIET)).rejects.toThrow(/not empty/);
  await (await planExport(config.settings, dataDir, QUIET)).execute();
  const comparable = (nodes) => new Map([...nodes].map(([path, node]) => [path, { ...node, data: `${node.data}` }]));
  for (const server of [elsewhere, config]) {
    expect(comparable(nodesOf((await start(server)).tree))).toEqual(comparable(model.nodes));
  }
});
