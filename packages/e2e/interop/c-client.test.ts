import { expect, onTestFinished, test } from "vitest";
import { Child, requests, Session, startEnsemble, waitForChildren } from "../src/index.ts";

test("the C client reads, writes, watches, and keeps its session when its server dies", async () => {
  const ensemble = await startEnsemble();
  const cli = new Child(["stdbuf", "-oL", "/usr/lib/zookeeper/bin/cli_mt", "-h", ensemble.connectString]);
  onTestFinished(() => cli.end());
  const send = (command, answer) => {
    cli.lines.length = 0;
    cli.stdin.write(`${command}\n`);
    return cli.waitForLine(answer);
  };
  const sessionId = (await cli.waitForLine(/Got a new session id/)).match(/0x[0-9a-f]+/)[0];

  await send("create /c", /name = \/c$/);
  await send("create2 +s /c/job-", /name = \/c\/job-0000000000$/);
  await send("create +e /c/me", /name = \/c\/me$/);
  await send("create /c", /rc = -110$/);
  await send("set /c hello", /version=1\b/);
  await send("get /c", /^hello$/);
  await send("ls /c", /^\tjob-0000000000$/);
  await send("adelete /c/job-0000000000", /rc = 0$/);
  await send("wexists /c/later", /Error -101/);

  const holds = await Promise.all(
    ensemble.servers.map(async (server) => (await server.word("cons")).includes(sessionId)),
  );
  await ensemble.servers[holds.indexOf(true)].kill();
  const other = await Session.open(await ensemble.leader());
  await other.call(requests.create("/c/later"));

  await cli.waitForLine(/Watcher CREATED_EVENT .* for path \/c\/later/);
  expect(`0x${(await other.get("/c/me")).stat.ephemeralOwner.toString(16)}`).toBe(sessionId);
  await send("quit", /Quitting/);
  await waitForChildren(other, "/c", 1);
  expect(await other.children("/c")).toEqual(["later"]);
});
