import { once } from "node:events";
import { CreateMode, hex, Op } from "@rookery/protocol";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { RawSession } from "../testing/raw-session.ts";
import { open, received, until } from "../testing/support.ts";
import { ensemble, launch, members, serverLines, standalone, testConfig } from "../testing/test-server.ts";
import { WORDS } from "./words.ts";

const ALL = { "4lw.commands.whitelist": "*" };
const VERSION = String.raw`3\.9\.\d+-rookery, built on \d{4}-\d\d-\d\d \d\d:\d\d UTC`;
const lines = (...patterns) => new RegExp(`^${patterns.join("\n")}\n$`);
const monitored = async (server) =>
  Object.fromEntries(
    (await server.word("mntr"))
      .trimEnd()
      .split("\n")
      .map((line) => line.split("\t")),
  );

test("only srvr is answered by default", async () => {
  const server = await standalone();
  for (const name of WORDS.keys()) {
    const refusal = `${name} is not executed because it is not in the whitelist.\n`;
    expect((await server.word(name)) === refusal).toBe(name !== "srvr");
  }
  expect(await server.word("what")).toBe("");
});

test("srvr is answered whatever the whitelist, and isro with read-only mode", async () => {
  const server = await standalone({ "4lw.commands.whitelist": "ruok , mntr", "readonlymode.enabled": true });
  expect(await server.word("srvr")).toContain("Mode: standalone");
  expect([await server.word("ruok"), await server.word("isro")]).toEqual(["imok", "rw"]);
});

test.each(["ruok", "ruok\n", "ruok\r\n"])("%j is answered with and without a half-close", async (text) => {
  const server = await standalone(ALL);
  const socket = await open(server.port);
  socket.write(text);
  expect([String(await received(socket)), await server.word(text)]).toEqual(["imok", "imok"]);
});

test("without a quorum, a server says so", async () => {
  const server = await launch(testConfig({ ...ALL, ...serverLines(await members(3)) }, 1));
  expect([await server.word("ruok"), await server.word("isro")]).toEqual(["imok", "null"]);
  for (const name of ["srvr", "mntr", "stat", "conf"]) {
    expect(await server.word(name)).toBe("This ZooKeeper instance is not currently serving requests\n");
  }
});

