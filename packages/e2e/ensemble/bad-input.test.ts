import { createHash } from "node:crypto";
import { ErrorCode, JuteWriter, Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { connectFrame, Load, memoryCap, requests, Session, sendRaw, sharedEnsemble } from "../src/index.ts";

const ensemble = await sharedEnsemble({ settings: { "admin.enableServer": true } });
for (const server of ensemble.servers) server.wrapper = memoryCap(512);

const length = (value) => new JuteWriter().int(value).written();
const noise = (seed, bytes) => createHash("shake128", { outputLength: bytes }).update(seed).digest();
const GARBAGE = [
  length(0x7fffffff),
  length(-1),
  length(-0x80000000),
  length(1 << 30),
  Buffer.alloc(64),
  Buffer.concat([length(40), Buffer.alloc(40, 0x7f)]),
  Buffer.from("SSH-2.0-OpenSSH_9.2\r\n"),
  Buffer.from("\x16\x03\x01\x00\x05hello", "latin1"),
  ...["a", "b", "c"].map((seed) => noise(seed, 100_000)),
];

test.for(["port", "quorumPort", "electionPort", "adminPort"])(
  "garbage or an absurd length on the %s closes that connection and no other",
  async (portName) => {
    const { leader, followers } = await ensemble.roles();
    const load = await Load.start(followers[0]);

    const attempts = ensemble.servers.flatMap((server) =>
      GARBAGE.map((bytes) => sendRaw({ host: server.host, port: server[portName] }, bytes).closed),
    );
    await Promise.all(attempts);

    await load.progress();
    load.expectUndisturbed();
    expect(await ensemble.roles()).toMatchObject({ leader: { id: leader.id }, followers: { length: 2 } });
  },
);

test("an absurd length inside a session closes the connection and leaves the session", async () => {
  for (const value of [0x7fffffff, -1, 0, 7]) {
    const session = await Session.open(ensemble.server(1));
    session.socket.write(length(value));
    await session.closed;
    expect((await Session.open(ensemble.server(2), session.granted)).granted.sessionId).toBe(session.granted.sessionId);
  }
});

test("a request that ends early, or lies about a length, gets an error on a live connection", async () => {
  const session = await Session.open(ensemble.server(1));
  const { body } = requests.create("/never", "value");
  const broken = [
    ...Array.from(body.keys(), (end) => ({ op: Op.create, body: body.subarray(0, end) })),
    requests.request(Op.getData, (writer) => writer.int(0x7fffffff)),
    requests.request(Op.create, (writer) => writer.string("/never").buffer(null).int(0x7fffffff)),
    requests.request(Op.setWatches, (writer) => writer.long(0n).int(0x7fffffff)),
  ];

  const errors = await Promise.all(broken.map((request) => session.errorOf(request)));

  expect(new Set(errors)).toEqual(new Set([ErrorCode.MarshallingError]));
  expect(await session.errorOf(requests.read(Op.exists, "/never"))).toBe(ErrorCode.NoNode);
});

test("an unknown opcode, or one of the server's own, is refused and closes the connection", async () => {
  for (const op of [999, Op.deleteContainer, Op.createSession, Op.check]) {
    const session = await Session.open(ensemble.server(1));
    expect(await session.errorOf({ ...requests.check("/zookeeper", -1), op })).toBe(ErrorCode.Unimplemented);
    await session.closed;
  }
});

test("a client that has seen a later zxid than the ensemble has gets no session", async () => {
  await sendRaw(ensemble.server(1), connectFrame({ lastZxidSeen: 1n << 62n })).closed;
  expect((await ensemble.server(1).logged(/has seen zxid/)).event).toBe("clientClosed");
});
