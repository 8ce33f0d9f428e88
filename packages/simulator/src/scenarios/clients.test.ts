import { CreateMode, ErrorCode } from "@rookery/protocol";
import { expect, test } from "vitest";
import { QUOTA } from "../checks/model-tree.ts";
import { create, SET_UP } from "../clients/workloads.ts";
import { atEveryStep, paths, Scenario } from "../testing/scenario.ts";

test("pipelined writes apply once and in order, on the same connection, wherever the leader dies", () => {
  const deaths = atEveryStep((step) => {
    const scenario = Scenario.running({}, step);
    const [leader, origin] = scenario.roles;
    const client = scenario.connect(origin);
    let left = step;
    scenario.onQuorumMessage(() => --left === 0 && scenario.world.after(0, () => leader.crash("kill")));
    const calls = [0, 1, 2].map(() => {
      scenario.world.runFor(1);
      return client.send(create("/n", "", CreateMode.persistentSequential));
    });
    expect(calls.map((call) => scenario.answer(call).path)).toEqual([0, 1, 2].map((n) => `/n000000000${n}`));
    expect(client.connections).toBe(1);
    return left <= 0;
  });
  expect(deaths).toBeGreaterThan(8);
});

test("a cut-off leader does not answer sync", () => {
  const scenario = Scenario.running();
  const [leader, other] = scenario.roles;
  const client = scenario.connect(leader);
  scenario.isolate(leader);
  const sync = client.send({ op: "sync" });
  scenario.poll("another server leads", () => scenario.leader !== leader && other.status.serving);
  scenario.write(other, "/newer");
  scenario.await("the connection is closed", () => client.server === null);
  expect(sync.reply).toBeNull();
});

test.each([
  ["leader", 0],
  ["follower", 1],
])("a lock holder on a cut-off %s is disconnected before the lock passes on", (_role, index) => {
  const scenario = Scenario.running();
  const [cutOff, other] = [scenario.roles[index], scenario.roles[2]];
  const holder = scenario.connect(cutOff, { timeoutMs: 4000 });
  scenario.call(holder, create("/lock", "", CreateMode.ephemeral));
  holder.takeLock();
  scenario.isolate(cutOff);
  scenario.await("the holder is disconnected", () => holder.server === null, 1000 + 4000 / 3 + 100);
  expect(scenario.holds(other, "/lock")).toBe(true);
  scenario.poll("the lock is free", () => !scenario.holds(other, "/lock"), 6000);
});

test("a follower that rejoins for a moment gets no lease until the leader has its clients' touches", () => {
  const scenario = Scenario.running();
  const [leader, follower] = scenario.roles;
  const holder = scenario.connect(follower, { timeoutMs: 4000 });
  scenario.call(holder, create("/lock", "", CreateMode.ephemeral));
  scenario.world.runFor(500);
  scenario.isolate(follower);
  scenario.world.runFor(1900);
  scenario.onEvent = (server, event) => server === follower && event.serving && scenario.isolate(follower);
  scenario.network.heal();
  // The checker fails the run if the session expires while the holder is confident.
  scenario.poll("the lock is free", () => !scenario.holds(leader, "/lock"));
  expect(scenario.events("caughtUp").at(-1)).toMatchObject({ server: follower, repaired: false });
});

test("a reply made without a lease is held, and sent when the lease is back", () => {
  const scenario = Scenario.running();
  const [, follower] = scenario.roles;
  const client = scenario.connect(follower);
  scenario.isolate(follower);
  scenario.world.runFor(1100);
  const read = client.send({ op: "exists", path: "/", watch: false });
  scenario.world.runFor(1000);
  expect(read.reply).toBeNull();
  scenario.network.heal();
  expect(scenario.answer(read).error).toBe(ErrorCode.Ok);
});

test("a server that installs a snapshot closes its clients, whose watches then catch up", () => {
  const scenario = Scenario.running({ replica: { commitLogCount: 1 } });
  const [leader, follower] = scenario.roles;
  const client = scenario.connect(follower);
  scenario.call(client, { op: "exists", path: "/n0", watch: true });
  scenario.isolate(follower);
  scenario.world.runFor(1200);
  scenario.write(leader, ...paths("n", 3));
  scenario.network.heal();
  scenario.await("the watch fires", () => scenario.world.reached["watch fired on reconnect"] === 1);
  expect(scenario.events("clientClosed")).toContainEqual(
    expect.objectContaining({ server: follower, why: expect.stringContaining("took a snapshot") }),
  );
});