describe("formats", () => {
  const figures = [
    String.raw`Latency min/avg/max: \d+/\d+\.\d+/\d+`,
    ...["Received", "Sent", "Connections", "Outstanding"].map((name) => String.raw`${name}: \d+`),
    "Zxid: 0x[0-9a-f]+",
    "Mode: standalone",
    "Node count: 5",
  ];

  test("of the summaries", async () => {
    const server = await standalone(ALL);
    const { sessionId } = await RawSession.open(server.port);
    const client = String.raw` /127\.0\.0\.1:\d+\[[01]\]\(queued=0,recved=\d+,sent=\d+`;
    const session = String.raw`,sid=${hex(sessionId)},lop=\w+,est=\d+,to=60000,lcxid=0x\w+,lzxid=0x\w+,lresp=\d+,llat=\d+,minlat=\d+,avglat=\d+,maxlat=\d+`;
    const version = `Zookeeper version: ${VERSION}`;
    expect(await server.word("srvr")).toMatch(lines(version, ...figures));
    expect(await server.word("stat")).toMatch(
      lines(version, "Clients:", `${client}\\)`, `${client}\\)`, "", ...figures),
    );
    expect(await server.word("cons")).toMatch(lines(`${client}${session}\\)`, `${client}\\)`, ""));
    expect(await server.word("envi")).toMatch(lines("Environment:", `zookeeper.version=${VERSION}(\n[\\w.]+=.*)+`));
    expect(await server.word("dirs")).toMatch(lines("datadir_size: [1-9]\\d*", "logdir_size: [1-9]\\d*"));
    expect(await server.word("hash")).toMatch(lines("[0-9a-f]+: \\d+"));
    expect(await server.word("gtmk")).toBe("306");
    expect(await server.word("conf")).toMatch(new RegExp(`^clientPort=${server.port}\n.*\nserverId=0\n$`, "s"));
  });

  test("of watches and ephemerals", async () => {
    const server = await standalone(ALL);
    const session = await RawSession.open(server.port);
    const id = hex(session.sessionId);
    await session.create("/mine", "", CreateMode.ephemeral);
    await session.get("/mine", true);
    await session.call(Op.getChildren, (body) => body.string("/").bool(true));
    expect(await server.word("wchs")).toBe("1 connections watching 1 paths\nTotal watches:1\n");
    expect(await server.word("wchc")).toBe(`${id}\n\t/mine\n\n`);
    expect(await server.word("wchp")).toBe(`/mine\n\t${id}\n\n`);
    expect(await server.word("dump")).toContain(
      `ephemeral nodes dump:\nSessions with Ephemerals (1):\n${id}:\n\t/mine\n`,
    );
    expect(await monitored(server)).toMatchObject({
      zk_watch_count: "2",
      zk_ephemerals_count: "1",
      zk_znode_count: "6",
    });

    await session.call(Op.addWatch, (body) => body.string("/a\n0xf00").int(0));
    expect(await server.word("wchp")).toContain("/a\\u000a0xf00\n");
  });

  test("of an ensemble, as Solr reads them", async () => {
    const [leader, follower] = await ensemble(ALL);
    await until(async () => expect((await monitored(leader)).zk_synced_followers).toBe("2"));
    expect(await leader.word("mntr")).toMatch(/^zk_version\t.+\nzk_server_state\tleader\n(zk_\w+\t.+\n)+$/);
    expect(await monitored(follower)).toMatchObject({ zk_peer_state: "following - broadcast", zk_quorum_size: "3" });
    expect(await leader.word("srvr")).toMatch(/Mode: leader\nNode count: 5\nProposal sizes last\/min\/max: [-\d/]+\n$/);
    expect(await follower.word("conf")).toMatch(/\npeerType=0\nmembership: \n(server\.\d=.+\n){3}version=\w+$/);
  });

  test("of quotas", async () => {
    const server = await standalone(ALL);
    const session = await RawSession.open(server.port);
    await session.create("/app", "12345");
    await session.create("/zookeeper/quota/app");
    await session.create("/zookeeper/quota/app/zookeeper_limits", "count=-1,bytes=-1=;countHardLimit=1");
    await session.create("/zookeeper/quota/app/zookeeper_stats");
    await expect(session.create("/app/more")).rejects.toThrow("QuotaExceeded");
    expect(await monitored(server)).toMatchObject({
      zk_app_quota_count_limit_per_namespace: "1",
      zk_app_quota_bytes_usage_per_namespace: "5",
      zk_app_quota_exceeded_error_per_namespace: "1",
    });
  });
});

test("srst and crst start the counts again", async () => {
  const server = await standalone(ALL);
  await (await RawSession.open(server.port)).create("/a");
  expect(await server.word("srst")).toBe("Server stats reset.\n");
  expect(await server.word("srvr")).toContain("Latency min/avg/max: 0/0.0/0\nReceived: 0\nSent: 0\n");
  expect(await server.word("crst")).toBe("Connection stats reset.\n");
  expect(await server.word("cons")).toContain("recved=0,sent=0,sid=");
});

test.each(["wchc", "wchp"])("a long %s lets clients be answered meanwhile", async (name) => {
  const server = await standalone(ALL);
  const session = await RawSession.open(server.port);
  const paths = Array.from({ length: 40_000 }, (_, index) => `/missing-${index}`);
  await session.call(Op.setWatches, (body) =>
    body
      .long(0n)
      .int(0)
      .vector(paths, (out, path) => out.string(path))
      .int(0),
  );

  const socket = await open(server.port);
  const order = [];
  socket.once("data", () => session.get("/"));
  session.socket.once("data", () => order.push("reply"));
  const text = String(await received(socket.end(name)));
  order.push("dump");
  expect(order).toEqual(["reply", "dump"]);
  expect(text.match(/missing/g)).toHaveLength(paths.length);
});

test("somebody who leaves an answer unread is closed", async () => {
  const server = await standalone(ALL);
  const session = await RawSession.open(server.port);
  // More than the kernel's buffers take.
  for (let index = 0; index < 24; index++) {
    await session.call(Op.addWatch, (body) => body.string(`/${index}`.padEnd(1_000_000, "x")).int(0));
  }
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const socket = await open(server.port);
  await once(socket.end("wchp"), "readable");
  while ((await monitored(server)).zk_num_alive_connections !== "2") vi.advanceTimersByTime(10_000);
  expect((await received(socket)).length).toBeLessThan(24_000_000);
});
