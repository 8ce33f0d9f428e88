import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { Child, java, requests, Session, startEnsemble } from "../src/index.ts";

const PROGRAM = fileURLToPath(new URL("CuratorRecipes.java", import.meta.url));

test("Curator's lock, leader latch and cache work, and do not notice the leader being killed", async () => {
  const ensemble = await startEnsemble();
  const { leader, followers } = await ensemble.roles();
  const session = await Session.open(followers[0]);
  await session.call(requests.create("/counter", "0"));
  await session.call(requests.create("/cache", "root"));
  const curator = new Child(java([PROGRAM, ...followers.map((server) => server.address)], ["curator-recipes"]));
  onTestFinished(() => curator.end());
  const printed = (topic) => curator.lines.filter((line) => line.startsWith(`${topic} `));
  const count = async () => Number((await (await session.sync()).get("/counter")).data);
  const moreTurns = async () => {
    const goal = (await count()) + 30;
    await curator.waitFor("the lock to go round", async () => (await count()) >= goal);
  };

  await curator.waitForLine(/^cache NODE_CREATED \/cache root$/);
  await session.call(requests.create("/cache/key", "one"));
  await curator.waitForLine(/^cache NODE_CREATED \/cache\/key one$/);
  await moreTurns();

  await leader.kill();

  await moreTurns();
  await session.call(requests.setData("/cache/key", "two"));
  await curator.waitForLine(/^cache NODE_CHANGED \/cache\/key two$/);
  await session.call(requests.remove("/cache/key"));
  await curator.waitForLine(/^cache NODE_DELETED \/cache\/key two$/);
  expect(printed("cache")).toHaveLength(4);

  curator.stdin.write("stop contending\n");
  expect(await curator.waitForLine(/^lock turns/)).toBe(`lock turns ${await count()}`);
  expect(printed("latch")).toEqual(["latch first leads"]);
  expect(printed("connection")).toEqual([]);

  curator.stdin.write("close the first client\n");
  await curator.waitForLine(/^latch second leads$/);
});
