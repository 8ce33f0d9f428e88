import { CreateMode, ErrorCode, EventType, Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { Load, requests, Session, startEnsemble, waitFor } from "../src/index.ts";

const outages = {
  "kill -9": { begin: (server) => server.kill(), end: (server) => server.start() },
  SIGTERM: { begin: async (server) => expect(await server.stop()).toBe(0), end: (server) => server.start() },
  SIGSTOP: { begin: (server) => server.pause(), end: (server) => server.resume() },
};

test.for(Object.keys(outages))(
  "after %s of the leader, other servers' clients stay connected and every write applies once",
  async (name) => {
    const ensemble = await startEnsemble({ observers: 1 });
    const { leader, followers, observers } = await ensemble.roles();
    const survivors = await Promise.all([...followers, ...observers].map((server) => Load.start(server)));
    const stranded = await Load.start(leader);
    const watcher = await Session.open(followers[0]);
    await watcher.call(requests.create("/lock", "", { mode: CreateMode.ephemeral }));
    await watcher.get("/lock", true);

    await outages[name].begin(leader);
    await Promise.all(survivors.map((load) => load.progress()));
    expect(followers).toContain(await ensemble.leader());
    outages[name].end(leader);
    await stranded.progress();

    await survivors[1].client.set("/lock", "still held");
    expect((await (await watcher.sync()).get("/lock")).data).toBe("still held");
    expect(watcher.events).toEqual([{ type: EventType.dataChanged, path: "/lock" }]);
    for (const load of [...survivors, stranded]) load.stop();
    for (const load of survivors) load.expectUndisturbed();
    for (const load of [...survivors, stranded]) await load.expectKeptBy(ensemble.servers);
  },
);

test("kill -9 of all three servers under load loses no acknowledged write and no session", async () => {
  const ensemble = await startEnsemble({ settings: { snapCount: 200 } });
  const loads = await Promise.all(ensemble.servers.map((server) => Load.start(server)));
  const owner = await Session.open(ensemble.server(1));
  await owner.call(requests.create("/lock", "held", { mode: CreateMode.ephemeral }));

  for (let round = 0; round < 2; round++) {
    await ensemble.kill();
    await ensemble.start();
    await Promise.all(loads.map((load) => load.progress()));
  }

  for (const load of loads) load.stop();
  for (const load of loads) await load.expectKeptBy(ensemble.servers);
  expect((await (await Session.open(ensemble.server(2), owner.granted)).get("/lock")).data).toBe("held");
});

test("a leader left in a minority takes no write, even with an observer beside it", async () => {
  const ensemble = await startEnsemble({ observers: 1 });
  const { leader, followers, observers } = await ensemble.roles();
  const sessions = await Promise.all([leader, ...observers].map((server) => Session.open(server)));

  await Promise.all(followers.map((server) => server.kill()));

  const errors = await Promise.all(sessions.map((session) => session.errorOf(requests.create("/minority"))));
  expect(errors).toEqual([ErrorCode.ConnectionLoss, ErrorCode.ConnectionLoss]);
  await waitFor("the leader to stop serving", async () => !(await leader.mode()));
  await expect(Session.open(leader)).rejects.toThrow("closed");
  expect(await leader.word("ruok")).toBe("imok");

  await leader.kill();
  await ensemble.start(followers);
  await observers[0].serving();
  const reader = await (await Session.open(observers[0])).sync();
  expect(await reader.errorOf(requests.read(Op.exists, "/minority"))).toBe(ErrorCode.NoNode);
});
