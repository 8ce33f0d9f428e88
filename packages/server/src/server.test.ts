import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatMember } from "@rookery/election";
import { Op } from "@rookery/protocol";
import { Replica } from "@rookery/replica";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadConfig } from "./config/index.ts";
import { connectFrame, RawSession } from "./testing/raw-session.ts";
import { freePort, LOOPBACK, open, received, scratchDirectory, serve, until } from "./testing/support.ts";
import { relocated } from "./testing/test-network.ts";
import { ensemble, launch, members, QUIET, serverLines, standalone, testConfig } from "./testing/test-server.ts";

/** Sockets, timers and files, less what the test runner itself comes and goes with. */
function openHandles() {
  const resources = process.getActiveResourcesInfo().filter((kind) => /TCP|Pipe|StatWatcher/.test(kind));
  return { resources: resources.sort(), files: process.platform === "linux" && readdirSync("/proc/self/fd").length };
}

test("a standalone server keeps its data from one run to the next", async () => {
  const first = await standalone();
  await (await RawSession.open(first.port)).create("/kept", "yes");
  await first.running.stop();
  expect(await first.running.ended).toBeNull();
  const second = await launch(first.config);
  await second.running.whenServing();
  expect(await (await RawSession.open(second.port)).get("/kept")).toBe("yes");
});

test("a handshake may arrive a byte at a time", async () => {
  const session = new RawSession(await open((await standalone()).port));
  for (const byte of connectFrame())
    await new Promise((done) => session.socket.write(Buffer.of(byte), () => setImmediate(done)));
  expect((await session.granted()).sessionId).not.toBe(0n);
});

test.each(["stop", "kill"])("after the leader's %s, a follower's client writes on the same connection", async (end) => {
  const [leader, follower, other] = await ensemble();
  const session = await RawSession.open(follower.port);
  await session.create("/before");
  await leader.running[end]();
  await session.create("/after", "x".repeat(500_000));
  expect(await (await RawSession.open(other.port)).get("/after")).toHaveLength(500_000);
  expect(follower.lines.filter(({ event }) => event === "role").map(({ msg }) => msg)).toContainEqual(
    expect.stringMatching(/^LOOKING for a leader: \w/),
  );
});

test.each(["stop", "kill"])("%s leaves nothing open", async (end) => {
  await (await standalone()).running.stop();
  await until(() => expect(process.getActiveResourcesInfo().join()).not.toContain("TCP"));
  const before = openHandles();
  const timers = [vi.spyOn(globalThis, "setInterval"), vi.spyOn(globalThis, "setTimeout")];
  onTestFinished(() => vi.restoreAllMocks());
  const servers = await ensemble();
  await (await RawSession.open(servers[0].port)).create("/a");
  await open(servers[1].port);
  await Promise.all(servers.map(({ running }) => running[end]()));
  const made = timers.flatMap((spy) => spy.mock.results.map(({ value }) => value));
  expect(made.filter((timer) => !timer._destroyed)).toEqual([]);
  await until(() => expect(openHandles()).toEqual(before));
});

test("a taken client port refuses the start, and frees the directory", async () => {
  const squatter = await serve(() => {});
  const config = testConfig({ clientPort: squatter.port });
  await expect(launch(config)).rejects.toThrow(`clientPort: cannot listen on ${LOOPBACK}:${squatter.port}`);
  squatter.close();
  await (await launch(config)).running.whenServing();
});

test.each(["tick", "flush", "connect"])("an exception out of the replica's %s stops the server", async (method) => {
  const { running, port, lines } = await standalone();
  const session = await RawSession.open(port);
  const closed = received(session.socket);
  const latecomer = await open(port);
  const bug = new Error("broken invariant");
  vi.spyOn(Replica.prototype, method).mockImplementation(() => {
    throw bug;
  });
  onTestFinished(() => vi.restoreAllMocks());
  latecomer.write(connectFrame());
  expect(await running.ended).toBe(bug);
  await closed;
  expect(lines.filter(({ level }) => level === "fatal")).toMatchObject([{ err: { stack: bug.stack } }]);
});

test("waiting to serve ends when the server does", async () => {
  const { running } = await launch(testConfig(serverLines(await members(3)), 1));
  const waiting = expect(running.whenServing()).rejects.toThrow("stopped");
  await running.stop();
  await waiting;
});

describe("a reconfig", () => {
  async function fromFiles(listed) {
    const settings = { ...QUIET, reconfigEnabled: true, skipACL: "yes", ...serverLines(listed) };
    const servers = await Promise.all(
      listed.map(({ id, client }) => {
        const dataDir = scratchDirectory();
        const lines = Object.entries({ dataDir, clientPort: client.port, ...settings }).map((pair) => pair.join("="));
        writeFileSync(join(dataDir, "myid"), String(id));
        writeFileSync(join(dataDir, "zoo.cfg"), `# Kept.\n${lines.join("\n")}\n`);
        return launch(loadConfig(join(dataDir, "zoo.cfg"), {}));
      }),
    );
    await Promise.all(servers.map(({ running }) => running.whenServing()));
    return servers;
  }

  test("moves a server's ports, and leaves files that it can start from", async () => {
    const listed = await members(3, true);
    const [first, , third] = await fromFiles(listed);
    const peerPorts = { quorumPort: await freePort(), electionPort: await freePort() };
    const moved = { ...relocated(listed[0], peerPorts), client: { host: LOOPBACK, port: await freePort() } };
    const earlier = await RawSession.open(first.port);
    const joining = `server.1=${formatMember(moved)}`;
    await earlier.call(Op.reconfig, (body) => body.string(joining).string(null).string(null).long(-1n));

    await until(() => expect(first.running.ports.client).toBe(moved.client.port));
    await until(() => open(peerPorts.electionPort));
    await earlier.create("/still-connected");
    await expect(open(first.port)).rejects.toThrow("ECONNREFUSED");

    await first.running.stop();
    expect(readFileSync(first.config.file, "utf8")).toMatch(/^# Kept\.\n.*zoo\.cfg\.dynamic\.[\da-f]+\n$/s);
    const restarted = await launch(loadConfig(first.config.file, {}));
    await restarted.running.whenServing();
    expect(restarted.port).toBe(moved.client.port);
    await until(() => expect(loadConfig(third.config.file, {}).membership.members[0]).toEqual(moved));
  });

  test("goes ahead, with a warning, when the files cannot be written", async () => {
    const [first] = await fromFiles(await members(3, true));
    rmSync(first.config.file);
    const session = await RawSession.open(first.port);
    await session.call(Op.reconfig, (body) => body.string(null).string("3").string(null).long(-1n));
    await until(() =>
      expect(first.lines).toContainEqual(expect.objectContaining({ level: "warn", event: "configNotSaved" })),
    );
    await session.create("/after");
  });
});
