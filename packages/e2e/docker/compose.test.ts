// The tests share one ensemble, and each leaves it with three healthy voters.
import { GenericContainer, Wait } from "testcontainers";
import { afterAll, beforeAll, beforeEach, expect, inject, onTestFailed, onTestFinished, test } from "vitest";
import { Load, NodeClient } from "../src/index.ts";
import { ComposeProject } from "./compose.ts";
import { docker, rolesOf } from "./docker.ts";

const project = await ComposeProject.create();
const { voters, observer } = project;
const loads: Load[] = [];

beforeAll(() => project.up());
afterAll(() => project.remove());
beforeEach(() => {
  onTestFailed(async () => console.error((await Promise.all(voters.map((voter) => voter.logs()))).join("\n")));
});

async function startLoad(...servers) {
  const load = await Load.start(...servers);
  loads.push(load);
  return load;
}

/** Every write that any test so far had acknowledged. */
async function expectNothingLost(servers = voters) {
  for (const load of loads) load.stop();
  await rolesOf(servers);
  for (const load of loads) await load.expectKeptBy(servers);
}

test("publishes client ports on loopback, and no other port", async () => {
  for (const voter of voters) expect(await docker("port", voter.name)).toBe(`2181/tcp -> ${voter.address}`);
});

test("a write on any server is read on all, the observer included", async () => {
  await project.run("--profile", "observer", "up", "--detach");
  expect(await observer.serving()).toBe("observer");
  for (const server of [...voters, observer]) (await startLoad(server)).stop();
  await expectNothingLost([...voters, observer]);
  await project.run("rm", "--stop", "--force", "rookery4");
});

test.each([
  { fault: "killed", begin: "kill", end: "start" },
  { fault: "paused", begin: "pause", end: "unpause" },
  { fault: "stopped", begin: "stop", end: "start" },
])("writes go on while the leader is $fault, and it catches up", async ({ begin, end }) => {
  const { leader, others } = await rolesOf(voters);
  const load = await startLoad(...others);
  await docker(begin, leader.name);
  if (begin === "stop") expect(await leader.inspect("{{.State.ExitCode}}")).toBe("0");
  await rolesOf(others);
  await load.progress();
  await docker(end, leader.name);
  await leader.serving();
  await load.progress();
  await expectNothingLost();
});

test("a leader cut off the network is unhealthy while the others go on, and returns", async () => {
  const { leader, others } = await rolesOf(voters);
  const load = await startLoad(...others);
  await startLoad(leader);
  await docker("network", "disconnect", project.network, leader.name);
  await leader.withoutQuorum();
  await load.progress();
  await docker("network", "connect", "--alias", `rookery${leader.id}`, project.network, leader.name);
  await expectNothingLost();
});

test("a container that returns with a new address rejoins", async () => {
  const { leader, others } = await rolesOf(voters);
  const load = await startLoad(...others);
  const addressBefore = await leader.ip();
  await docker("kill", leader.name);
  // Docker hands out the lowest free address, so one of these takes the old one.
  for (let taken = ""; taken !== addressBefore; ) {
    const squatter = await new GenericContainer(inject("image"))
      .withNetworkMode(project.network)
      .withCommand(["node", "-e", "console.log('idle'); setInterval(() => {}, 1e6)"])
      .withWaitStrategy(Wait.forLogMessage("idle"))
      .start();
    onTestFinished(async () => void (await squatter.stop()));
    taken = squatter.getIpAddress(project.network);
  }
  await docker("start", leader.name);
  expect(await leader.ip()).not.toBe(addressBefore);
  await leader.serving();
  await load.progress();
  await expectNothingLost();
});

test("a server with empty volumes takes the others' data", async () => {
  const { leader, others } = await rolesOf(voters);
  const load = await startLoad(...others);
  await docker("rm", "--force", leader.name);
  await docker("volume", "rm", `${project.name}_data${leader.id}`, `${project.name}_datalog${leader.id}`);
  await project.start(leader);
  await leader.serving();
  await load.progress();
  await expectNothingLost();
});

test("a rolling restart under load loses nothing", async () => {
  const load = await startLoad(...voters);
  for (const voter of voters) {
    await docker("restart", voter.name);
    await voter.serving();
    await load.progress();
  }
  await expectNothingLost();
});

test("servers whose peers' names do not resolve yet wait, and join them as they appear", async () => {
  const [first, second, third] = voters;
  await project.down();
  await project.start(first);
  await first.withoutQuorum();
  await project.start(second);
  await rolesOf([first, second]);
  const load = await startLoad(first, second);
  await project.start(third);
  await third.serving();
  await load.progress();
  await expectNothingLost();
});

test("down and then up keeps the data", async () => {
  await (await NodeClient.connect(...voters)).create("/kept", "over down and up");
  await startLoad(...voters);
  await project.down();
  await project.up();
  await expectNothingLost();
  for (const voter of voters) expect(await (await NodeClient.connect(voter)).get("/kept")).toBe("over down and up");
});
