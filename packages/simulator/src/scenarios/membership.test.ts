import { votersOf } from "@rookery/election";
import { CreateMode, ErrorCode } from "@rookery/protocol";
import { expect, test } from "vitest";
import { create } from "../clients/workloads.ts";
import { serverLine } from "../cluster.ts";
import { Scenario } from "../testing/scenario.ts";

const DYNAMIC = { spares: 2, replica: { reconfigEnabled: true } };

function reconfigure(scenario, client, voters) {
  scenario.call(client, { op: "auth" });
  return client.send({ op: "reconfig", members: voters.map(({ id }) => serverLine(id, "participant")).join() });
}

function upgrade(scenario, server) {
  server.stop();
  scenario.await(`${server.name} has stopped`, () => server.process === null);
  server.rulesVersion = 2;
  server.start();
  scenario.poll(`${server.name} serves`, () => server.status?.serving === true);
}

function isRemoved(scenario, server) {
  return !scenario.members.includes(server);
}

function suffixDigits(scenario, server) {
  const { path } = scenario.call(scenario.connect(server), create("/n", "", CreateMode.persistentSequential));
  return path.length - "/n".length;
}

test("a reconfig replaces every voter but one under load, the leader included", () => {
  const scenario = Scenario.running(DYNAMIC);
  const [leader, removed, kept, ...joiners] = scenario.roles;
  const client = scenario.connect(kept);
  const stop = scenario.load(scenario.connect(kept));
  expect(scenario.answer(reconfigure(scenario, client, [kept, ...joiners])).error).toBe(ErrorCode.Ok);
  scenario.world.runFor(300);
  stop();
  scenario.cutPower(leader, removed);
  scenario.write(joiners[0], "/after");
  expect(client.connections).toBe(1);
  scenario.convergeFromDisk();
});

test("a reconfig is judged by the auth before it, even if its follower commits that before the leader", () => {
  const scenario = Scenario.running(DYNAMIC);
  const [leader, origin, other] = scenario.roles;
  const client = scenario.connect(origin);
  for (const { disk } of [origin, other]) disk.hang();
  client.send({ op: "auth" });
  const call = client.send({
    op: "reconfig",
    members: [leader, origin].map(({ id }) => serverLine(id, "participant")).join(),
  });
  scenario.world.runFor(100);
  // The leader then reads the ACK and the request in one turn.
  leader.process.pause();
  origin.disk.wake();
  scenario.world.runFor(100);
  leader.process.resume();
  expect(scenario.answer(call).error).toBe(ErrorCode.Ok);
});

test.each(["old", "new"])("a reconfig does not commit without the %s quorum", (missing) => {
  const scenario = Scenario.running(DYNAMIC);
  const [leader, a, b, ...joiners] = scenario.roles;
  scenario.converge(scenario.servers);
  const client = scenario.connect(leader);
  const call = reconfigure(scenario, client, [leader, ...joiners]);
  const stalled = missing === "old" ? [a, b] : joiners;
  for (const { disk } of stalled) disk.hang();
  scenario.world.runFor(800);
  expect(leader.status.durable).toBeGreaterThan(leader.status.applied);
  expect(call.reply).toBeNull();
  for (const { disk } of stalled) disk.wake();
  expect(scenario.answer(call).error).toBe(ErrorCode.Ok);
});

test("TRUNC undoes a reconfig that did not commit", () => {
  const scenario = Scenario.running(DYNAMIC);
  const [leader, a, b, joiner] = scenario.roles;
  scenario.converge(scenario.servers);
  const client = scenario.connect(leader);
  reconfigure(scenario, client, [leader, joiner]);
  scenario.onQuorumMessage((name, _to, socket) => name === "proposal" && socket.silence());
  scenario.world.runFor(50);
  scenario.onFrame = null;
  client.process.end("kill");
  leader.crash("kill");
  scenario.converge([a, b]);
  leader.start();
  scenario.converge();
  expect(scenario.world.reached["uncommitted reconfig truncated"]).toBe(1);
  expect(votersOf(leader.status.membership)).toEqual([1, 2, 3]);
});

test("a removed voter that is ahead does not block servers that missed the reconfig's commit", () => {
  const scenario = Scenario.running({ ...DYNAMIC, voters: 2, spares: 1 });
  const [leader, kept, joiner] = scenario.roles;
  scenario.converge(scenario.servers);
  const [operator, writer] = [scenario.connect(leader), scenario.connect(leader)];
  reconfigure(scenario, operator, [kept, joiner]);
  scenario.await(
    "the change is proposed",
    () => leader.status.durable > leader.status.applied || isRemoved(scenario, leader),
  );
  writer.send(create("/queued"));
  scenario.onQuorumMessage((_name, _to, socket) => isRemoved(scenario, leader) && socket.reset());
  scenario.await("the leader has gone", () => leader.status.role === "looking");
  scenario.world.runFor(2);
  scenario.onFrame = null;
  expect(isRemoved(scenario, leader)).toBe(true);
  scenario.converge();
});

