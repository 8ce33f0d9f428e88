// Against servers that no real one would stand in for. The tests with real servers are in packages/e2e/client.
import { once } from "node:events";
import { createServer } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { JuteWriter, writeConnectResponse } from "@rookery/protocol";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "./client.ts";

function handshake(timeoutMs) {
  const writer = new JuteWriter();
  writeConnectResponse(writer, { timeoutMs, sessionId: 1n, password: Buffer.alloc(16), readOnly: false });
  return writer.written();
}

async function serverThat(answer, greeting = handshake(30_000)) {
  const server = createServer((socket) => {
    socket.setNoDelay().on("error", () => {});
    socket.once("data", () => socket.on("data", (bytes) => answer(socket, bytes)).write(greeting));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

async function clientOf(answer, greeting) {
  const client = await connect(await serverThat(answer, greeting));
  onTestFinished(() => client.detach());
  return client;
}

function reply(xid, writeBody, code = 0) {
  const writer = new JuteWriter();
  const frameAt = writer.beginFrame();
  writeBody(
    writer
      .int(xid)
      .long(2n ** 60n + 1n)
      .int(code),
  );
  return writer.endFrame(frameAt).written();
}

test("one turn's requests arrive together, and replies may come a byte at a time", async () => {
  const arrivals = [];
  const client = await clientOf(async (socket, bytes) => {
    arrivals.push(bytes);
    for (const byte of Buffer.concat([1, 2, 3].map((xid) => reply(xid, (writer) => writer.int(10 * xid))))) {
      socket.write(Buffer.of(byte));
      await nextTurn();
    }
  });
  const count = () => client.getAllChildrenNumber("/");
  expect(await Promise.all([count(), count(), Promise.resolve().then(count)])).toEqual([10, 20, 30]);
  expect([arrivals.length, client.lastZxid]).toEqual([1, 2n ** 60n + 1n]);
});

test.each([
  { fault: "is cut short", answer: reply(1, (writer) => writer.int(100)) },
  { fault: "is for another request", answer: reply(2, (writer) => writer.string("/a")) },
  { fault: "claims to be gigabytes long", answer: Buffer.from("7fffffff", "hex") },
  { fault: "says that the server lost track", answer: reply(1, () => {}, -4) },
])("a write whose reply $fault has an unknown outcome", async ({ answer }) => {
  const client = await clientOf((socket) => socket.write(answer));
  await expect(client.create("/a")).rejects.toMatchObject({ code: "OutcomeUnknown", path: "/a" });
});

test("a read that makes the server hang up is not sent for ever", async () => {
  const client = await clientOf((socket) => socket.destroy());
  await expect(client.getData("/a")).rejects.toMatchObject({ code: "ConnectionLoss", path: "/a" });
});

test("events are no sign that the server still hears the client", async () => {
  const event = reply(-1, (writer) => writer.int(3).int(3).string("/a"));
  const client = await clientOf((socket) => socket.write(event), handshake(600));
  const [cause] = await once(client, "reconnecting");
  expect(cause.message).toContain("no answer came");
});

test.each([
  { auth: [{ scheme: "digest", credential: undefined }] },
  { sasl: { user: "ann", password: undefined } },
  { sessionTimeoutMs: Number.NaN },
])("the options %j are refused", async (options) => {
  await expect(connect(await serverThat(() => {}), options)).rejects.toMatchObject({ code: "BadArguments" });
});

test("a port that speaks another protocol is named as such", async () => {
  const address = await serverThat(() => {}, "HTTP/1.1 400 Bad Request\r\n\r\n");
  await expect(connect(address, { connectTimeoutMs: 1000 })).rejects.toThrow("not in ZooKeeper's protocol");
});
