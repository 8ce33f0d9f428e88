import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { configFrom } from "../config/index.ts";
import { ThrottledLog } from "../logging/throttled-log.ts";
import { Resolver } from "../sockets/resolver.ts";
import { open, received, recordingLogger, until } from "../testing/support.ts";
import { ClientPorts } from "./client-ports.ts";

/** Client ports with a recorder in the place of the replica. */
async function listening(pairs = {}, openingLimitMs = 60_000) {
  const { logger, lines } = recordingLogger();
  const seen = [];
  const ports = new ClientPorts({
    settings: configFrom({ dataDir: "unused", clientPort: 0, ...pairs }).settings,
    tls: null,
    resolver: new Resolver(),
    throttled: new ThrottledLog(logger),
    rejected: () => {},
    desk: {
      openingLimitMs,
      answerWord: () => false,
      connect: (link) => link.attach(seen[seen.push({ link, input: "", drains: 0, closes: 0 }) - 1]),
      receive: (connection, bytes) => {
        connection.input += bytes;
      },
      drained: (connection) => connection.drains++,
      closed: (connection) => connection.closes++,
    },
  });
  onTestFinished(() => ports.close(0));
  await ports.listen();
  const connect = async (from) => {
    const [socket, count] = [await open(ports.plainPort, from), seen.length];
    socket.write("1234");
    await until(() => expect(seen).toHaveLength(count + 1));
    return { socket, connection: seen[count] };
  };
  return { ports, seen, lines, connect };
}

test("an IPv4 client of a wildcard port is known by its IPv4 address", async () => {
  const { socket, connection } = await (await listening()).connect("127.0.0.7");
  expect(connection.link.identities).toEqual([{ scheme: "ip", id: "127.0.0.7" }]);
  expect(connection.link.address).toBe(`127.0.0.7:${socket.localPort}`);
});

test("a write that the kernel takes whole is done when it returns", async () => {
  const { socket, connection } = await (await listening()).connect();
  const bytes = Buffer.from("reply");
  expect(connection.link.write(bytes)).toBe(true);
  bytes.fill(0);
  connection.link.close();
  expect(String(await received(socket))).toBe("reply");
  expect(connection).toMatchObject({ drains: 0, closes: 0 });
});

test("a write that has to wait reports once that it has drained", async () => {
  const { socket, connection } = await (await listening()).connect();
  const bytes = randomBytes(24 * 2 ** 20);
  expect(connection.link.write(bytes)).toBe(false);
  const arrived = received(socket);
  await until(() => expect(connection.drains).toBe(1));
  expect(connection.link.write(bytes)).toBe(false);
  connection.link.write(Buffer.from("last"));
  connection.link.close();
  expect((await arrived).equals(Buffer.concat([bytes, bytes, Buffer.from("last")]))).toBe(true);
  expect(connection.drains).toBe(1);
});

test("the last reply arrives although the client's further requests were never read", async () => {
  const { socket, connection } = await (await listening()).connect();
  connection.link.pause();
  await new Promise((resolve) => socket.write("unread", resolve));
  connection.link.write(Buffer.from("refusal"));
  connection.link.close();
  expect(String(await received(socket))).toBe("refusal");
  expect(connection.input).toBe("1234");
});

test("a closed client that neither reads nor closes is let go", async () => {
  const { ports, connect } = await listening();
  const { connection } = await connect();
  connection.link.write(Buffer.alloc(24 * 2 ** 20));
  connection.link.close();
  await until(() => expect(ports.connectionCount).toBe(0));
});

test("a paused connection is not read until it is resumed", async () => {
  const { connect } = await listening();
  const { socket, connection } = await connect();
  connection.link.pause();
  socket.write("more");
  await connect();
  expect(connection.input).toBe("1234");
  connection.link.resume();
  await until(() => expect(connection.input).toBe("1234more"));
});

test.each(["end", "resetAndDestroy"])("a client's %s is reported once", async (method) => {
  const { ports, connect } = await listening();
  const { socket, connection } = await connect();
  socket[method]();
  await until(() => expect(ports.connectionCount).toBe(0));
  expect(connection.closes).toBe(1);
  expect(connection.link.write(Buffer.from("too late"))).toBe(true);
});

test("an opening that comes a byte at a time is put together, and one that stalls is closed", async () => {
  const { ports, seen, connect } = await listening();
  const socket = await open(ports.plainPort);
  for (const byte of "abcde") {
    socket.write(byte);
    await connect();
  }
  await until(() => expect(seen.map(({ input }) => input)).toContain("abcde"));

  const impatient = await listening({}, 50);
  const stalled = await open(impatient.ports.plainPort);
  stalled.write("ab");
  await received(stalled);
  expect(impatient.seen).toEqual([]);
});

test("maxClientCnxns counts each address apart, maxCnxns all together, and a close makes room", async () => {
  const { ports, lines, connect } = await listening({ maxClientCnxns: 2, maxCnxns: 3 });
  const [first] = [await connect(), await connect()];
  await received(await open(ports.plainPort));
  await connect("127.0.0.2");
  await received(await open(ports.plainPort, "127.0.0.3"));
  expect(lines.map(({ why }) => why)).toEqual([
    "it already has maxClientCnxns, 2",
    "the server already has maxCnxns, 3",
  ]);
  first.socket.destroy();
  await until(() => expect(ports.connectionCount).toBe(2));
  await connect();
});
