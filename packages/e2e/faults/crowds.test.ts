import { CreateMode, EventType } from "@rookery/protocol";
import { expect, test } from "vitest";
import { fill, Load, requests, Session, startEnsemble, waitFor, waitForChildren } from "../src/index.ts";

const ephemeral = { mode: CreateMode.ephemeral };

/** Tries again as every real client does, since the kernel drops connections that overflow its queue. */
const join = (server, wanted) => waitFor("a session", () => Session.open(server, wanted));

async function expectSameLeader(ensemble, leader) {
  expect(await ensemble.leader()).toBe(leader);
  expect(leader.log.filter(({ event }) => event === "established")).toHaveLength(1);
}

test("closing a session with 100,000 ephemerals disturbs nobody, and every server can load its data after", async () => {
  const ensemble = await startEnsemble();
  const { leader, followers } = await ensemble.roles();
  const parent = `/${"long-name-".repeat(10)}`;
  const owner = await Session.open(followers[0]);
  await fill(owner, parent, 100_000, ephemeral);
  const loads = await Promise.all(ensemble.servers.map((server) => Load.start(server)));
  const watcher = await (await Session.open(followers[1])).sync();
  await watcher.get(`${parent}/node-99999`, true);

  await owner.close();

  expect(await (await watcher.sync()).children(parent)).toEqual([]);
  expect(watcher.events).toEqual([{ type: EventType.deleted, path: `${parent}/node-99999` }]);
  for (const load of loads) await load.progress();
  for (const load of loads) load.expectUndisturbed();
  await expectSameLeader(ensemble, leader);
  await ensemble.kill();
  await ensemble.start();
  for (const server of ensemble.servers) expect(await (await Session.open(server)).children(parent)).toEqual([]);
});

test("10,000 sessions reconnect at once, and then expire at once", async () => {
  const ensemble = await startEnsemble();
  const { leader, followers } = await ensemble.roles();
  const bystander = await Session.open(leader);
  await bystander.call(requests.create("/crowd"));
  const crowd = Array.from({ length: 10_000 }, async (_, index) => {
    const session = await join(followers[0], { timeoutMs: 40_000 });
    await session.call(requests.create(`/crowd/${index}`, "", ephemeral));
    return session;
  });
  const sessions = await Promise.all(crowd);
  const load = await Load.start(followers[1]);

  await followers[0].kill();
  await Promise.all(sessions.map((session) => session.closed));
  const moved = await Promise.all(sessions.map(({ granted }) => join(followers[1], { ...granted, timeoutMs: 10_000 })));

  expect((await (await bystander.sync()).get("/crowd")).stat.numChildren).toBe(10_000);
  await Promise.all(moved.map((session) => session.drop()));
  await waitForChildren(bystander, "/crowd", 0);
  await load.progress();
  load.expectUndisturbed();
  await expectSameLeader(ensemble, leader);
});
