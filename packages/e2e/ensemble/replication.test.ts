import { CreateMode } from "@rookery/protocol";
import { expect, test } from "vitest";
import { NodeClient, requests, Session, sharedEnsemble, waitFor } from "../src/index.ts";

const ensemble = await sharedEnsemble({ observers: 1, settings: { minSessionTimeout: 1000 } });

test("three voters and an observer take their roles", async () => {
  const { followers, observers } = await ensemble.roles();
  expect(followers).toHaveLength(2);
  expect(observers).toEqual([ensemble.server(4)]);
});

test("a write on any server is read on all of them, the observer included", async () => {
  const clients = await Promise.all(ensemble.servers.map((server) => NodeClient.connect(server)));
  for (const [index, writer] of clients.entries()) {
    const path = await writer.create(`/written-on-${index}`, `value ${index}`);
    expect(await writer.get(path)).toBe(`value ${index}`);
    for (const reader of clients) {
      await waitFor(path, () => reader.exists(path));
      expect(await reader.get(path)).toBe(`value ${index}`);
    }
  }
});

test("a read after sync sees a write acknowledged by another server", async () => {
  const sessions = await Promise.all(ensemble.servers.map((server) => Session.open(server)));
  await sessions[0].call(requests.create("/fresh"));
  for (let round = 0; round < 40; round++) {
    await sessions[round % 4].call(requests.setData("/fresh", `${round}`));
    const reader = await sessions[(round + 1 + (round % 3)) % 4].sync();
    expect((await reader.get("/fresh")).data).toBe(`${round}`);
  }
});

test("an expired session's ephemerals go, and their watches fire on every server", async () => {
  const watchers = await Promise.all(ensemble.servers.map((server) => NodeClient.connect(server)));
  const owner = await Session.open(ensemble.server(4), { timeoutMs: 3000 });
  await owner.call(requests.create("/party"));
  await owner.call(requests.create("/party/guest", "", { mode: CreateMode.ephemeral }));
  const events = [];
  for (const watcher of watchers) {
    const seen = [];
    const note = (event) => seen.push(`${event.name} ${event.path}`);
    await waitFor("the ephemeral", () => watcher.exists("/party/guest"));
    await watcher.exists("/party/guest", note);
    await watcher.children("/party", note);
    events.push(seen);
  }

  await owner.drop();

  await waitFor("the watches", () => events.every((seen) => seen.length === 2));
  for (const seen of events) expect(seen).toEqual(["NODE_DELETED /party/guest", "NODE_CHILDREN_CHANGED /party"]);
  for (const watcher of watchers) expect(await watcher.children("/party")).toEqual([]);
  await expect(Session.open(ensemble.server(1), owner.granted)).rejects.toThrow("expired");
});

test("a session moves to another server with its ephemerals, and its old connection can write no more", async () => {
  const before = await Session.open(ensemble.server(1));
  await before.call(requests.create("/moving", "", { mode: CreateMode.ephemeral }));

  const after = await Session.open(ensemble.server(2), before.granted);

  await expect(before.call(requests.setData("/moving", "stale"))).rejects.toThrow("ConnectionLoss");
  expect(await after.get("/moving")).toMatchObject({ data: "", stat: { ephemeralOwner: before.granted.sessionId } });
});

test("a wrong password gets no session and leaves the rightful client alone", async () => {
  const owner = await Session.open(ensemble.server(1));
  const guess = { ...owner.granted, password: Buffer.alloc(16, 1) };
  for (const server of ensemble.servers) await expect(Session.open(server, guess)).rejects.toThrow("expired");
  expect((await owner.call(requests.create("/still-mine"))).string()).toBe("/still-mine");
});
