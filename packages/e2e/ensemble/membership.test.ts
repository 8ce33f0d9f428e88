import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ErrorCode, EventType } from "@rookery/protocol";
import { expect, test } from "vitest";
import {
  createEnsemble,
  Load,
  openAsSuper,
  requests,
  Session,
  startEnsemble,
  WITH_SUPER_USER,
  waitFor,
} from "../src/index.ts";

const CONFIG = "/zookeeper/config";
const RECONFIG = { ...WITH_SUPER_USER, reconfigEnabled: true, standaloneEnabled: false };

const line = (server, role) => `server.${server.id}=${server.memberSpec(role)}`;
const listing = (servers) => Object.fromEntries(servers.map((server) => [`server.${server.id}`, server.memberSpec()]));
const membersIn = (text) => text.split("\n").filter((each) => each.startsWith("server."));
const becomes = (server, ...modes) =>
  waitFor(`server ${server.id} to be ${modes}`, async () => modes.includes(await server.mode()));

async function reconfig(session, change) {
  return membersIn((await session.call(requests.reconfig(change))).string());
}

/** As in ZooKeeper, a joiner's file lists the present members and itself. */
async function startJoiner(ensemble) {
  const joiner = await ensemble.add();
  return joiner.configure(listing(ensemble.servers)).start();
}

test("servers are added, change role and are removed under load, the leader too", async () => {
  const ensemble = await startEnsemble({ settings: RECONFIG });
  const { leader, followers } = await ensemble.roles();
  const [steady, changing] = followers;
  const load = await Load.start(steady);
  const admin = await openAsSuper(steady);
  await admin.get(CONFIG, true);

  const joiner = await startJoiner(ensemble);
  expect(await reconfig(admin, { joining: line(joiner) })).toEqual(ensemble.servers.map((server) => line(server)));
  expect(admin.events).toEqual([{ type: EventType.dataChanged, path: CONFIG }]);
  await becomes(joiner, "follower");

  expect(await reconfig(admin, { joining: line(changing, "observer") })).toContain(line(changing, "observer"));
  await becomes(changing, "observer");
  await load.progress();
  expect(await reconfig(admin, { joining: line(changing) })).toContain(line(changing));
  await becomes(changing, "follower");

  const remaining = ensemble.servers.filter((server) => server !== leader);
  expect(await reconfig(admin, { leaving: `${leader.id}` })).toEqual(remaining.map((server) => line(server)));
  await waitFor("another leader", async () =>
    (await Promise.all(remaining.map((each) => each.mode()))).includes("leader"),
  );
  await load.progress();

  // Two of the four that there were is no majority, but two of these three is.
  await Promise.all([leader.kill(), changing.kill()]);
  await load.progress();
  load.expectUndisturbed();
  await load.expectKeptBy([steady, joiner]);

  await ensemble.kill();
  await ensemble.start([steady, joiner]);
  expect(membersIn((await (await Session.open(joiner)).get(CONFIG)).data)).toEqual(remaining.map((each) => line(each)));
});

test.for([
  ["a shared secret", "known to all three"],
  ["listing them as observers first", undefined],
])("one server grows to three under load, by %s, and the new two can do without it", async ([, secret]) => {
  const ensemble = await startEnsemble({ voters: 1, settings: { ...RECONFIG, "peer.secret": secret } });
  const first = ensemble.server(1);
  const load = await Load.start(first);
  const admin = await openAsSuper(first);

  for (let added = 0; added < 2; added++) {
    const joiner = await startJoiner(ensemble);
    if (!secret) await reconfig(admin, { joining: line(joiner, "observer") });
    await waitFor(`server ${joiner.id} to be let in`, () => reconfig(admin, { joining: line(joiner) }));
    await becomes(joiner, "follower");
    await load.progress();
  }

  load.stop();
  load.expectUndisturbed();
  await first.kill();
  await ensemble.roles();
  await load.expectKeptBy(ensemble.servers.slice(1));
});

