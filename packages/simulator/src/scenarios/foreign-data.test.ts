import { makeZxid } from "@rookery/protocol";
import { StateRestorer } from "@rookery/replica";
import { openStore } from "@rookery/storage";
import { DataTree } from "@rookery/tree";
import { expect, test } from "vitest";
import { Process } from "../fakes/process.ts";
import { DATA_DIRECTORY } from "../server.ts";
import { Scenario } from "../testing/scenario.ts";

/** Leaves a disk as an import from ZooKeeper does: a snapshot and the epochs, and no ensemble id. */
function importInto(scenario, server, zxid, rootData) {
  const { world } = scenario;
  const builder = DataTree.builder({ hashSeed: 1 });
  builder.update("/", { data: Buffer.from(rootData) });
  const source = builder.finish(zxid).snapshot();
  const host = {
    disk: server.disk.mount(new Process(world)),
    now: () => world.nowMs,
    wallClock: () => world.nowMs,
    randomBytes: (length) => world.random.bytes(length),
    report() {},
    measureFsync() {},
  };
  const directories = { dataDir: DATA_DIRECTORY, dataLogDir: DATA_DIRECTORY };
  let isDone = false;
  openStore(directories, host, new StateRestorer({ hashSeed: 1, commitLogCount: 1 }), (_error, { store }) => {
    const writer = store.writeSnapshot(zxid);
    for (let chunk = source.next(); chunk; chunk = source.next()) writer.write(chunk, () => {});
    writer.install(() => {});
    store.saveEpochs({ acceptedEpoch: 7, currentEpoch: 7, standing: "intact" }, () => {});
    store.close(() => {
      isDone = true;
    });
  });
  scenario.await("the import is done", () => isDone);
}

const rootData = (server) => String(server.replica.state.view.node("/").data);

/** Each server imports its own [counter, root data] of epoch 7. The third starts once the first two agree. */
function withLateThird(...imports) {
  const scenario = Scenario.unwitnessed();
  const [s1, s2, s3] = scenario.servers;
  for (const [index, [counter, data]] of imports.entries()) {
    importInto(scenario, scenario.servers[index], makeZxid(7, counter), data);
  }
  scenario.start(s1, s2);
  scenario.agree([s1, s2]);
  s3.start();
  scenario.agree();
  return scenario;
}

test("among imported servers the best history wins, and the others take a SNAP even at the same zxid", () => {
  const scenario = withLateThird([20, "tied"], [20, "best"], [10, "behind"]);
  expect(scenario.servers.map(rootData)).toEqual(["best", "best", "best"]);
  expect(scenario.events("catchUp").map(({ method }) => method)).toEqual(["SNAP", "SNAP"]);
  expect(scenario.server(1).status.epoch).toBe(8);
});

test("an imported server that joins late takes a SNAP even if its zxid is ahead of the import that won", () => {
  const scenario = withLateThird([10, "agreed"], [10, "agreed"], [11, "never committed"]);
  expect(rootData(scenario.server(3))).toBe("agreed");
});

test("one imported server among empty ones waits for word from every voter", () => {
  const scenario = Scenario.unwitnessed();
  const [imported, s2, s3] = scenario.servers;
  importInto(scenario, imported, makeZxid(7, 10), "imported");
  scenario.start(imported, s2);
  scenario.world.runFor(3000);
  expect(scenario.leader).toBeUndefined();
  s3.start();
  scenario.agree();
  expect(scenario.servers.map(rootData)).toEqual(["imported", "imported", "imported"]);
});

test("a server with another ensemble's data stops, says so and keeps it", () => {
  const elsewhere = Scenario.running({}, 2);
  elsewhere.write(elsewhere.leader, "/theirs");
  elsewhere.world.runFor(200);
  const { ensembleId } = elsewhere.leader.replica.state;
  const scenario = Scenario.running();
  const [, stranger] = scenario.roles;
  stranger.crash("kill");
  stranger.disk.fileSystem = elsewhere.leader.disk.fileSystem;
  stranger.isWitnessed = false;
  const halts = scenario.allowHalts();
  stranger.start();
  scenario.await("it stops", () => stranger.process === null);
  expect(halts.get(stranger)).toContain(`belongs to ensemble ${ensembleId}`);
  scenario.isolate(stranger);
  stranger.start();
  scenario.await("its store is open", () => stranger.replica !== null);
  expect(scenario.holds(stranger, "/theirs")).toBe(true);
});
