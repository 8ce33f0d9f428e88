import { ErrorCode } from "@rookery/protocol";
import { expect, test } from "vitest";
import { create } from "../clients/workloads.ts";
import { paths, Scenario } from "../testing/scenario.ts";

const FORGETTING = {
  empty: (server) => server.wipe(),
  damaged(server) {
    server.crash("kill");
    server.flipBit(/\/log\./);
  },
};

function anyLeader(scenario, waitMs = 3000) {
  scenario.world.runFor(waitMs);
  return scenario.leader;
}

test.each(["empty", "damaged"])("a server that is %s does not help a lagging peer to win", (standing) => {
  const scenario = Scenario.running();
  const [leader, forgetful, laggard] = scenario.roles;
  laggard.crash("kill");
  scenario.write(leader, ...paths("acknowledged", 5));
  scenario.world.runFor(200);
  leader.crash("kill");
  FORGETTING[standing](forgetful);
  scenario.start(forgetful, laggard);
  expect(anyLeader(scenario)).toBeUndefined();
  expect(forgetful.status.notReady).toContain(`this server is ${standing}`);

  // The mark outlives a restart.
  forgetful.crash("powerLoss");
  forgetful.start();
  expect(anyLeader(scenario)).toBeUndefined();
  leader.start();
  scenario.convergeFromDisk();
  expect(scenario.holds(forgetful, "/acknowledged4")).toBe(true);
});

test.each(["empty", "damaged"])("one of two voters that is %s is repaired once it has heard the other", (standing) => {
  const scenario = Scenario.running({ voters: 2 });
  const [leader] = scenario.roles;
  scenario.write(leader, ...paths("n", 5));
  scenario.world.runFor(200);
  FORGETTING[standing](leader);
  leader.start();
  scenario.converge();
  expect(scenario.events("caughtUp").at(-1)).toMatchObject({ server: leader, repaired: true });
});

test("an observer that is ahead of every voter does not keep a wiped voter from voting", () => {
  const scenario = Scenario.running({ voters: 2, observers: 1 });
  const [leader, follower, observer] = scenario.roles;
  const client = scenario.connect(leader);
  follower.crash("kill");
  client.send(create("/uncommitted"));
  scenario.world.runFor(50);
  client.process.end("kill");
  leader.wipe();
  leader.start();
  scenario.world.runFor(500);
  follower.start();
  scenario.converge();
  expect(scenario.holds(observer, "/uncommitted")).toBe(false);
});

test("a leader that was deposed unawares does not repair a wiped server", () => {
  const scenario = Scenario.running();
  const [stale, wiped, third] = scenario.roles;
  stale.process.pause();
  scenario.isolate(stale);
  scenario.poll("another server leads", () => scenario.leader !== stale && third.status.serving);
  scenario.write(third, "/acknowledged");
  wiped.wipe();
  for (const socket of scenario.network.openSockets()) socket.silence();
  scenario.network.heal();
  scenario.isolate(third);
  scenario.forgetEvents();
  wiped.start();
  scenario.world.runFor(100);
  stale.process.resume();
  scenario.world.runFor(5000);
  expect(scenario.events("caughtUp")).toEqual([]);
  scenario.network.heal();
  scenario.converge();
});

test.each([
  [1, 1],
  [3, 2],
])("of %i voters, %i damaged ones stop and name the way forward", (voters, damaged) => {
  const scenario = Scenario.running({ voters });
  scenario.write(scenario.leader, ...paths("n", 5));
  scenario.world.runFor(200);
  scenario.cutPower(...scenario.servers);
  for (const server of scenario.servers.slice(0, damaged)) FORGETTING.damaged(server);
  const halts = scenario.allowHalts();
  scenario.forgetEvents();
  scenario.start(...scenario.servers);
  scenario.world.runFor(5000);
  expect(scenario.events("established")).toEqual([]);
  expect([...halts.values()]).toContainEqual(expect.stringContaining("rookery recover"));
});

