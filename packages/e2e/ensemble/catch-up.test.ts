import { ErrorCode, Op } from "@rookery/protocol";
import { expect, test } from "vitest";
import { expectSameTree, fill, locate, NodeClient, requests, Session, startEnsemble, waitFor } from "../src/index.ts";

/** What it learned has to be on its disk as well. */
async function expectCaughtUp(ensemble, server, method) {
  await server.start().serving();
  expect(await server.logged({ event: "caughtUp" })).toMatchObject({ method });
  await expectSameTree(ensemble.servers);
  await server.kill();
  await server.start().serving();
  await expectSameTree(ensemble.servers);
}

test("a server that missed a few writes catches up by DIFF", async () => {
  const ensemble = await startEnsemble();
  const { leader, followers } = await ensemble.roles();
  const client = await NodeClient.connect(leader);
  await followers[0].kill();
  await client.create("/missed", "by one server");

  await expectCaughtUp(ensemble, followers[0], "DIFF");

  expect(await (await NodeClient.connect(followers[0])).get("/missed")).toBe("by one server");
});

test("a server that missed more than the leader keeps catches up by SNAP", async () => {
  const ensemble = await startEnsemble({ settings: { commitLogCount: 10, snapCount: 500 } });
  const { leader, followers } = await ensemble.roles();
  await followers[0].kill();
  await fill(await Session.open(leader), "/missed", 1000, { data: "x".repeat(1000) });
  await leader.logged({ event: "snapshot" });

  await expectCaughtUp(ensemble, followers[0], "SNAP");

  expect(await (await NodeClient.connect(followers[0])).children("/missed")).toHaveLength(1000);
});

test("a write that only a dead leader logged is cut off by TRUNC", async () => {
  // The leader has to go on proposing while its followers are silent.
  const ensemble = await startEnsemble({ settings: { "peer.suspectMs": 8000 } });
  const { leader, followers } = await ensemble.roles();
  const session = await Session.open(leader);
  await session.call(requests.create("/kept"));
  for (const follower of followers) follower.pause();
  const unanswered = session.errorOf(requests.create("/orphan"));
  await waitFor("the leader to log the write", () => locate(leader, "log", "/orphan"));
  await ensemble.kill();
  expect(await unanswered).toBe(ErrorCode.ConnectionLoss);
  await ensemble.start(followers);
  await (await NodeClient.connect(...followers)).create("/later");

  await expectCaughtUp(ensemble, leader, "TRUNC");

  const reader = await Session.open(leader);
  expect(await reader.errorOf(requests.read(Op.exists, "/orphan"))).toBe(ErrorCode.NoNode);
  expect(await reader.children("/")).toEqual(["kept", "later", "zookeeper"]);
});
