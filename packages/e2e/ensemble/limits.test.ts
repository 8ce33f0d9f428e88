// Each limit in docs/limits.md, at it and just past it, on a server whose memory is capped.
import { writeFileSync } from "node:fs";
import { CreateMode, ErrorCode, EventType, JuteWriter, Op, Permission } from "@rookery/protocol";
import { expect, test } from "vitest";
import {
  connectFrame,
  createEnsemble,
  freePort,
  LOOPBACK,
  memoryCap,
  openAsSuper,
  requests,
  Session,
  sendRaw,
  sharedEnsemble,
  WITH_SUPER_USER,
  waitFor,
} from "../src/index.ts";

const { Ok, BadArguments, InvalidAcl, AuthFailed, ConnectionLoss } = ErrorCode;
const MAX_BUFFER = 1_048_575;
const CAP = memoryCap(768);

const metricsPort = await freePort();
const settings = {
  // No deadline can close a peer's connection in a limit's place.
  "peer.suspectMs": 60_000,
  standaloneEnabled: false,
  "admin.enableServer": true,
  "metricsProvider.httpHost": LOOPBACK,
  "metricsProvider.httpPort": metricsPort,
};
const server = (await sharedEnsemble({ voters: 1, settings })).server(1);
server.wrapper = CAP;

async function cappedServer(settings) {
  const alone = (await createEnsemble({ voters: 1, settings })).server(1);
  alone.wrapper = CAP;
  return alone;
}

const errorsOf = (session, sent) => Promise.all(sent.map((request) => session.errorOf(request)));

/** Pads the request's data until its frame is `bytes` long. */
const sized = (bytes, make) => make("x".repeat(bytes - 8 - make("").body.length));
const write = (data) => requests.setData("/", data);

test("a write of up to twice jute.maxbuffer gets a definite answer on a live connection", async () => {
  const session = await Session.open(server);
  const sizes = [MAX_BUFFER, MAX_BUFFER + 1, 2 * MAX_BUFFER, 100];
  const writes = sizes.map((bytes) => sized(bytes, write));
  expect(await errorsOf(session, writes)).toEqual([Ok, BadArguments, BadArguments, Ok]);
});

test("a larger request, or any oversized multi, closes the connection, and the log says why", async () => {
  const multi = (data) => requests.multi([write(data)]);
  expect(await (await Session.open(server)).errorOf(sized(MAX_BUFFER, multi))).toBe(Ok);
  for (const request of [sized(2 * MAX_BUFFER + 1, write), sized(MAX_BUFFER + 1, multi)]) {
    expect(await (await Session.open(server)).errorOf(request)).toBe(ConnectionLoss);
    await server.logged(new RegExp(`${8 + request.body.length} bytes.*jute.maxbuffer`));
  }
});

test("a connect request may have 1,024 bytes", async () => {
  const password = (bytes) => Buffer.alloc(bytes + 4 - connectFrame({ password: Buffer.alloc(0) }).length);
  expect((await Session.open(server, { password: password(1024) })).connected).toBe(true);
  await expect(Session.open(server, { password: password(1025) })).rejects.toThrow("closed");
});

test("session timeouts are kept between 2 and 20 ticks", async () => {
  const granted = async (timeoutMs) => (await Session.open(server, { timeoutMs })).granted.timeoutMs;
  expect(await Promise.all([3999, 4001, 39_999, 40_001].map(granted))).toEqual([4000, 4001, 39_999, 40_000]);
});

test("a connection may hold 64 identities, of 16 KiB together", async () => {
  // Its address is one already.
  const many = Array.from({ length: 64 }, (_, index) => requests.auth("digest", `user${index}:secret`));
  expect(await errorsOf(await Session.open(server), many)).toEqual([...Array(63).fill(Ok), AuthFailed]);

  const named = (bytes) => requests.auth("digest", `${"x".repeat(bytes - "ip127.0.0.1digest:".length - 28)}:secret`);
  expect(await (await Session.open(server)).errorOf(named(16_384))).toBe(Ok);
  expect(await (await Session.open(server)).errorOf(named(16_385))).toBe(AuthFailed);
});

test("expanding auth may add 64 KiB to an ACL, and 8 MiB to a multi", async () => {
  const session = await Session.open(server);
  // Each `auth` entry grows by 8 KiB.
  await session.call(requests.auth("digest", `${"x".repeat(8192 - 2 - 29)}:secret`));
  const create = (entries) => {
    const acl = Array.from({ length: entries }, (_, index) => ({
      perms: Permission.all - index,
      scheme: "auth",
      id: "",
    }));
    return requests.create("/acl-", "", { acl, mode: CreateMode.persistentSequential });
  };
  expect(await errorsOf(session, [create(8), create(9)])).toEqual([Ok, InvalidAcl]);

  const lastResult = async (count) => {
    const { bytes } = await session.call(requests.multi(Array(count).fill(create(8))));
    // A failed part is an error code; the terminator after it has 9 bytes.
    return bytes.readInt32BE(bytes.length - 9 - 4);
  };
  expect(await lastResult(128)).not.toBe(InvalidAcl);
  expect(await lastResult(129)).toBe(InvalidAcl);
});

