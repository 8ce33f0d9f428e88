import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { Child, freePort, LOOPBACK, outputOf, Session, startEnsemble, waitFor } from "../src/index.ts";

const BIN = join("/usr/lib/postgresql", readdirSync("/usr/lib/postgresql").sort().at(-1), "bin");
const LEADER_KEY = "/service/test/leader";

/** PostgreSQL refuses to run as root. */
async function unprivileged() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  const [uid, gid] = await Promise.all(["-u", "-g"].map((flag) => outputOf(["id", flag, "postgres"])));
  return { uid: Number(uid), gid: Number(gid) };
}

async function startPatroni(ensemble, name) {
  const [home, user] = [join(ensemble.directory, name), await unprivileged()];
  const [api, port] = [`${LOOPBACK}:${await freePort()}`, await freePort()];
  chmodSync(ensemble.directory, 0o755);
  mkdirSync(home);
  chownSync(home, user.uid, user.gid);
  const config = {
    scope: "test",
    name,
    restapi: { listen: api, connect_address: api },
    zookeeper: { hosts: ensemble.servers.map((server) => server.address) },
    watchdog: { mode: "off" },
    bootstrap: {
      dcs: { ttl: 12, loop_wait: 1, retry_timeout: 5 },
      initdb: ["no-sync", { auth: "trust" }, { locale: "C" }],
    },
    postgresql: {
      listen: `${LOOPBACK}:${port}`,
      connect_address: `${LOOPBACK}:${port}`,
      data_dir: join(home, "data"),
      bin_dir: BIN,
      pgpass: join(home, "pgpass"),
      authentication: { superuser: { username: "postgres" }, replication: { username: "replicator" } },
      parameters: { unix_socket_directories: home, fsync: "off", shared_buffers: "16MB" },
      basebackup: ["no-sync", { checkpoint: "fast" }],
    },
  };
  // JSON is YAML.
  writeFileSync(join(home, "patroni.yml"), JSON.stringify(config));
  const patroni = new Child(["patroni", "patroni.yml"], { cwd: home, env: { HOME: home }, ...user });

  // Patroni puts PostgreSQL in a session of its own, so it has to be ended apart.
  const crash = async () => {
    const pidFile = join(home, "data", "postmaster.pid");
    patroni.signal("SIGKILL");
    if (existsSync(pidFile)) process.kill(Number.parseInt(readFileSync(pidFile, "utf8"), 10), "SIGQUIT");
    await patroni.exited;
  };
  onTestFinished(crash);
  onTestFailed(() => console.error(`--- ${name}\n${patroni.lines.slice(-40).join("\n")}`));

  const status = async () => (await fetch(`http://${api}/patroni`)).json();
  return {
    patroni,
    crash,
    status,
    becomes: (role) =>
      waitFor(`${name} to be the ${role}`, async () => {
        const now = await status();
        return now.role === role && now.state === "running";
      }),
    sql: (query) =>
      outputOf([join(BIN, "psql"), "-XAtq", "-h", LOOPBACK, "-p", `${port}`, "-U", "postgres", "-c", query]),
  };
}

test("Patroni keeps its primary when Rookery's leader is killed, and fails over when the primary is", async () => {
  const ensemble = await startEnsemble();
  const first = await startPatroni(ensemble, "first");
  await first.becomes("master");
  await first.patroni.waitForLine(/the leader with the lock/);
  const second = await startPatroni(ensemble, "second");
  await second.becomes("replica");
  await first.sql("create table notes (note text); insert into notes values ('before')");
  const { leader, followers } = await ensemble.roles();
  const lock = await (await Session.open(followers[0])).get(LEADER_KEY);
  expect(lock.data).toBe("first");

  await leader.kill();

  const session = await Session.open(await ensemble.leader());
  const cycles = () => first.patroni.lines.filter((line) => line.includes("the leader with the lock")).length;
  const goal = cycles() + 3;
  await waitFor("the primary to confirm its lock", () => cycles() >= goal);
  expect((await session.get(LEADER_KEY)).stat.czxid).toBe(lock.stat.czxid);
  expect(first.patroni.output).not.toMatch(/demot/i);
  expect(await first.status()).toMatchObject({ role: "master", timeline: 1 });
  await first.sql("insert into notes values ('between')");
  await waitFor("the replica to have both rows", async () => (await second.sql("select count(*) from notes")) === "2");

  await first.crash();

  await second.becomes("master");
  expect((await (await session.sync()).get(LEADER_KEY)).data).toBe("second");
  await second.sql("insert into notes values ('after')");
  expect(await second.sql("select string_agg(note, ' ' order by note) from notes")).toBe("after before between");
});