test("a wiped server with an outdated file waits for the voters that a reconfig has added", () => {
  const scenario = Scenario.running(DYNAMIC);
  const [leader, a, b, ...joiners] = scenario.roles;
  const outdated = leader.membership;
  scenario.answer(reconfigure(scenario, scenario.connect(leader), scenario.servers));
  scenario.converge();
  scenario.cutPower(a, b);
  scenario.write(leader, "/acknowledged");
  scenario.cutPower(...joiners);
  leader.wipe();
  leader.membership = outdated;
  scenario.start(leader, a, b);
  scenario.world.runFor(3000);
  expect(leader.status.notReady).toContain("word from server 4, 5");
  scenario.start(...joiners);
  scenario.converge();
});

test("a reconfig takes effect in a new ensemble whose files have a version from an earlier life", () => {
  const scenario = new Scenario(DYNAMIC);
  for (const server of scenario.servers.slice(0, 3))
    server.membership = { ...server.membership, version: 0x500000002n };
  scenario.start(...scenario.servers);
  scenario.converge();
  const [leader, , , ...joiners] = scenario.roles;
  scenario.answer(reconfigure(scenario, scenario.connect(leader), [leader, ...joiners]));
  expect(votersOf(leader.status.membership)).toEqual([leader.id, 4, 5]);
});

test("a server that was down while all of its fellow voters were replaced finds the new leader", () => {
  const scenario = Scenario.running(DYNAMIC);
  const [leader, sleeper, other, ...joiners] = scenario.roles;
  sleeper.crash("kill");
  const call = reconfigure(scenario, scenario.connect(other), [sleeper, ...joiners]);
  expect(scenario.answer(call).error).toBe(ErrorCode.Ok);
  scenario.converge(joiners);
  scenario.cutPower(leader, other);
  sleeper.start();
  scenario.converge();
  expect(votersOf(sleeper.status.membership)).toEqual([sleeper.id, 4, 5]);
});

test("a rolling upgrade under load moves to the newer rules only once every member knows them", () => {
  const scenario = Scenario.running({ observers: 1 });
  const [leader, a, b, observer] = scenario.roles;
  const stops = [0, 1].map(() => scenario.load(scenario.connect(scenario.servers)));
  for (const server of [a, leader, b]) {
    upgrade(scenario, server);
    scenario.world.runFor(150);
    expect(suffixDigits(scenario, server)).toBe(10);
  }
  upgrade(scenario, observer);
  scenario.await("the rules change", () => scenario.ledger.model.rulesVersion === 2);
  expect(suffixDigits(scenario, observer)).toBe(12);
  for (const stop of stops) stop();
  // Replay crosses the change of rules.
  scenario.convergeFromDisk();
});

test("a member that is down holds an upgrade back", () => {
  const scenario = Scenario.running();
  const [leader, a, down] = scenario.roles;
  upgrade(scenario, a);
  upgrade(scenario, leader);
  down.crash("kill");
  scenario.world.runFor(3000);
  expect(suffixDigits(scenario, a)).toBe(10);
});

test("removing the last outdated voter upgrades the rules, and it stops with a clear message", () => {
  const scenario = Scenario.running({ replica: { reconfigEnabled: true } });
  const [outdated, a, b] = scenario.roles;
  upgrade(scenario, a);
  upgrade(scenario, b);
  const halts = scenario.allowHalts();
  // So that they elect a leader before they know that the removal has committed.
  scenario.onQuorumMessage((name, _to, socket) => {
    if (name === "commit" && isRemoved(scenario, outdated) && scenario.leader === undefined) socket.reset();
  });
  reconfigure(scenario, scenario.connect(a), [a, b]);
  scenario.await("the rules change", () => scenario.ledger.model.rulesVersion === 2);
  scenario.onFrame = null;
  scenario.await("it stops", () => outdated.process === null);
  expect(halts.get(outdated)).toContain("upgrade this server");
});

test.each(["replay", "DIFF", "SNAP"])("an older release that meets newer rules in %s stops and says why", (way) => {
  const scenario = Scenario.running({ replica: { commitLogCount: way === "SNAP" ? 1 : 500 } });
  for (const server of scenario.servers) upgrade(scenario, server);
  scenario.await("the rules change", () => scenario.ledger.model.rulesVersion === 2);
  scenario.write(scenario.servers[0], "/a", "/b");
  scenario.world.runFor(200);
  const [, downgraded] = scenario.roles;
  if (way === "replay") downgraded.crash("kill");
  else downgraded.wipe();
  downgraded.rulesVersion = 1;
  const halts = scenario.allowHalts();
  downgraded.start();
  scenario.await("it stops", () => downgraded.process === null);
  expect(halts.get(downgraded)).toMatch(/version 2 of the apply rules/);
  downgraded.rulesVersion = 2;
  downgraded.start();
  scenario.converge();
});
