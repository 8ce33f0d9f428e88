import { ErrorCode, epochOf } from "@rookery/protocol";
import { expect, test } from "vitest";
import { create, WORKLOADS } from "../clients/workloads.ts";
import { keepBusy } from "../simulation.ts";
import { paths, Scenario } from "../testing/scenario.ts";

test("the longest log wins an election, and the highest id breaks a tie", () => {
  const scenario = Scenario.running();
  const [s1, s2, s3] = scenario.servers;
  s3.crash("kill");
  scenario.converge([s1, s2]);
  scenario.write(s1, "/a");
  scenario.converge([s1, s2]);
  scenario.cutPower(s1, s2);
  scenario.start(s1, s3);
  scenario.converge([s1, s3]);
  expect(scenario.leader).toBe(s1);
  scenario.cutPower(s1, s3);
  scenario.start(s1, s3);
  scenario.converge([s1, s3]);
  expect(scenario.leader).toBe(s3);
});

test("an election among servers that start together settles without swinging", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const scenario = Scenario.running({ voters: 5 }, seed);
    const starting = scenario.servers.slice(1);
    scenario.cutPower(...scenario.servers);
    scenario.forgetEvents();
    for (const server of starting) {
      server.disk.latencyMs = 0.1;
      scenario.world.after(scenario.world.random.between(0, 4), () => server.start());
    }
    scenario.converge(starting);
    expect(scenario.events("role").filter(({ role }) => role === "leading").length).toBeLessThan(5);
  }
});

test("a server does not vote until its last role's writes have ended", () => {
  const scenario = Scenario.running();
  const [leader, slow, other] = scenario.roles;
  slow.disk.hang();
  scenario.write(leader, "/a");
  leader.crash("kill");
  scenario.world.runFor(3000);
  expect([slow.status.role, other.status.role]).toEqual(["looking", "looking"]);
  slow.disk.wake();
  scenario.converge([slow, other]);
  expect(scenario.holds(slow, "/a")).toBe(true);
});

test.each([true, false])("a write that only a deposed leader held ends up everywhere (%s) or nowhere", (leadsAgain) => {
  const scenario = Scenario.running();
  const [leader, a, b] = scenario.roles;
  const client = scenario.connect(leader);
  scenario.cutPower(a, b);
  client.send(create("/stray"));
  scenario.world.runFor(100);
  client.process.end("kill");
  leader.crash("kill");
  const first = [a, leadsAgain ? leader : b];
  scenario.start(...first);
  scenario.converge(first);
  scenario.start(leader, b);
  scenario.convergeFromDisk();
  expect(scenario.servers.map((server) => scenario.holds(server, "/stray"))).toEqual(Array(3).fill(leadsAgain));
});

test("a closed link is suspected at once, and silence after a second", () => {
  const failoverMs = (fail) => {
    const scenario = Scenario.running();
    const [leader, ...followers] = scenario.roles;
    const client = scenario.connect(followers[0]);
    const failedAtMs = scenario.world.nowMs;
    fail(leader);
    scenario.call(client, create("/a"));
    expect(client.connections).toBe(1);
    return scenario.world.nowMs - failedAtMs;
  };
  expect(failoverMs((leader) => leader.stop())).toBeLessThan(100);
  expect(failoverMs((leader) => leader.crash("kill"))).toBeLessThan(100);
  expect(failoverMs((leader) => leader.process.pause())).toBeLessThan(1200);
});

test("a leader that is asked to stop first answers what it has proposed", () => {
  const scenario = Scenario.running();
  const { leader } = scenario;
  const call = scenario.connect(leader).send(create("/a"));
  scenario.onQuorumMessage((name) => name === "proposal" && leader.stop());
  expect(scenario.answer(call).error).toBe(ErrorCode.Ok);
});

test("a server that was stalled reads its sockets before it suspects anyone", () => {
  const scenario = Scenario.running();
  const [, follower] = scenario.roles;
  scenario.forgetEvents();
  follower.process.pause();
  scenario.world.runFor(2000);
  follower.process.resume();
  scenario.world.runFor(1000);
  expect(scenario.events("role")).toEqual([]);
});

test("followers of a healthy leader never lose their lease, even if it lasts only three heartbeats", () => {
  const scenario = Scenario.running({ networkLatencyMs: 5, replica: { suspectMs: 300 } });
  scenario.forgetEvents();
  scenario.world.runFor(5000);
  expect(scenario.events("serving").length).toBe(0);
});

test("a flapping server cannot unseat a healthy leader", () => {
  const scenario = Scenario.running();
  const [leader, flapper] = scenario.roles;
  scenario.forgetEvents();
  for (let flap = 0; flap < 8; flap++) {
    if (flap % 2 === 0) scenario.isolate(flapper);
    else flapper.crash("kill");
    scenario.world.runFor(300 * flap);
    scenario.network.heal();
    flapper.start();
    scenario.world.runFor(20 * flap);
  }
  scenario.converge();
  expect([scenario.leader, scenario.events("established")]).toEqual([leader, []]);
});

