import { randomBytes } from "node:crypto";
import { BlockList } from "node:net";
import { encoded, LinkMessage } from "@rookery/protocol/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { open, received, until } from "../testing/support.ts";
import { member, relocated, TestNetwork } from "../testing/test-network.ts";
import { FrameReader, LINK_MESSAGE_BIT } from "./frame-reader.ts";

const WAYS_IN = /peer\.secret.*sslQuorum.*peer\.allowList/;

function framed(body, flag = LINK_MESSAGE_BIT) {
  const header = Buffer.alloc(4);
  header.writeUInt32BE(body.length + flag);
  return Buffer.concat([header, body]);
}

function hello({ sender, ...rest } = {}) {
  const introduction = { oldestVersion: 1, newestVersion: 1, id: 2, token: Buffer.alloc(16, 1), ...sender };
  return framed(encoded(LinkMessage.encode({ hello: { sender: introduction, to: 1, ...rest } })));
}

async function ask(port, bytes) {
  const socket = await until(() => open(port));
  socket.write(bytes);
  return (await received(socket)).toString();
}

function allowing(address) {
  const allowList = new BlockList();
  allowList.addAddress(address);
  return { allowList };
}

describe("by default", () => {
  test.each(["electionPort", "quorumPort"])("whoever uses a member's id on the %s is refused", async (port) => {
    const [one, two] = [await member(1), await member(2)];
    const a = new TestNetwork(one, [two], { handshakeLimitMs: 400 });
    new TestNetwork(two, [one]);
    await until(() => expect(a.changes).toEqual(["up 2"]));
    const claim = hello({ quorum: port === "quorumPort", shown: [randomBytes(16), Buffer.alloc(0)] });
    expect(await ask(one.addresses[0][port], claim)).toMatch(WAYS_IN);
    expect([a.changes, a.learners]).toEqual([["up 2"], []]);
  });

  test("an unlisted server is refused, and both logs name the ways in", async () => {
    const one = await member(1);
    const [a, b] = [new TestNetwork(one, []), new TestNetwork(await member(2), [one])];
    await until(() => expect(b.said("peerUnreachable")).toMatch(WAYS_IN));
    expect(a.said("peerRefused")).toMatch(WAYS_IN);
    expect([a.changes, b.changes]).toEqual([[], []]);
  });

  test.each([
    [{ to: 3 }, "dialled server 3 and reached server 1"],
    [{ sender: { id: 1 } }, "both servers have the id 1"],
    [{ sender: { id: Number.NaN } }, "not a whole number"],
    [{ quorum: true }, "ports are swapped"],
    [{ sender: { oldestVersion: 7, newestVersion: 9 } }, "versions 7 to 9"],
  ])("a hello with %j is told what is wrong", async (fields, why) => {
    const one = await member(1);
    new TestNetwork(one, [], allowing("127.0.0.1"));
    expect(await ask(one.addresses[0].electionPort, hello(fields))).toContain(why);
  });
});

describe("an unlisted server", () => {
  test.each([
    ["the shared secret", { secret: "open sesame" }],
    ["the allow-list", allowing("127.0.0.1")],
  ])("gets in by %s, as a learner and as a leader", async (_, settings) => {
    const [one, two] = [await member(1), await member(2)];
    const a = new TestNetwork(one, [], settings);
    const b = new TestNetwork(relocated(two, { host: "0.0.0.0" }), [one], settings);
    await until(() => expect([a.changes, b.changes]).toEqual([["up 2"], ["up 1"]]));
    b.network.dialLeader(1);
    a.network.dialLeader(2);
    await until(() => expect([a.learners[0]?.id, b.learners[0]?.id]).toEqual([2, 1]));
  });

  test("is refused from an address outside the allow-list", async () => {
    const one = await member(1);
    new TestNetwork(one, [], allowing("127.0.0.9"));
    expect(await ask(one.addresses[0].electionPort, hello())).toMatch(WAYS_IN);
  });
});

describe("with a shared secret", () => {
  test.each([
    ["another secret", "wrong", "different values of peer.secret"],
    ["no secret", null, "set peer.secret"],
  ])("a listed server with %s gets in on neither port, whoever dials", async (_, secret, why) => {
    const [one, two] = [await member(1), await member(2)];
    const a = new TestNetwork(one, [two], { secret: "right", ...allowing("127.0.0.1") });
    const b = new TestNetwork(two, [one], { secret, ...allowing("127.0.0.1") });
    await until(() => expect(b.said("peerUnreachable")).toContain(why));
    await until(() => expect(a.said("peerUnreachable")).toContain("peer.secret"));
    const links = [a.network.dialLeader(2), b.network.dialLeader(1)];
    await until(() =>
      expect(links.filter((link) => [...a.closedLinks, ...b.closedLinks].includes(link))).toEqual(links),
    );
    expect([a.changes, a.learners]).toEqual([[], []]);
    expect(JSON.stringify([a.lines, b.lines])).not.toMatch(/right|wrong/);
  });
});