test("a multiRead may return 64 MiB", async () => {
  const session = await Session.open(server);
  await session.call(requests.create("/half-mebibyte", "x".repeat(1 << 19)));
  await session.call(requests.create("/one-byte", "x"));
  const reads = Array(128).fill(requests.read(Op.getData, "/half-mebibyte"));
  const multiReads = [reads, [...reads, requests.read(Op.getData, "/one-byte")]];

  const sent = multiReads.map((parts) => requests.multi(parts, Op.multiRead));

  expect(await errorsOf(session, sent)).toEqual([Ok, BadArguments]);
});

test("a TTL runs from 1 ms to 2^40 - 1 ms", async () => {
  const create = (ttlMs) => requests.create("/ttl-", "", { op: Op.createTtl, mode: CreateMode.ttlSequential, ttlMs });
  const errors = await errorsOf(await Session.open(server), [0, 1, 2 ** 40 - 1, 2 ** 40].map(create));
  expect(errors).toEqual([BadArguments, Ok, Ok, BadArguments]);
});

test("a persistent watch is told what it missed, as far back as the history goes", async () => {
  const writer = await Session.open(server);
  await writer.call(requests.create("/history"));
  const { zxid } = await writer.send(requests.create("/history/old"));
  await writer.call(requests.remove("/history/old"));
  const busy = (await writer.call(requests.create(`/${"x".repeat(10_000)}`))).string();
  const replayedAfter = async (changes) => {
    await errorsOf(writer, Array(changes).fill(requests.setData(busy, "")));
    const watcher = await Session.open(server);
    const lists = (body) => body.long(zxid).int(0).int(0).int(0).int(0).int(1).string("/history");
    await watcher.call(requests.request(Op.setWatches2, lists));
    return watcher.events;
  };

  expect(await replayedAfter(290)).toEqual([{ type: EventType.deleted, path: "/history/old" }]);
  expect(await replayedAfter(130)).toEqual([]);
});

test("a connection's watches may take 256 MiB", async () => {
  const session = await Session.open(server);
  // Each counts as half a mebibyte.
  const watch = (index) => requests.read(Op.exists, `/${index}`.padEnd((1 << 19) - 64, "x"), true);
  for (let index = 0; index < 512; index++) expect(await session.errorOf(watch(index))).toBe(ErrorCode.NoNode);
  await session.sync();

  await session.send(requests.read(Op.exists, "/one-more", true));

  await session.closed;
  await server.logged(/watches take more than 256 MiB/);
});

test("a reconfig may list 255 servers", async () => {
  const lone = await cappedServer({ ...WITH_SUPER_USER, reconfigEnabled: true, standaloneEnabled: false });
  await lone.start().serving();
  const admin = await openAsSuper(lone);
  const lines = [];
  for (let id = 2; id <= 256; id++) {
    lines.push(`server.${id}=${lone.host}:${await freePort()}:${await freePort()};${lone.address}`);
  }
  // Voters that do not run make no quorum, so neither change is made.
  const changes = [lines.slice(1), lines].map((joining) => requests.reconfig({ joining: joining.join(",") }));
  expect(await errorsOf(admin, changes)).toEqual([ErrorCode.NewConfigNoQuorum, BadArguments]);
});

test("a peer's greeting of over 4,096 bytes is refused from its length alone", async () => {
  const { socket } = sendRaw(
    { host: server.host, port: server.electionPort },
    new JuteWriter().int(0x8000_1001).written(),
  );
  expect(await waitFor("the link to close", () => socket.destroyed)).toBe(true);
});

test.for([
  ["election", server.electionPort],
  ["admin", server.adminPort],
  ["metrics", metricsPort],
])("256 silent connections fit on the %s port, and one more does not", async ([, port]) => {
  const sockets = Array.from({ length: 257 }, () => sendRaw({ host: server.host, port }, "").socket);
  await waitFor("one to close", () => sockets.some((socket) => socket.destroyed));
  expect(await (await Session.open(server)).errorOf(write(""))).toBe(Ok);
  expect(sockets.filter((socket) => socket.destroyed)).toHaveLength(1);
  for (const socket of sockets) socket.destroy();
});

test.for([
  ["maxClientCnxns", 60, { maxClientCnxns: undefined }],
  ["maxCnxns", 5, { maxCnxns: 5 }],
])("%s connections are let in, and no more until one leaves", async ([key, limit, settings]) => {
  const limited = await cappedServer(settings);
  await limited.start().serving();
  const sessions = [];
  while (sessions.length < limit) sessions.push(await waitFor("a session", () => Session.open(limited)));

  await expect(Session.open(limited)).rejects.toThrow("closed");

  await limited.logged(new RegExp(`${key}, ${limit}`));
  await sessions[0].close();
  expect((await waitFor("room", () => Session.open(limited))).connected).toBe(true);
});

test.for([
  ["size", `#${"x".repeat(1 << 20)}`, /larger than 1048576 bytes/],
  ["number of settings", Array.from({ length: 2001 }, (_, index) => `key${index}=1`).join("\n"), /over 2000 settings/],
  ["longest value", `dataDir=${"x".repeat(16_385)}`, /longer than 16384 characters/],
])("a zoo.cfg past the limit on its %s is refused", async ([, text, message]) => {
  const refusing = await cappedServer();
  writeFileSync(refusing.configFile, text);
  expect(await refusing.start().child.exited).toBe(1);
  expect(refusing.child.output).toMatch(message);
});
