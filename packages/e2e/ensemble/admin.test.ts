import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { adminUrl, SUPER, untilReady, WITH_ADMIN } from "../src/admin.ts";
import { ROOKERY, requests, run, Session, sharedEnsemble, waitFor } from "../src/index.ts";

const ensemble = await sharedEnsemble({ settings: WITH_ADMIN });

const command = async (server, name) => (await fetch(adminUrl(server, `/commands/${name}`))).json();
const rookery = (server, args, auth = SUPER) =>
  run([ROOKERY, ...args, "--admin", `${server.host}:${server.adminPort}`], { env: { ROOKERY_AUTH: auth } });

test("commands answer with ZooKeeper's JSON", async () => {
  await untilReady(ensemble.servers);
  const { leader, followers } = await ensemble.roles();
  const session = await Session.open(leader);

  expect(await command(leader, "ruok")).toEqual({ command: "ruok", error: null });
  expect(await command(leader, "mntr")).toMatchObject({ command: "monitor", server_state: "leader", znode_count: 5 });
  expect(await command(followers[0], "leader")).toMatchObject({ is_leader: false, leader_id: leader.id });
  expect(await command(followers[0], "zabstate")).toMatchObject({ voting: true, zabstate: "broadcast" });
  expect(await command(leader, "conf")).toMatchObject({ client_port: leader.port, max_client_cnxns: 0 });
  expect(await command(leader, "stat")).toMatchObject({ server_stats: { server_state: "leader" }, connections: [{}] });
  expect(Object.keys((await command(leader, "voting_view")).current_config)).toEqual(["1", "2", "3"]);
  const connections = await (await fetch(adminUrl(leader, "/commands/cons"))).text();
  expect(connections).toContain(`"session_id": ${BigInt.asIntN(64, session.granted.sessionId)},`);
  for (const name of (await command(leader, "")).commands) expect((await command(leader, name)).error).toBeNull();
  expect((await fetch(adminUrl(leader, "/commands/nothing"))).status).toBe(404);
  await session.close();
});

test("snapshots, backups and transfers need the super user, whatever the root's ACL grants", async () => {
  const leader = await ensemble.leader();
  for (const route of ["POST /admin/snapshot", "POST /admin/transfer-leadership", "GET /commands/snapshot"]) {
    const [method, path] = route.split(" ");
    const status = async (headers) => (await fetch(adminUrl(leader, path), { method, headers })).status;
    expect(await status({})).toBe(401);
    expect(await status({ authorization: "digest super:guess", "x-forwarded-for": "127.0.0.1" })).toBe(403);
    expect(await status({ authorization: `digest ${SUPER}`, "sec-fetch-site": "cross-site" })).toBe(403);
  }
  expect(await rookery(leader, ["snapshot"], "alice:secret")).toEqual({
    exit: 1,
    output: "rookery: These are not the super user's credentials.",
  });
});

test("rookery snapshot writes one", async () => {
  const server = ensemble.server(1);
  const snapshots = () => readdirSync(server.dataDir, { recursive: true }).filter((name) => /snap/.test(name));
  const before = snapshots();
  const { exit, output } = await rookery(server, ["snapshot"]);
  expect([exit, output]).toEqual([0, `Wrote a snapshot at zxid ${await server.srvr("Zxid")}.`]);
  expect(snapshots()).not.toEqual(before);
});

test("rookery transfer-leadership moves it to the server named, and clients carry on", async () => {
  const { leader, followers } = await ensemble.roles();
  const [target] = followers;
  const session = await Session.open(leader);
  const refusal = async (server, to) => {
    const options = { method: "POST", headers: { authorization: `digest ${SUPER}` } };
    return (await (await fetch(adminUrl(server, `/admin/transfer-leadership?to=${to}`), options)).json()).error;
  };
  expect(await refusal(target, target.id)).toContain(`Ask server ${leader.id}`);
  expect(await refusal(leader, 9)).toContain("server 9 is not a synced follower");

  const { output } = await rookery(leader, ["transfer-leadership", String(target.id)]);
  expect(output).toMatch(`Server ${target.id} leads epoch`);
  expect(await ensemble.leader()).toBe(target);
  await session.call(requests.create("/after"));
  await session.close();
});

test("without a quorum a server is live but not ready, and says why", async () => {
  const { leader, followers } = await ensemble.roles();
  await Promise.all(followers.map((server) => server.kill()));
  await waitFor("it looks for a leader", async () => (await command(leader, "zabstate")).zabstate === "election");

  const ready = await fetch(adminUrl(leader, "/ready"));
  expect(ready.status).toBe(503);
  expect(await ready.text()).toMatch(/^not ready: \w+/);
  expect((await fetch(adminUrl(leader, "/live"))).status).toBe(200);
  expect((await command(leader, "ruok")).error).toContain("not currently serving");
  expect(await (await fetch(adminUrl(leader, "/metrics"))).text()).toContain("\nrookery_ready 0\n");
});
