import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CreateMode, ErrorCode, hex } from "@rookery/protocol";
import { expect, test } from "vitest";
import { SUPER, WITH_ADMIN } from "../src/admin.ts";
import { createEnsemble, Load, outputOf, ROOKERY, requests, run, Session, startEnsemble } from "../src/index.ts";
import { attempt, follow } from "../src/manual.ts";

const { auth, create, remove, setData } = requests;
const REJOIN = "rookery rejoin zoo.cfg";
const TRUNCATE = 'rookery truncate zoo.cfg --to-zxid "$ZXID"';
const RESTORE = "rookery restore zoo.cfg --from rookery.backup";
const VERIFY = "rookery inspect zoo.cfg --verify";
const lock = create("/lock", "", { mode: CreateMode.ephemeral });

test("truncate undoes a deletion for good, and a lock that changed hands since has one holder", async () => {
  const ensemble = await startEnsemble();
  const [seed, second, third] = ensemble.servers;
  const [first, next] = [await Session.open(seed), await Session.open(seed)];
  await first.call(auth("digest", "deploy:secret"));
  // Sent together, so that the point to go back to lies inside a batch.
  const steps = [
    lock,
    create("/app"),
    create("/app/config", "v1"),
    setData("/app/config", "v2"),
    remove("/app/config"),
  ];
  await Promise.all([...steps, remove("/app"), remove("/lock")].map((step) => first.call(step)));
  const { zxid: lastZxidSeen } = await next.send(lock);

  const deletions = (await follow(seed, "rookery inspect zoo.cfg --path /app --op delete")).split("\n");
  const who = `session=${hex(first.granted.sessionId)} by=ip:127.0.0.1,digest:deploy result=Ok`;
  expect(deletions.map((line) => line.split(" ").slice(2).join(" "))).toEqual([
    `delete /app/config ${who}`,
    `delete /app ${who}`,
  ]);
  const ZXID = hex(BigInt(deletions[0].split(" ")[0]) - 1n);
  expect(await attempt(seed, TRUNCATE, { ZXID })).toMatchObject({ exit: 1, output: expect.stringMatching(/in use/) });

  await ensemble.kill();
  await Promise.all([follow(seed, TRUNCATE, { ZXID }), follow(second, REJOIN)]);
  third.start();
  await ensemble.start([seed, second]);
  expect([await third.child.exited, third.child.output]).toEqual([1, expect.stringMatching(/belongs to ensemble/)]);
  await follow(third, REJOIN);
  await third.start().serving();

  for (const holder of [first, next]) await expect(Session.open(seed, holder.granted)).rejects.toThrow(/expired/);
  const later = await Session.open(third, { lastZxidSeen });
  expect([(await later.get("/app/config")).data, await later.errorOf(lock)]).toEqual(["v2", ErrorCode.Ok]);
});

test("a backup of a server under load, from its files or its admin port, seeds a new ensemble", async () => {
  const source = (await startEnsemble({ standalone: true, settings: { ...WITH_ADMIN, snapCount: 50 } })).server(1);
  const [target, spare] = await Promise.all(
    [1, 2].map(async () => (await createEnsemble({ standalone: true })).server(1)),
  );
  const session = await Session.open(source);
  await Promise.all([session.call(lock), session.call(create("/kept", "value"))]);
  const load = await Load.start(source);

  const remote = 'rookery backup --admin "$ADMIN_ADDRESS" --to rookery.backup';
  const ADMIN_ADDRESS = `${source.host}:${source.adminPort}`;
  const [refused] = await Promise.all([
    attempt(spare, remote, { ADMIN_ADDRESS, ROOKERY_AUTH: "super:wrong" }),
    follow(target, remote, { ADMIN_ADDRESS, ROOKERY_AUTH: SUPER }),
    follow(source, "rookery backup zoo.cfg --to rookery.backup"),
  ]);
  load.stop();
  load.expectUndisturbed();
  const backup = join(source.directory, "rookery.backup");
  expect([refused.exit, existsSync(join(spare.directory, "rookery.backup")), statSync(backup).mode & 0o777]).toEqual([
    1,
    false,
    0o600,
  ]);

  const { zxid: lastZxidSeen } = await session.send(create("/later"));
  await source.kill();
  writeFileSync(join(spare.directory, "rookery.backup"), readFileSync(backup).subarray(0, -30));
  const [cut] = await Promise.all([attempt(spare, RESTORE), follow(source, RESTORE), follow(target, RESTORE)]);
  expect([cut.output, readdirSync(spare.dataDir)]).toEqual([
    expect.stringMatching(/backup is damaged at offset \d+/),
    ["myid"],
  ]);
  for (const server of [source.start(), target.start()]) {
    await server.serving();
    const reader = await Session.open(server, { lastZxidSeen });
    expect(await reader.children("/")).toEqual(["kept", expect.stringMatching(/^load-/), "zookeeper"]);
  }
});

