import { expect, inject, test } from "vitest";
import { Load, run } from "../src/index.ts";
import { docker, rolesOf } from "./docker.ts";
import { createNetwork, launch } from "./launch.ts";

test("with no settings it runs standalone, as process 1 and not as root, and stops cleanly", async () => {
  const { server } = await launch(1, (container) => container);
  expect(await server.serving()).toBe("standalone");
  await (await Load.start(server)).expectKeptBy([server]);
  const healthCheck = JSON.parse(await server.inspect("{{json .Config.Healthcheck.Test}}"));
  expect(await server.exec(...healthCheck.slice(1))).toEqual({ exit: 0, output: "Mode: standalone" });
  const { output } = await server.exec("node", "-p", "fs.readFileSync('/proc/1/status', 'utf8')");
  expect(output).toMatch(/^Name:\s+node/m);
  expect(output).toMatch(/^Uid:\s+1000\s/m);
  await docker("stop", server.name);
  expect(await server.inspect("{{.State.ExitCode}}")).toBe("0");
});

test("takes the ZooKeeper image's variables, with each server listing itself as 0.0.0.0", async () => {
  const network = await createNetwork();
  const launched = [1, 2, 3].map((id) =>
    launch(id, (container) =>
      container
        .withNetwork(network)
        .withNetworkAliases(`zoo${id}`)
        .withCommand(["zkServer.sh", "start-foreground"])
        .withEnvironment({
          ZOO_MY_ID: String(id),
          ZOO_SERVERS: [1, 2, 3].map((n) => `server.${n}=${n === id ? "0.0.0.0" : `zoo${n}`}:2888:3888;2181`).join(" "),
          ZOO_TICK_TIME: "500",
          // At this tick, the image's defaults would unseat a leader whose disk stalls for one second.
          ZOO_INIT_LIMIT: "40",
          ZOO_SYNC_LIMIT: "20",
          ZOO_4LW_COMMANDS_WHITELIST: "ruok, conf",
          ZOO_CFG_EXTRA: "maxSessionTimeout=45000 preAllocSize=1024",
          JVMFLAGS: "-Xmx1g -Djute.maxbuffer=2000000",
        }),
    ),
  );
  const servers = (await Promise.all(launched)).map(({ server }) => server);
  const { leader } = await rolesOf(servers);
  await (await Load.start(...servers)).expectKeptBy(servers);

  const shell = async (script) => leader.exec("sh", "-c", script);
  expect((await shell("echo conf | nc localhost 2181")).output).toMatch(/^tickTime=500$.*^maxSessionTimeout=45000$/ms);
  expect(await shell("echo ruok | nc -w 2 -q 1 localhost 2181")).toEqual({ exit: 0, output: "imok" });
  expect((await shell("nc -z localhost 2181")).exit).toBe(0);
  expect((await shell("nc -z localhost 2182")).exit).toBe(1);
  expect(await shell("./bin/zkServer.sh status")).toEqual({ exit: 0, output: "Mode: leader" });
  expect((await shell("zkCli.sh -server localhost:2181 ls /")).output).toContain("zookeeper");
});

test("a mounted /conf/zoo.cfg takes the place of the variables", async () => {
  const content = "dataDir=/data\r\nclientPort=2181\r\ntickTime=700\r\n4lw.commands.whitelist=conf\r\n";
  const { server } = await launch(1, (container) =>
    container
      .withEnvironment({ ZOO_TICK_TIME: "500" })
      .withCopyContentToContainer([{ content, target: "/conf/zoo.cfg" }]),
  );
  await server.serving();
  expect((await server.exec("sh", "-c", "echo conf | nc localhost 2181")).output).toMatch(/^tickTime=700$/m);
});

test("a bad variable stops it, and is named", async () => {
  expect(await run(["docker", "run", "--rm", "--env", "ZOO_TICK_TIME=2s", inject("image")])).toEqual({
    exit: 1,
    output: 'rookery: ZOO_TICK_TIME: tickTime: expected a whole number from 1 to 3600000, not "2s"',
  });
});