test("a damaged server does not stop on account of a peer that has since been repaired", () => {
  const scenario = Scenario.running({ voters: 5 });
  const [leader, damaged, first, second] = scenario.roles;
  scenario.write(leader, ...paths("n", 5));
  scenario.world.runFor(200);
  FORGETTING.damaged(damaged);
  first.wipe();
  scenario.isolate(damaged, first);
  scenario.start(damaged, first);
  scenario.world.runFor(500);
  scenario.network.heal();
  scenario.isolate(damaged);
  scenario.converge([first]);
  second.wipe();
  scenario.world.runFor(1500);
  scenario.network.heal();
  scenario.isolate(damaged, second);
  second.start();
  scenario.world.runFor(1000);
  expect(damaged.status.role).toBe("looking");
  scenario.network.heal();
  scenario.converge();
});

test("a member that is started without its server lines stops before it can fork the history", () => {
  const scenario = Scenario.running();
  const [leader, strayed] = scenario.roles;
  const { membership } = strayed;
  const halts = scenario.allowHalts();
  scenario.isolate(strayed);
  strayed.crash("kill");
  strayed.membership = null;
  strayed.start();
  scenario.await("it stops", () => strayed.process === null, 1000);
  expect(halts.get(strayed)).toMatch(/server lines.*rookery recover/);
  strayed.membership = membership;
  scenario.network.heal();
  strayed.start();
  scenario.converge();
  expect(scenario.leader).toBe(leader);
});

test("two emptied servers of three wait for the third, and go on from its history", () => {
  const scenario = Scenario.running();
  const [survivor, a, b] = scenario.roles;
  scenario.write(survivor, "/kept");
  scenario.world.runFor(50);
  survivor.crash("kill");
  for (const server of [a, b]) server.wipe();
  scenario.start(a, b);
  expect(anyLeader(scenario)).toBeUndefined();
  survivor.start();
  scenario.converge();
  expect(scenario.holds(a, "/kept")).toBe(true);
});

test("empty servers create an ensemble only once every voter has reported, and say so meanwhile", () => {
  const scenario = new Scenario();
  const [s1, s2, s3] = scenario.servers;
  scenario.start(s1, s2);
  expect(anyLeader(scenario)).toBeUndefined();
  expect(scenario.events("waiting").at(-1).why).toMatch(/start every voter.*"initialize"/);
  s3.start();
  scenario.converge();
  expect(s1.replica.state.ensembleId).toMatch(/^[\da-f]{16}$/);
});

test("a quorum with initialize files creates an ensemble alone", () => {
  const scenario = new Scenario();
  const [s1, s2] = scenario.servers;
  s1.placeInitializeFile();
  s2.placeInitializeFile();
  scenario.start(s1, s2);
  expect(anyLeader(scenario, 1000)).toBe(s2);
});

test("with db.autocreate off, empty servers wait", () => {
  const scenario = new Scenario({ replica: { mayCreate: false } });
  scenario.start(...scenario.servers);
  expect(anyLeader(scenario)).toBeUndefined();
  expect(scenario.events("waiting").at(-1).why).toContain("db.autocreate");
});

test("a server whose write fails stops acknowledging, and free space is all that it needs", () => {
  const scenario = Scenario.running();
  const [leader, full, other] = scenario.roles;
  const client = scenario.connect(leader);
  full.disk.full = true;
  expect(scenario.call(client, create("/a")).error).toBe(ErrorCode.Ok);
  scenario.await("it has stopped", () => full.process === null);
  other.crash("kill");
  const call = client.send(create("/b"));
  full.start();
  scenario.world.runFor(500);
  expect([full.process, call.reply]).toEqual([null, null]);
  full.disk.full = false;
  full.start();
  expect(scenario.answer(call).error).toBe(ErrorCode.Ok);
  other.start();
  scenario.convergeFromDisk();
});

test.each(["leader", "follower"])("a %s whose state differs from a majority's stops and says so", (role) => {
  const scenario = Scenario.running();
  const [leader, follower, other] = scenario.roles;
  const odd = role === "leader" ? leader : follower;
  const halts = scenario.allowHalts();
  const { state } = odd.replica;
  const trueState = Object.getPrototypeOf(state);
  // Only the replica is to notice, so the simulator's own checks are taken off this state.
  state.apply = trueState.apply;
  Object.defineProperty(state, "digest", { get: () => Reflect.get(trueState, "digest", state) ^ 1 });
  scenario.connect(other).send(create("/a"));
  scenario.world.runFor(2000);
  expect([...halts]).toEqual([[odd, expect.stringContaining("differs from that of a majority")]]);
  scenario.converge(scenario.servers.filter((server) => server !== odd));
});
