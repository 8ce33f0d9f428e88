import { encoded, QuorumMessage } from "@rookery/protocol/internal";
import { describe, expect, test } from "vitest";
import { create } from "../clients/workloads.ts";
import { decodeFrame } from "../cluster.ts";
import { atEveryStep, paths, Scenario } from "../testing/scenario.ts";

/** Leaves one server down, with a disk that calls for this kind of catch-up. */
function withLaggard(method, changes = {}, seed = 1) {
  const replica = { commitLogCount: method === "SNAP" ? 1 : 500 };
  const scenario = Scenario.running({ ...changes, replica: { ...replica, ...changes.replica } }, seed);
  const [leader, a, b] = scenario.roles;
  scenario.write(leader, "/shared");
  if (method !== "TRUNC") {
    b.crash("kill");
    scenario.write(a, ...paths("missed", 4));
    return { scenario, laggard: b };
  }
  const client = scenario.connect(leader);
  scenario.converge();
  scenario.isolate(leader);
  for (const path of paths("dead", 3)) {
    client.send(create(path));
    scenario.world.runFor(30);
  }
  client.process.end("kill");
  leader.crash("kill");
  for (const socket of scenario.network.openSockets()) socket.reset();
  scenario.network.heal();
  scenario.converge([a, b]);
  scenario.write(a, ...paths("missed", 4));
  return { scenario, laggard: leader };
}

function takeSnapshot(scenario, server) {
  server.replica.takeSnapshot(() => {});
  scenario.await("the snapshot is taken", () => scenario.events("snapshot").length > 0);
}

describe.each(["DIFF", "TRUNC", "SNAP"])("catching up by %s", (method) => {
  test("works at the first attempt under load", () => {
    const { scenario, laggard } = withLaggard(method);
    const stop = scenario.load(scenario.connect(scenario.leader));
    scenario.forgetEvents();
    laggard.start();
    scenario.world.runFor(400);
    stop();
    scenario.converge();
    expect(scenario.events("catchUp")).toMatchObject([{ learner: laggard.id, method }]);
    expect(scenario.events("learnerDropped")).toEqual([]);
  });

  test("converges when the link is cut at any message, and after a restart", () => {
    const cuts = atEveryStep((step) => {
      const { scenario, laggard } = withLaggard(method);
      let left = step;
      scenario.onQuorumMessage((_name, to, socket) => {
        if (to === laggard && --left === 0) socket.reset();
      });
      laggard.start();
      scenario.converge();
      const wasCut = left <= 0;
      scenario.onFrame = null;
      scenario.write(laggard, "/after");
      scenario.convergeFromDisk();
      return wasCut;
    });
    expect(cuts).toBeGreaterThan(5);
  });

  test("boots and converges after a power loss between any two disk steps", () => {
    const crashes = atEveryStep((step) => {
      const { scenario, laggard } = withLaggard(method, {}, step);
      let left = step;
      laggard.disk.onStep = () => {
        if (--left === 0) laggard.crash("powerLoss");
      };
      laggard.start();
      scenario.poll("it serves or has crashed", () => left <= 0 || laggard.status?.serving === true);
      laggard.disk.onStep = null;
      laggard.start();
      scenario.converge();
      expect(scenario.events("caughtUp").at(-1)).toMatchObject({ repaired: false });
      return left <= 0;
    });
    expect(crashes).toBeGreaterThan(10);
  });
});

test("a follower confirms a leader only once the history is on its disk", () => {
  const { scenario, laggard } = withLaggard("DIFF");
  const seen = [];
  scenario.onQuorumMessage((name, to) => {
    seen.push(name);
    if (name === "diff") to.disk.hang();
  });
  laggard.start();
  scenario.world.runFor(2000);
  expect(seen).toContain("newLeader");
  expect(seen).not.toContain("ackNewLeader");
  laggard.disk.wake();
  scenario.await("it confirms", () => seen.includes("ackNewLeader"));
  scenario.onFrame = null;
  const [leader, ...followers] = scenario.roles;
  scenario.cutPower(leader, ...followers);
  scenario.start(...followers);
  scenario.converge(followers);
  expect(scenario.holds(laggard, "/missed3")).toBe(true);
});

test("a follower that dies while it joins a new epoch cannot outvote a peer with more history", () => {
  const crashes = atEveryStep((step) => {
    const { scenario, laggard } = withLaggard("DIFF", {}, step);
    const [first, second] = scenario.servers.filter((server) => server !== laggard);
    scenario.cutPower(first, second);
    laggard.start();
    scenario.await("its store is open", () => laggard.replica !== null);
    let left = step;
    laggard.disk.onStep = () => {
      if (--left === 0) scenario.cutPower(laggard, first);
    };
    first.start();
    scenario.poll("it serves or has crashed", () => left <= 0 || laggard.status.serving);
    laggard.disk.onStep = null;
    scenario.cutPower(first);
    scenario.start(laggard, second);
    scenario.converge([laggard, second]);
    expect(scenario.holds(laggard, "/missed3")).toBe(true);
    return left <= 0;
  });
  expect(crashes).toBeGreaterThan(5);
});

