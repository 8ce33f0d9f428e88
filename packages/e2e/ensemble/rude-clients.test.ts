// Each of these clients would cost gigabytes if the server let it. The server runs under a far lower cap.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Op, WatchMode } from "@rookery/protocol";
import { expect, onTestFinished, test } from "vitest";
import {
  connectFrame,
  Load,
  memoryCap,
  requestFrame,
  requests,
  Session,
  sendRaw,
  sharedEnsemble,
  waitFor,
} from "../src/index.ts";

const ensemble = await sharedEnsemble({ standalone: true });
const server = ensemble.server(1);
server.wrapper = memoryCap(768);

const MEGABYTE = "x".repeat(1_000_000);

async function openDeaf(prepare = () => {}) {
  const session = await Session.open(server);
  onTestFinished(() => session.drop());
  await prepare(session);
  session.socket.pause();
  return session;
}

const repeated = (count, ...sent) =>
  Buffer.concat(
    Array(count)
      .fill(sent.map((one) => requestFrame(1, one)))
      .flat(),
  );

test("clients that ask for gigabytes and never read delay nobody", async () => {
  const load = await Load.start(server);
  await load.client.create("/large", MEGABYTE);
  const read = requests.read(Op.getData, "/large");
  const write = requests.setData("/", "");
  const manyReads = requests.multi(Array(60).fill(read), Op.multiRead);

  for (const asked of [repeated(5000, read), repeated(5000, write, read), repeated(100, manyReads)]) {
    (await openDeaf()).socket.write(asked);
    await load.progress();
  }

  load.expectUndisturbed();
});

test("when many clients leave large replies unread, those that hold the most are closed", async () => {
  const load = await Load.start(server);
  await load.client.create("/unread", MEGABYTE);
  const manyReads = requests.multi(Array(50).fill(requests.read(Op.getData, "/unread")), Op.multiRead);
  const crowd = await Promise.all(Array.from({ length: 40 }, () => openDeaf()));

  for (const deaf of crowd) void deaf.send(manyReads);

  await server.logged(/too many replies are unread/);
  await load.progress();
  load.expectUndisturbed();
});

test("a client that reads late gets every reply", async () => {
  const late = await openDeaf((session) => session.call(requests.create("/late", "x".repeat(50_000))));
  const replies = Array.from({ length: 1000 }, () => late.send(requests.read(Op.getData, "/late")));
  await (await Load.start(server)).progress();

  late.socket.resume();

  expect(new Set((await Promise.all(replies)).map(({ body }) => body.buffer().length))).toEqual(new Set([50_000]));
});

test("a watcher that never reads its events is closed, and the log says why", async () => {
  const load = await Load.start(server);
  await openDeaf((session) => session.call(requests.watching(Op.addWatch, "/watched", WatchMode.recursive)));
  const writer = await Session.open(server);
  const path = `/watched/${"x".repeat(500_000)}`;
  await writer.call(requests.create("/watched"));
  await writer.call(requests.create(path));

  await Promise.all(
    Array(240)
      .fill(requests.setData(path, ""))
      .map((write) => writer.call(write)),
  );

  await server.logged(/does not read/);
  load.expectUndisturbed();
});

test("a client that floods the server with writes delays nobody", async () => {
  const load = await Load.start(server);
  const flooder = await openDeaf((session) => session.call(requests.create("/flooded")));
  flooder.socket.removeAllListeners("data").resume();
  const burst = repeated(10_000, requests.setData("/flooded", "x"));
  const observer = await Session.open(server);
  const flood = () => flooder.socket.write(burst, (error) => error || flood());

  flood();
  await waitFor("the flood to run", async () => (await observer.get("/flooded")).stat.version > 200_000);
  await load.progress();

  expect(flooder.connected).toBe(true);
  load.expectUndisturbed();
});

test("clients that dribble their handshake, or say nothing, are closed and delay nobody", async () => {
  const load = await Load.start(server);
  const frame = connectFrame();
  const dribblers = Array.from({ length: 100 }, () => sendRaw(server, frame.subarray(0, 1)));
  const silent = Array.from({ length: 100 }, () => sendRaw(server, ""));
  await Promise.all([...dribblers, ...silent].map(({ socket }) => once(socket, "connect")));
  await load.progress();
  load.stop();

  // A deadline that each byte renewed would let them reach the end.
  for (let at = 1; dribblers.some(({ socket }) => !socket.destroyed); at++) {
    expect(at).toBeLessThan(frame.length);
    for (const { socket } of dribblers) socket.write(frame.subarray(at, at + 1));
    await sleep(600);
  }

  await Promise.all(silent.map(({ closed }) => closed));
  load.expectUndisturbed();
});
