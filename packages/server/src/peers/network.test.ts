import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { freePort, LOOPBACK, serve, until } from "../testing/support.ts";
import { member, relocated, TestNetwork } from "../testing/test-network.ts";

async function connectedPair(settings = {}) {
  const [one, two] = [await member(1), await member(2)];
  const [a, b] = [new TestNetwork(one, [two], settings), new TestNetwork(two, [one], settings)];
  await bothUp(a, b);
  return { a, b, one, two };
}

const bothUp = (a, b) => until(() => expect([a.up.size, b.up.size]).toEqual([1, 1]));
const texts = (network) => network.electionFrames.map(({ frame }) => frame.toString());

/** Forwards to a port. `forget` makes the connections so far swallow everything, as a firewall may. */
async function relay(port) {
  const pairs = [];
  const listener = await serve((near) => {
    const far = connect(port, LOOPBACK).on("error", () => near.destroy());
    near.on("close", () => far.destroy());
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  });
  const forget = () => {
    for (const socket of pairs.splice(0).flat()) socket.unpipe().pause();
  };
  return { port: listener.port, forget };
}

describe("election links", () => {
  test("carry frames both ways, in order, each in memory of its own", async () => {
    const { a, b } = await connectedPair();
    const frames = [0, 1, 3999, 4001, 300_000, 7, 2_000_000, 5].map((length) => randomBytes(length));
    for (const frame of frames) a.network.sendElection(2, frame);
    b.network.sendElection(1, Buffer.from("back"));
    await until(() => expect(b.electionFrames).toHaveLength(frames.length));
    expect(b.electionFrames.map(({ frame }, index) => frame.equals(frames[index]))).not.toContain(false);
    await until(() => expect(texts(a)).toEqual(["back"]));
    expect([a.changes, b.changes]).toEqual([["up 2"], ["up 1"]]);
  });

  test("report a peer that has gone, and take it back when it restarts", async () => {
    const { a, b, one, two } = await connectedPair();
    await b.network.close(0);
    await until(() => expect(a.changes).toEqual(["up 2", "down 2"]));
    await bothUp(a, new TestNetwork(two, [one]));
  });

  test("are replaced when they fall silent without closing", async () => {
    const [one, two] = [await member(1), await member(2)];
    const relays = [await relay(one.addresses[0].electionPort), await relay(two.addresses[0].electionPort)];
    // Both may be up while their own greetings are still unanswered, and those then have to time out too.
    const settings = { electionSilenceMs: 400, handshakeLimitMs: 2000 };
    const a = new TestNetwork(one, [relocated(two, { electionPort: relays[1].port })], settings);
    const b = new TestNetwork(two, [relocated(one, { electionPort: relays[0].port })], settings);
    await bothUp(a, b);
    for (const { forget } of relays) forget();
    await until(() => expect(a.said("peerDown") + b.said("peerDown")).toContain("silent"));
    await until(() => {
      a.network.sendElection(2, Buffer.from("again"));
      expect(texts(b)).toContain("again");
    });
  });

  test("survive a stall of this process that is longer than the silence allowed", async () => {
    const { a, b } = await connectedPair({ electionSilenceMs: 200 });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
    await until(() => {
      a.network.sendElection(2, Buffer.from("tick"));
      expect(b.electionFrames.length).toBeGreaterThan(60);
    });
    expect([a.changes, b.changes]).toEqual([["up 2"], ["up 1"]]);
  });

  test("do not wait for a peer that accepts and never answers, nor for a name that never resolves", async () => {
    const [one, two, hung, unresolved] = [await member(1), await member(2), await member(3), await member(4, "slow")];
    await serve(() => {}, hung.addresses[0].electionPort);
    const never = () => new Promise(() => {});
    const a = new TestNetwork(one, [hung, unresolved, two], {}, never);
    await bothUp(a, new TestNetwork(two, [hung, unresolved, one], {}, never));
  });

  test("give up on an unanswered handshake and dial again", async () => {
    const [one, two] = [await member(1), await member(2)];
    let attempts = 0;
    await serve(() => attempts++, two.addresses[0].electionPort);
    const a = new TestNetwork(one, [two], { handshakeLimitMs: 50 });
    await until(() => expect(attempts).toBeGreaterThan(1));
    expect(a.said("peerUnreachable")).toContain("did not answer");
  });

  test("drop frames for a peer that has stopped reading", async () => {
    const { a, b } = await connectedPair();
    const frame = Buffer.alloc(2 ** 20);
    for (let count = 0; count < 100; count++) a.network.sendElection(2, frame);
    await until(() => {
      a.network.sendElection(2, Buffer.from("last"));
      expect(b.electionFrames.at(-1)?.frame.length).toBe(4);
    });
    expect(b.electionFrames.filter((received) => received.frame.length > 4).length).toBeLessThan(10);
  });
});

