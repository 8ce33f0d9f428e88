import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ErrorCode } from "@rookery/protocol";
import { expect, onTestFinished, test } from "vitest";
import { createEnsemble, expectSameTree, Load, outputOf, requests, Session } from "../src/index.ts";

/** Puts the server's data on a small disk. Returns a function that frees most of it. */
async function useNearlyFullDisk(server) {
  await outputOf(["mount", "-t", "tmpfs", "-o", "size=32m", "small", server.dataDir]);
  onTestFinished(() => outputOf(["umount", "--lazy", server.dataDir]));
  writeFileSync(join(server.dataDir, "myid"), `${server.id}`);
  const ballast = join(server.dataDir, "ballast");
  writeFileSync(ballast, Buffer.alloc(28 << 20));
  return () => rmSync(ballast);
}

/** Writes until the server stops. Returns the names that it acknowledged. */
async function fillUp(server) {
  const session = await Session.open(server);
  const acknowledged = [];
  while (session.connected) {
    const name = `filler-${acknowledged.length}`;
    const error = await session.errorOf(requests.create(`/${name}`, "x".repeat(50_000)));
    if (error === ErrorCode.Ok) acknowledged.push(name);
    else expect(error).toBe(ErrorCode.ConnectionLoss);
  }
  expect(await server.child.exited).toBe(1);
  expect(server.log.at(-1).msg).toMatch(/space|full/i);
  expect(acknowledged.length).toBeGreaterThan(10);
  return acknowledged;
}

test.for([
  ["its log", {}],
  ["snapshots", { snapCount: 20 }],
])("a lone server whose disk fills with %s stops cleanly, and freeing space is enough", async ([, settings]) => {
  const server = (await createEnsemble({ standalone: true, settings })).server(1);
  const freeSpace = await useNearlyFullDisk(server);
  await server.start().serving();
  const acknowledged = await fillUp(server);

  freeSpace();
  await server.start().serving();

  const session = await Session.open(server);
  await session.call(requests.create("/after"));
  expect(await session.children("/")).toEqual(expect.arrayContaining([...acknowledged, "after"]));
});

test("when the leader's disk fills, the others go on, and it rejoins once space is freed", async () => {
  const ensemble = await createEnsemble();
  const victim = ensemble.server(3);
  const freeSpace = await useNearlyFullDisk(victim);
  await ensemble.start();
  // Of servers with equal logs, the one with the highest id is elected.
  for (let leader = await ensemble.leader(); leader !== victim; leader = await ensemble.leader())
    await leader.restart();
  const load = await Load.start((await ensemble.roles()).followers[0]);
  const acknowledged = await fillUp(victim);
  await load.progress();

  freeSpace();
  await victim.start().serving();

  load.expectUndisturbed();
  await load.expectKeptBy(ensemble.servers);
  expect(await (await Session.open(victim)).children("/")).toEqual(expect.arrayContaining(acknowledged));
  await expectSameTree(ensemble.servers);
});