test("two servers that refuse each other do not call each other back without pause", async () => {
  const [one, two] = [await member(1), await member(2)];
  const startedMs = performance.now();
  const a = new TestNetwork(one, [two], { secret: "a" });
  new TestNetwork(two, [one], { secret: "b" });
  await until(() => expect(a.said("peerRefused").split("\n").length).toBeGreaterThan(2));
  expect(performance.now() - startedMs).toBeGreaterThan(200);
});

describe("bad input", () => {
  test("closes only its own connection, on either port", async () => {
    const [one, two] = [await member(1), await member(2)];
    const [a, b] = [new TestNetwork(one, [two]), new TestNetwork(two, [one])];
    await until(() => expect([a.up.size, b.up.size]).toEqual([1, 1]));
    const bytes = fc.uint8Array({ maxLength: 60 }).map((array) => Buffer.from(array));
    const damagedHello = fc.tuple(fc.nat(), fc.nat(255)).map(([position, value]) => {
      const damaged = hello();
      damaged[position % damaged.length] = value;
      return damaged;
    });
    const pieces = fc.oneof(
      bytes,
      damagedHello,
      bytes.map((body) => framed(body)),
      fc.constant(hello()),
    );
    const input = fc.array(pieces, { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(input, fc.constantFrom("electionPort", "quorumPort"), async (parts, port) => {
      await received((await open(one.addresses[0][port])).end(Buffer.concat(parts)));
    });
    await fc.assert(property, { seed: 25, numRuns: 200 });
    b.network.sendElection(1, Buffer.from("still here"));
    await until(() => expect(a.electionFrames.map(({ frame }) => String(frame))).toEqual(["still here"]));
    expect([a.changes, a.learners]).toEqual([["up 2"], []]);
  });

  test.each([
    ["a replica's frame before trust", framed(Buffer.from("vote"), 0), "does not speak"],
    ["an absurd length", Buffer.from("ffffffff", "hex"), "limit is 4096"],
    ["a hello that never ends", hello().subarray(0, 9), "took too long"],
  ])("such as %s is logged with its reason", async (_, bytes, why) => {
    const one = await member(1);
    const a = new TestNetwork(one, [], { handshakeLimitMs: 200 });
    await ask(one.addresses[0].electionPort, bytes);
    expect(a.said("peerDropped")).toContain(why);
  });

  test("in the form of many silent connections does not keep a real peer out", async () => {
    const [one, two] = [await member(1), await member(2)];
    const a = new TestNetwork(one, [two]);
    const oldest = received(await until(() => open(one.addresses[0].electionPort)));
    await Promise.all(Array.from({ length: 260 }, () => open(one.addresses[0].electionPort)));
    await oldest;
    new TestNetwork(two, [one]);
    await until(() => expect(a.changes).toEqual(["up 2"]));
  });
});

test("frames are the same however the bytes are cut into reads", () => {
  const frames = fc.array(fc.tuple(fc.oneof(fc.nat(20), fc.nat(100_000)), fc.boolean()), { maxLength: 8 });
  const cuts = fc.array(fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 5000, max: 70_000 })));
  const property = fc.property(frames, cuts, (shapes, lengths) => {
    const bodies = shapes.map(([length], index) => Buffer.alloc(length, `frame ${index}`));
    const stream = Buffer.concat(bodies.map((body, index) => framed(body, shapes[index][1] ? LINK_MESSAGE_BIT : 0)));
    const delivered = [];
    const reader = new FrameReader({ admits: () => true, deliver: (...frame) => delivered.push(frame) });
    const shared = reader.nextBuffer();
    for (let offset = 0, turn = 0; offset < stream.length; turn++) {
      const target = reader.nextBuffer();
      const length = stream.copy(target, 0, offset, offset + (lengths[turn] ?? stream.length));
      offset += length;
      if (target === shared) reader.push(shared, length);
      else reader.filledInPlace(length);
    }
    const seen = delivered.map(([body, flag], index) => [body.equals(bodies[index]), flag]);
    expect(seen).toEqual(shapes.map(([, flag]) => [true, flag]));
  });
  fc.assert(property, { seed: 25 });
});