test("a lagging server resumes a session that it has not heard of yet, and the old connection is closed", () => {
  const scenario = Scenario.running();
  const [leader, laggard] = scenario.roles;
  const servers = [leader];
  scenario.network.route(leader.id, laggard.id).lagMs = 400;
  const client = scenario.addClient({ timeoutMs: 30_000, servers });
  scenario.await("it has a session", () => client.server !== null);
  const { sessionId } = client;
  servers[0] = laggard;
  client.socket.silence();
  client.reconnect("it moves");
  scenario.await("it has resumed", () => client.server === laggard.id);
  expect(client.sessionId).toBe(sessionId);
  expect(scenario.events("clientClosed")).toMatchObject([{ server: leader, why: expect.stringContaining("moved") }]);
});

test("an ephemeral create that races its session's expiry leaves nothing behind", () => {
  const outcomes = new Set();
  for (let delayMs = 0; delayMs < 4; delayMs += 0.5) {
    const scenario = Scenario.running();
    const [leader, origin] = scenario.roles;
    const client = scenario.connect(origin);
    const { sessionId } = client;
    // An operator's expiry comes without warning, so this client must not count on its session.
    client.confidentUntilMs = 0;
    const call = client.send(create("/mine", "", CreateMode.ephemeral));
    client.process.pause();
    scenario.world.runFor(delayMs);
    leader.replica.expireSession(sessionId);
    scenario.world.runFor(100);
    scenario.converge();
    outcomes.add(call.outcome !== null);
    expect(scenario.holds(origin, "/mine")).toBe(false);
  }
  expect(outcomes.size).toBe(2);
});

test("a step of the wall clock and a wave of expiries spare a healthy session", () => {
  const scenario = Scenario.running();
  const [leader, follower] = scenario.roles;
  const healthy = scenario.connect(follower, { timeoutMs: 2000 });
  const doomed = Array.from({ length: 200 }, () => scenario.addClient({ timeoutMs: 2000 }));
  scenario.poll("all have sessions", () => doomed.every((client) => client.server !== null));
  for (const client of doomed) client.process.end("powerLoss");
  leader.wallClockErrorMs = 86_400_000;
  scenario.world.runFor(4000);
  expect(scenario.world.reached["session expired"]).toBe(200);
  expect([healthy.server, healthy.connections]).toEqual([follower.id, 1]);
});

test("writes in the pipeline on several servers cannot exceed a hard quota together", () => {
  const scenario = Scenario.running();
  const clients = scenario.servers.map((server) => scenario.connect(server));
  scenario.call(clients[0], SET_UP);
  const calls = clients.flatMap((client) =>
    paths(client.name, 4).map((path) => client.send(create(QUOTA.path + path))),
  );
  const accepted = calls.filter((call) => scenario.answer(call).error === ErrorCode.Ok);
  expect(accepted.length).toBe(QUOTA.count - 1);
  scenario.convergeFromDisk();
});

test("read-only mode serves the committed tree, changes nothing, and ends with the quorum's return", () => {
  const scenario = Scenario.running({ replica: { readOnlyMode: true } });
  const [leader, alone, other] = scenario.roles;
  scenario.write(alone, "/a");
  scenario.converge();
  scenario.cutPower(leader, other);
  scenario.poll("it is read-only", () => alone.status.readOnly);
  const { applied } = alone.status;
  const client = scenario.connect(alone, { allowsReadOnly: true });
  expect(scenario.call(client, { op: "exists", path: "/a", watch: false }).error).toBe(ErrorCode.Ok);
  expect(scenario.call(client, create("/b")).error).toBe(ErrorCode.NotReadOnly);
  expect(alone.status).toMatchObject({ applied, durable: applied });
  scenario.forgetEvents();
  scenario.start(leader, other);
  scenario.await("the client has an ordinary session", () => client.server !== null && !client.isReadOnly);
  scenario.convergeFromDisk();
  expect(new Set(scenario.events("catchUp").map(({ method }) => method))).toEqual(new Set(["DIFF"]));
});

test("an empty server never serves read-only", () => {
  const scenario = new Scenario({ replica: { readOnlyMode: true } });
  scenario.servers[0].start();
  scenario.world.runFor(10_000);
  expect(scenario.servers[0].status.readOnly).toBe(false);
});

test("a follower answers a write without waiting to hear back about its ACK, and a sync on the leader finds it", () => {
  const scenario = Scenario.running();
  const [leader, origin, other] = scenario.roles;
  const client = scenario.connect(origin);
  for (const { disk } of [origin, other]) disk.hang();
  const call = client.send(create("/early"));
  scenario.world.runFor(50);
  const acks = scenario.network.route(origin.id, leader.id);
  acks.block();
  origin.disk.wake();
  scenario.world.runFor(50);
  expect([call.reply?.result.error, scenario.holds(leader, "/early")]).toEqual([ErrorCode.Ok, false]);

  let heldAtSync = null;
  const reached = () => {
    heldAtSync = scenario.holds(leader, "/early");
  };
  leader.process.run(() => leader.replica.sync({ isAbandoned: () => false, reached }));
  acks.unblock();
  scenario.await("the sync is done", () => heldAtSync !== null);
  expect(heldAtSync).toBe(true);
});