describe("addresses", () => {
  test("a name is resolved on every attempt, so a peer may come late and return under a new address", async () => {
    const [one, two] = [await member(1), await member(2, "two")];
    let address = null;
    const lookup = async (host) => (address === null ? Promise.reject(new Error(`no ${host} yet`)) : [address]);
    const a = new TestNetwork(one, [two], {}, lookup);
    const b = new TestNetwork(two, [one], {}, lookup);
    await until(() => expect(a.said("peerUnreachable") + b.said("listenFailed")).toMatch(/no two yet.*no two yet/s));
    address = LOOPBACK;
    await bothUp(a, b);

    await b.network.close(0);
    await until(() => expect(a.up.size).toBe(0));
    address = "127.0.0.2";
    await bothUp(a, new TestNetwork(two, [one], {}, lookup));
  });

  test("binding is retried until the port is free", async () => {
    const [one, two] = [await member(1), await member(2)];
    const squatter = await serve((socket) => socket.destroy(), one.addresses[0].electionPort);
    const [a, b] = [new TestNetwork(one, [two]), new TestNetwork(two, [one])];
    await until(() => expect(a.said("listenFailed")).toContain("EADDRINUSE"));
    squatter.close();
    await bothUp(a, b);
  });

  test("a server that lists itself as a wildcard is dialled at the address that zoo.cfg gives", async () => {
    const [one, two] = [await member(1), await member(2, "127.0.0.2")];
    const wildcard = relocated(two, { host: "0.0.0.0" });
    const a = new TestNetwork(one, [wildcard], { configured: [one, two] });
    const b = new TestNetwork(wildcard, [one]);
    await bothUp(a, b);
    expect([a.network.asKnown(wildcard), b.network.asKnown(two)]).toEqual([two, wildcard]);
  });

  test("a wildcard is never dialled", async () => {
    const [one, two] = [await member(1), await member(2, "0.0.0.0")];
    let dialled = false;
    await serve(() => {
      dialled = true;
    }, two.addresses[0].electionPort);
    const a = new TestNetwork(one, [two]);
    await until(() => expect(a.said("peerUnreachable")).toContain("wildcard"));
    expect(dialled).toBe(false);
  });

  test("quorumListenOnAllIPs takes peers on an address that the own line does not name", async () => {
    const [one, two] = [await member(1), await member(2, "127.0.0.2")];
    const a = new TestNetwork(one, [relocated(two, { host: "127.0.0.3" })]);
    await bothUp(a, new TestNetwork(two, [one], { listenOnAllAddresses: true }));
  });

  test("of several addresses, one that works is enough", async () => {
    const [one, two, dead] = [await member(1), await member(2), await member(2)];
    await serve((socket) => socket.destroy(), dead.addresses[0].electionPort);
    const a = new TestNetwork(one, [{ ...two, addresses: [...dead.addresses, ...two.addresses] }]);
    await bothUp(a, new TestNetwork(two, [one]));
  });

  test("a server moves to new ports without losing its links", async () => {
    const { a, b, two } = await connectedPair();
    const moved = relocated(two, { quorumPort: await freePort() });
    b.network.listenAs(moved);
    a.network.setPeers([moved]);
    await until(() => {
      a.network.dialLeader(2);
      expect(b.learners).not.toEqual([]);
    });
    expect(a.changes).toEqual(["up 2"]);
    await serve(() => {}, two.addresses[0].quorumPort);
  });
});

describe("quorum links", () => {
  test("deliver what was sent before they opened, and what was sent just before a close", async () => {
    const { a, b } = await connectedPair();
    const link = a.network.dialLeader(2);
    link.send(Buffer.from("early"));
    await until(() => expect(b.quorumFrames.map(String)).toEqual(["early"]));
    expect(b.learners.map(({ id }) => id)).toEqual([1]);

    const large = randomBytes(6 * 2 ** 20);
    b.learners[0].link.send(large);
    b.learners[0].link.close();
    await until(() => expect(a.closedLinks).toEqual([link]));
    expect(a.quorumFrames.map((frame) => frame.equals(large))).toEqual([true]);
    expect(b.closedLinks).toEqual([]);
  });

  test("deliver a backlog over many turns of the event loop", async () => {
    const { a, b } = await connectedPair();
    const link = a.network.dialLeader(2);
    for (let count = 0; count < 3000; count++) link.send(Buffer.alloc(10_000));
    let mostInOneTurn = 0;
    while (b.quorumFrames.length < 3000) {
      const before = b.quorumFrames.length;
      await setImmediate();
      mostInOneTurn = Math.max(mostInOneTurn, b.quorumFrames.length - before);
    }
    expect(mostInOneTurn).toBeLessThan(140);
  });

  test("report a failed attempt, but only after the call has returned", async () => {
    const a = new TestNetwork(await member(1), [await member(2, "two")], {}, () => Promise.reject(new Error("none")));
    const links = [a.network.dialLeader(2), a.network.dialLeader(9)];
    expect(a.closedLinks).toEqual([]);
    await until(() => expect(new Set(a.closedLinks)).toEqual(new Set(links)));
  });

  test("close on a frame over the limit, and leave the election link alone", async () => {
    const { a, b } = await connectedPair({ frameBytesMax: 1000 });
    a.network.dialLeader(2).send(Buffer.alloc(1001));
    await until(() => expect(b.said("quorumLinkClosed")).toContain("1001 bytes"));
    expect([b.quorumFrames, b.changes]).toEqual([[], ["up 1"]]);
  });
});

test("a removed peer gets what was sent to it, and is then refused", async () => {
  const { a, b } = await connectedPair();
  const link = b.network.dialLeader(1);
  await until(() => expect(a.learners).toHaveLength(1));
  a.network.setPeers([]);
  a.network.sendElection(2, Buffer.from("farewell"));
  a.learners[0].link.send(Buffer.from("commit"));
  expect(a.changes).toEqual(["up 2"]);
  await until(() => expect(a.said("peerRefused")).toContain("not listed"));
  await until(() => expect(b.closedLinks).toEqual([link]));
  expect([texts(b), b.quorumFrames.map(String)]).toEqual([["farewell"], ["commit"]]);
  expect(a.changes).toEqual(["up 2", "down 2"]);
});