test.each([100, 300, 100_000])("TRUNC keeps exactly the shared prefix, with %i-byte segments", (segmentBytes) => {
  const { scenario, laggard } = withLaggard("TRUNC", { storage: { segmentBytes } });
  laggard.start();
  scenario.converge();
  scenario.write(laggard, "/later");
  scenario.convergeFromDisk();
  const held = ["/shared", "/dead0", "/dead2", "/later"].map((path) => scenario.holds(laggard, path));
  expect(held).toEqual([true, false, false, true]);
});

test("entries applied while catching up serve a later DIFF from memory", () => {
  const scenario = Scenario.running({ voters: 5 });
  const [leader, heir, late] = scenario.roles;
  scenario.cutPower(heir, late);
  scenario.write(leader, ...paths("missed", 5));
  heir.start();
  scenario.converge([heir]);
  expect(leader.replica.transferLeadership(heir.id)).toBeNull();
  scenario.poll("the heir leads", () => scenario.leader === heir && heir.status.serving);
  late.start();
  scenario.converge();
  const catchUp = { server: heir, learner: late.id, method: "DIFF", source: "memory" };
  expect(scenario.events("catchUp").at(-1)).toMatchObject(catchUp);
});

test.each([
  [1000, { method: "DIFF", source: "txnlog" }],
  [0.001, { method: "SNAP", source: "state" }],
])("beyond the committed log, snapshotSizeFactor %f gives %o", (snapshotSizeFactor, catchUp) => {
  const { scenario, laggard } = withLaggard("SNAP", { replica: { snapshotSizeFactor } });
  takeSnapshot(scenario, scenario.leader);
  laggard.start();
  scenario.converge();
  expect(scenario.events("catchUp").at(-1)).toMatchObject(catchUp);
});

test("a learner that needs a damaged part of the leader's txnlog gets a SNAP instead", () => {
  const { scenario, laggard } = withLaggard("SNAP", { replica: { snapshotSizeFactor: 1000 } });
  takeSnapshot(scenario, scenario.leader);
  const [, { content }] = [...scenario.leader.disk.fileSystem.files].find(([path]) => path.includes("/log."));
  content[content.indexOf("/missed2")] ^= 1;
  scenario.forgetEvents();
  laggard.start();
  scenario.converge();
  expect(scenario.events("catchUp").map(({ source }) => source)).toEqual(["txnlog", "state"]);
});

test("a learner that finds a gap in its feed takes nothing after it, and catches up again", () => {
  const scenario = Scenario.running();
  const [leader, follower] = scenario.roles;
  scenario.expectsBadFrames = true;
  scenario.onFrame = (frame) => {
    if (frame.to !== follower.id || decodeFrame(frame).body !== "proposal") return;
    scenario.onFrame = null;
    frame.bytes = encoded(QuorumMessage.encode({ commit: 0n }));
  };
  scenario.write(leader, "/a", "/b");
  scenario.convergeFromDisk();
  expect(scenario.events("badPeerFrame")).toMatchObject([{ server: follower }]);
});

test("a follower frozen in the middle of a snapshot delays no commit", () => {
  const { scenario, laggard } = withLaggard("SNAP");
  scenario.onQuorumMessage((name, to) => name === "snapshotChunk" && to.process.pause());
  laggard.start();
  scenario.await("it freezes", () => laggard.process.paused);
  scenario.onFrame = null;
  scenario.forgetEvents();
  const frozenAtMs = scenario.world.nowMs;
  scenario.write(scenario.leader, ...paths("meanwhile", 10));
  expect(scenario.world.nowMs - frozenAtMs).toBeLessThan(200);
  scenario.await("it is dropped", () => scenario.events("learnerDropped").length > 0);
  expect(scenario.events("role")).toEqual([]);
  laggard.process.resume();
  scenario.converge();
});

test("a catch-up that takes longer than initLimit finishes while it makes progress", () => {
  const { scenario, laggard } = withLaggard("SNAP", { replica: { initLimitMs: 2000, syncLimitMs: 2000 } });
  laggard.start();
  scenario.await("its store is open", () => laggard.replica !== null);
  scenario.forgetEvents();
  laggard.disk.latencyMs = 130;
  const startedAtMs = scenario.world.nowMs;
  scenario.converge();
  expect(scenario.world.nowMs - startedAtMs).toBeGreaterThan(2000);
  expect(scenario.events("learnerDropped")).toEqual([]);
});
