import { statSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import {
  dataFiles,
  expectSameTree,
  fill,
  flipBit,
  Load,
  locate,
  requests,
  Session,
  startEnsemble,
  waitFor,
} from "../src/index.ts";

function damageLog(server) {
  const { file, at } = locate(server, "log", "/precious/node-100");
  flipBit(file, at);
}

test.for([
  { loss: "a damaged log", inflict: damageLog },
  { loss: "an empty disk", inflict: (server) => server.wipe() },
])("a server with $loss repairs itself from its peers and says so", async ({ inflict }) => {
  const ensemble = await startEnsemble();
  const { leader, followers } = await ensemble.roles();
  const [victim, bystander] = followers;
  await fill(await Session.open(victim), "/precious", 300);
  const load = await Load.start(bystander);
  await victim.stop();
  inflict(victim);

  await victim.start().serving();

  expect(await victim.logged({ event: "caughtUp" })).toMatchObject({ repaired: true });
  // Once repaired, it counts towards a quorum again.
  await leader.kill();
  await load.progress();
  load.expectUndisturbed();
  await load.expectKeptBy(followers);
  await expectSameTree(followers);
});

test("a server whose snapshots are all damaged comes back whole and says so", async () => {
  const ensemble = await startEnsemble({ settings: { snapCount: 100 } });
  const [victim] = (await ensemble.roles()).followers;
  const session = await Session.open(victim);
  await fill(session, "/precious", 300);
  await victim.logged({ event: "snapshot" });
  await victim.stop();
  for (const file of dataFiles(victim, "snapshot")) flipBit(file, statSync(file).size >> 1);

  await victim.start().serving();

  expect((await victim.logged(/damage/i)).msg).toMatch(/snapshot/);
  await expectSameTree(ensemble.servers);
});

test("an emptied server and a lagging one do not elect a leader that lacks acknowledged writes", async () => {
  const ensemble = await startEnsemble();
  const { leader, followers } = await ensemble.roles();
  const [lagging, emptied] = followers;
  await lagging.kill();
  await (await Session.open(leader)).call(requests.create("/acknowledged"));
  await ensemble.kill();
  emptied.wipe();

  for (const server of followers) server.start();

  await emptied.logged({ event: "waiting" });
  expect([await lagging.mode(), await emptied.mode()]).toEqual([undefined, undefined]);
  leader.start();
  await ensemble.roles();
  expect(await (await (await Session.open(emptied)).sync()).children("/")).toContain("acknowledged");
  await expectSameTree(ensemble.servers);
});

test("a torn log tail is dropped at start, and writing goes on", async () => {
  const server = (await startEnsemble({ standalone: true })).server(1);
  const session = await Session.open(server);
  await session.call(requests.create("/whole"));
  await session.call(requests.create("/torn", "cut in the middle"));
  await server.kill();
  const { file, at } = locate(server, "log", "in the middle");
  truncateSync(file, at);

  await server.start().serving();
  await (await Session.open(server)).call(requests.create("/later"));
  await server.kill();
  await server.start().serving();

  expect(await (await Session.open(server)).children("/")).toEqual(["later", "whole", "zookeeper"]);
});

test("a lone server with a damaged log refuses to serve what is left, and says why", async () => {
  const server = (await startEnsemble({ standalone: true })).server(1);
  await fill(await Session.open(server), "/precious", 300);
  await server.stop();
  damageLog(server);

  server.start();

  await server.logged(/damage/i);
  await waitFor("the way forward", () => /accept/.test(server.child.output));
  expect(await server.mode()).toBeUndefined();
});