test("a reconfig that is stale, unsafe or not the super user's is refused and changes nothing", async () => {
  const ensemble = await startEnsemble({ settings: RECONFIG });
  const { leader, followers } = await ensemble.roles();
  const admin = await openAsSuper(leader);
  const before = await admin.get(CONFIG);
  const leaving = `${followers[0].id}`;
  const errorOf = (change, session = admin) => session.errorOf(requests.reconfig(change));

  expect(await errorOf({ leaving }, await Session.open(followers[0]))).toBe(ErrorCode.NoAuth);
  expect(await errorOf({ leaving, from: 12345n })).toBe(ErrorCode.BadVersion);
  expect(await errorOf({ leaving: "1,2,3" })).toBe(ErrorCode.BadArguments);
  expect(await errorOf({ joining: "server.4=nonsense" })).toBe(ErrorCode.BadArguments);
  await followers[1].kill();
  await waitFor("the leader to notice", async () => (await leader.mntr()).zk_synced_followers === "1");
  expect(await errorOf({ leaving })).toBe(ErrorCode.NewConfigNoQuorum);

  expect(await admin.get(CONFIG)).toEqual(before);
});

test("members are read from dynamicConfigFile, and a reconfig points zoo.cfg at a new one", async () => {
  const ensemble = await createEnsemble({ settings: RECONFIG });
  const lines = ensemble.servers.map((server) => line(server));
  for (const server of ensemble.servers) {
    const dynamicConfigFile = join(server.directory, "zoo.cfg.dynamic");
    writeFileSync(dynamicConfigFile, `${lines.join("\n")}\n`);
    server.configure({ dynamicConfigFile, "server.1": undefined, "server.2": undefined, "server.3": undefined });
  }
  await ensemble.start();
  const first = ensemble.server(1);
  const admin = await openAsSuper(first);
  expect(membersIn((await admin.get(CONFIG)).data)).toEqual(lines);

  await reconfig(admin, { members: lines.slice(0, 2).join(",") });

  const [, version] = (await admin.get(CONFIG)).data.match(/^version=(\w+)$/m);
  const file = `${first.configFile}.dynamic.${version}`;
  await waitFor("zoo.cfg to name the new file", () => readFileSync(first.configFile, "utf8").includes(file));
  expect(membersIn(readFileSync(file, "utf8"))).toEqual(lines.slice(0, 2));
  await first.restart();
  expect(membersIn((await (await Session.open(first)).get(CONFIG)).data)).toEqual(lines.slice(0, 2));
});

test("with weights and groups, a quorum is most of the weight in most of the groups", async () => {
  const hierarchy = { "group.1": "1:2:3", "group.2": "4", "group.3": "5", "weight.1": 3 };
  const ensemble = await startEnsemble({ voters: 5, settings: hierarchy });
  const [heavy, lightA, lightB, steady, spare] = ensemble.servers;
  const load = await Load.start(steady);

  await Promise.all([lightA, lightB, spare].map((server) => server.kill()));
  await load.progress();
  await load.expectKeptBy([heavy, steady]);

  await ensemble.start([lightA, lightB]);
  const session = await Session.open(steady);
  await heavy.kill();
  expect(await session.errorOf(requests.create("/three-of-five"))).toBe(ErrorCode.ConnectionLoss);
});

test("without reconfig, a rolling restart with new files adds a server", async () => {
  const ensemble = await startEnsemble();
  const original = [...ensemble.servers];
  const load = await Load.start(...original);
  const refused = await (await Session.open(original[0])).errorOf(requests.reconfig({ leaving: "3" }));
  expect(refused).toBe(ErrorCode.ReconfigDisabled);

  const joiner = await startJoiner(ensemble);
  for (const server of original) {
    await server.configure(listing(ensemble.servers)).restart();
    await load.progress();
  }

  await joiner.serving();
  const members = membersIn((await (await Session.open(joiner)).get(CONFIG)).data);
  expect(members).toEqual(ensemble.servers.map((server) => line(server)));
  // Three of four is a quorum only if the new server's vote counts.
  await original[0].kill();
  await ensemble.roles();
  await load.progress();
  await load.expectKeptBy(ensemble.servers.slice(1));
});