test("whichever directions between three servers fail, two that reach each other go on within seconds", () => {
  for (let failed = 1; failed < 16; failed++) {
    for (const oddOne of ["leader", "follower"]) {
      const scenario = Scenario.running({}, failed);
      const [odd, a, b] = oddOne === "leader" ? scenario.roles : scenario.roles.toReversed();
      [
        [odd, a],
        [a, odd],
        [odd, b],
        [b, odd],
      ].forEach(([from, to], bit) => {
        if (failed & (1 << bit)) scenario.network.route(from.id, to.id).block();
      });
      scenario.world.runFor(2500);
      const serving = scenario.servers.filter((server) => server.status.serving);
      expect(serving.length, `${oddOne} with directions ${failed}`).toBeGreaterThanOrEqual(2);
      scenario.write(serving[0], "/a");
    }
  }
});

test("among five servers with links failing at random, a majority that reach each other get a stable leader", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const scenario = Scenario.running({ voters: 5, replica: { suspectMs: 400 } }, seed);
    const { random } = scenario.world;
    const majority = random.shuffled(scenario.servers).slice(2);
    const stop = keepBusy(scenario, scenario.connect(scenario.servers), WORKLOADS.mixed, 200);
    for (const from of scenario.servers) {
      for (const to of scenario.servers) {
        const isSpared = majority.includes(from) && majority.includes(to);
        if (!isSpared && random.chance(0.4)) scenario.network.route(from.id, to.id).block();
      }
    }
    if (seed % 2 === 0) scenario.leader.stop(() => scenario.start(...scenario.servers));
    scenario.world.runFor(2000);
    scenario.forgetEvents();
    scenario.world.runFor(1500);
    stop();
    expect(scenario.servers.filter(({ status }) => status.serving).length, `seed ${seed}`).toBeGreaterThanOrEqual(3);
    expect(scenario.events("established").length, `seed ${seed}`).toBe(0);
  }
});

test("a leader that is heard but cannot be followed is replaced long before initLimit", () => {
  const scenario = Scenario.running();
  const [leader, a, b] = scenario.roles;
  scenario.onQuorumMessage((_name, to, socket) => to === leader && socket.silence());
  for (const socket of scenario.network.openSockets()) socket.reset();
  const serves = () => scenario.leader !== leader && a.status.serving && b.status.serving;
  scenario.poll("another server leads", serves, 6000);
  expect([a, b]).toContain(scenario.leader);
});

test("when the leader's disk hangs, commits go on, readiness shows it, and it steps down", () => {
  const scenario = Scenario.running();
  const [leader, a, b] = scenario.roles;
  leader.disk.hang();
  const hungAtMs = scenario.world.nowMs;
  scenario.write(a, "/a");
  expect(scenario.world.nowMs - hungAtMs).toBeLessThan(100);
  scenario.world.runFor(2500);
  expect(leader.status.notReady).toMatch(/disk/);
  scenario.poll("another server leads", () => [a, b].includes(scenario.leader), 10_000);
  leader.disk.wake();
  scenario.convergeFromDisk();
});

test("a leader whose commits stall for syncLimit steps down", () => {
  const scenario = Scenario.running();
  const [leader, a, b] = scenario.roles;
  const client = scenario.connect(leader);
  a.disk.hang();
  b.disk.hang();
  client.send(create("/a"));
  scenario.poll("it steps down", () => leader.status.role === "looking", 10_500);
  a.disk.wake();
  b.disk.wake();
  scenario.converge();
  expect(scenario.holds(a, "/a")).toBe(true);
});

test.each([1, 3])("%i voters roll the zxid counter over above 2^53 and lose no write or session", (voters) => {
  const scenario = Scenario.running({ voters, pastEpochs: 2 ** 31 - 100, replica: { counterLimit: 10 } });
  const client = scenario.connect(scenario.servers[0]);
  const zxids = paths("n", 40).map((path) => scenario.call(client, create(path)).stat.czxid);
  expect(zxids[0]).toBeGreaterThan(2n ** 62n);
  expect(zxids.every((zxid) => (zxid & 0xffffffffn) <= 10n)).toBe(true);
  const agreed = scenario.events("established").map(({ epoch }) => epoch);
  expect(agreed).toEqual(expect.arrayContaining(zxids.map(epochOf)));
  expect(client.connections).toBe(1);
  scenario.convergeFromDisk();
});

test("an observer serves its clients but makes no quorum", () => {
  const scenario = Scenario.running({ observers: 1 });
  const [s1, s2, s3, observer] = scenario.servers;
  scenario.write(observer, "/a");
  expect(observer.status.role).toBe("observing");
  scenario.cutPower(s1, s2);
  scenario.world.runFor(3000);
  expect([s3.status.serving, observer.status.serving]).toEqual([false, false]);
});
