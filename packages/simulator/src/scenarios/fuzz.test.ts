import { JuteWriter, writeConnectRequest } from "@rookery/protocol";
import { ElectionMessage, QuorumMessage } from "@rookery/protocol/internal";
import { expect, test } from "vitest";
import { ModelTree } from "../checks/model-tree.ts";
import { encodeRequest } from "../clients/requests.ts";
import { WORKLOADS } from "../clients/workloads.ts";
import { serverLine } from "../cluster.ts";
import { Process } from "../fakes/process.ts";
import { Scenario } from "../testing/scenario.ts";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 8);
const AWKWARD_INTS = [-1, 0, 1, -2, -11, -100, -101, 20, 0xfffff, 0x100000, 2 ** 31 - 1, -(2 ** 31)];

function mutated(random, original) {
  const bytes = Buffer.from(original);
  const at = random.int(0, bytes.length - 1);
  const roll = random.int(0, 4);
  if (roll === 0) return bytes.subarray(0, at);
  if (roll === 1) return Buffer.concat([bytes.subarray(0, at), random.bytes(random.int(1, 20))]);
  if (roll === 2 && at + 4 <= bytes.length) bytes.writeInt32BE(random.pick(AWKWARD_INTS), at);
  else bytes[at] ^= 1 << random.int(0, 7);
  return bytes;
}

/** Keeps opening connections and sending the usual requests, each frame by way of `change`. Returns the reply bytes. */
function chatter(scenario, durationMs, change) {
  const { world } = scenario;
  const { random } = world;
  const process = new Process(world);
  const tree = new ModelTree();
  let received = 0;
  let socket = null;
  const speaker = { send: (request) => socket.send(change(encodeRequest(1, request))) };
  for (const endMs = world.nowMs + durationMs; world.nowMs < endMs; world.runFor(15)) {
    if (socket?.open && random.chance(0.9)) {
      random.pick([WORKLOADS.mixed, WORKLOADS.subscriber])(speaker, tree, random);
      const members = scenario.servers.map(({ id }) => serverLine(id, "participant")).join();
      if (random.chance(0.1))
        for (const request of [{ op: "auth" }, { op: "reconfig", members }]) speaker.send(request);
      continue;
    }
    socket?.close();
    socket = scenario.dial(process, random.pick(scenario.servers));
    if (!socket) continue;
    socket.onData = (bytes) => {
      received += bytes.length;
    };
    const out = new JuteWriter();
    writeConnectRequest(out, { lastZxidSeen: 0n, timeoutMs: 2000, sessionId: 0n, password: Buffer.alloc(16) });
    socket.send(change(out.written()));
  }
  return received;
}

test("mangled client frames cost at most their connection, and leave the replicas equal", () => {
  let refusals = 0;
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const scenario = Scenario.unwitnessed({}, seed);
    const { random } = scenario.world;
    scenario.start(...scenario.servers);
    scenario.agree();
    scenario.forgetEvents();
    chatter(scenario, 1000, (frame) => {
      if (random.chance(0.03)) return mutated(random, frame);
      // Most keep a true length, so that the damage reaches the decoders and the log.
      return random.chance(0.5) ? frame : new JuteWriter().buffer(mutated(random, frame.subarray(4))).written();
    });
    scenario.agree();
    expect(scenario.events("role")).toEqual([]);
    expect(chatter(scenario, 100, (frame) => frame)).toBeGreaterThan(0);
    refusals += scenario.events("clientClosed").filter(({ fault }) => fault).length;
    scenario.cutPower(...scenario.servers);
    scenario.start(...scenario.servers);
    scenario.agree();
  }
  expect(refusals).toBeGreaterThan(ROUNDS);
});

// A trusted peer that lies can do any harm to the data. It must still never crash a server or stop it booting.
test("mangled peer frames never make a replica throw", () => {
  let refusals = 0;
  for (let seed = 1; seed <= 2 * ROUNDS; seed++) {
    const replica = { reconfigEnabled: seed % 2 === 0, commitLogCount: seed % 3 === 0 ? 1 : 500, suspectMs: 300 };
    const scenario = Scenario.unwitnessed({ replica }, seed);
    const { random } = scenario.world;
    scenario.expectsBadFrames = true;
    const halts = scenario.allowHalts();
    scenario.onFrame = (frame) => {
      if (random.chance(0.02)) frame.bytes = mutated(random, frame.bytes);
    };
    scenario.start(...scenario.servers);
    chatter(scenario, 1000, (frame) => frame);
    scenario.cutPower(...scenario.servers);
    scenario.start(...scenario.servers);
    scenario.world.runFor(200);
    for (const why of halts.values()) expect(why, `seed ${seed}`).toMatch(/Nothing was overwritten|upgrade/);
    refusals += scenario.events("badPeerFrame").length;
  }
  expect(refusals).toBeGreaterThan(ROUNDS);
});

test("peer frames that cannot be decoded cost at most their link", () => {
  const scenario = Scenario.running();
  const { random } = scenario.world;
  const stop = scenario.load(scenario.connect(scenario.servers));
  scenario.expectsBadFrames = true;
  scenario.onFrame = (frame) => {
    if (!random.chance(0.03)) return;
    const bytes = mutated(random, frame.bytes);
    try {
      (frame.port === "election" ? ElectionMessage : QuorumMessage).decode(bytes);
    } catch {
      frame.bytes = bytes;
    }
  };
  scenario.world.runFor(4000);
  scenario.onFrame = null;
  stop();
  scenario.convergeFromDisk();
  expect(scenario.events("badPeerFrame").length).toBeGreaterThan(10);
});