test("recover makes the one survivor the seed of a working ensemble, after saying what may be lost", async () => {
  const ensemble = await startEnsemble();
  const [survivor, ...lost] = ensemble.servers;
  const session = await Session.open(survivor);
  await Promise.all([session.call(lock), session.call(create("/kept"))]);
  await survivor.stop();
  await ensemble.kill();
  for (const server of lost) server.wipe();

  lost[0].configure({ "server.2": lost[0].memberSpec("observer") });
  const [declined, onObserver] = await Promise.all([
    attempt(survivor, "rookery recover zoo.cfg", {}, "no"),
    attempt(lost[0], "rookery recover zoo.cfg"),
  ]);
  lost[0].configure({ "server.2": lost[0].memberSpec() });
  expect(onObserver.output).toMatch(/an observer cannot seed/);
  expect([declined.exit, existsSync(join(survivor.dataDir, "set-aside"))]).toEqual([1, false]);
  expect(await follow(survivor, "rookery recover zoo.cfg")).toMatch(/Any write after 0x\w+ is lost/);
  await ensemble.start();
  expect(await (await Session.open(lost[0])).children("/")).toEqual(["kept", "zookeeper"]);
});

test("a damaged log is named by inspect, and does not prevent going back to a time before it", async () => {
  const server = (await startEnsemble({ standalone: true })).server(1);
  const session = await Session.open(server);
  await session.call(create("/early", "line\n\u001b[31m"));
  const { mtime } = (await session.get("/early")).stat;
  await expect.poll(Date.now).toBeGreaterThan(mtime);
  for (const path of ["/late", "/damaged", "/last"]) await session.call(create(path));
  await server.stop();

  const log = join(server.dataDir, "rookery/log.0000000001");
  const [verified, changes, requested] = await Promise.all([
    follow(server, VERIFY),
    outputOf([
      ROOKERY,
      "inspect",
      server.dataDir,
      "--until",
      new Date(mtime).toJSON(),
      "--op",
      "create",
      "--data",
      "--json",
    ]),
    outputOf([ROOKERY, "inspect", log, "--path", "/late"]),
  ]);
  expect(verified).toMatch(/^state 0x\w+ currentEpoch=1 nodes=8 verified=ok$/m);
  expect(JSON.parse(changes)).toMatchObject({ path: "/early", data: "line\n\u001b[31m", result: "Ok" });
  expect(requested).toMatch(/^0x\w+ \S+ create \/late$/);

  writeFileSync(log, readFileSync(log, "latin1").replace("/damaged", "/DAMAGED"), "latin1");
  const truncate = 'rookery truncate zoo.cfg --to-time "$TIME"';
  const [damaged, zoneless, foreign] = await Promise.all([
    attempt(server, VERIFY),
    attempt(server, truncate, { TIME: "2030-01-31 12:00" }),
    run([ROOKERY, "inspect", join(server.dataDir, "myid")]),
  ]);
  expect(damaged).toMatchObject({ exit: 1, output: expect.stringContaining(`${log} is damaged at offset`) });
  expect(zoneless).toMatchObject({ exit: 2, output: expect.stringContaining("not a time with a zone") });
  expect(foreign).toMatchObject({ exit: 1, output: expect.stringContaining("does not start as a snapshot or log") });
  await follow(server, truncate, { TIME: new Date(mtime).toJSON() });
  await server.start().serving();
  expect(await (await Session.open(server)).children("/")).toEqual(["early", "zookeeper"]);
});

test("inspect waits for its reader instead of keeping its output in memory, and ends quietly without one", async () => {
  const server = (await startEnsemble({ standalone: true })).server(1);
  const session = await Session.open(server);
  for (let index = 0; index < 60; index++) await session.call(create(`/n${index}`, "x".repeat(900_000)));
  await server.stop();
  const pipedTo = (reader) =>
    outputOf(["sh", "-c", `"$0" inspect zoo.cfg --nodes --data --json | ${reader}`, ROOKERY], {
      cwd: server.directory,
      env: { NODE_OPTIONS: "--max-old-space-size=40" },
    });
  expect(await pipedTo("grep -c xxx")).toMatch(/^60$/m);
  const first = await pipedTo("head -c 11");
  expect(first).toContain(`{"path":"/"`);
  expect(first).not.toContain("EPIPE");
});
