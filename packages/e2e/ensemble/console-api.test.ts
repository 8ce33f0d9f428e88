import { once } from "node:events";
import { get } from "node:http";
import { CreateMode, hex, Op, Permission } from "@rookery/protocol";
import { beforeAll, expect, test } from "vitest";
import { adminUrl, onlyFor, SUPER, setQuota, untilReady, WITH_ADMIN } from "../src/admin.ts";
import { digestOf, requests, Session, sharedEnsemble, waitFor } from "../src/index.ts";

const { create, setData, multi, auth, read } = requests;
const ALICE = "alice:secret";
const settings = { ...WITH_ADMIN, "audit.enable": true, "admin.allowedHosts": "zk.example", "jute.maxbuffer": 100_000 };
const server = (await sharedEnsemble({ standalone: true, settings })).server(1);

let alice: Session;
beforeAll(async () => {
  await untilReady([server]);
  alice = await Session.open(server);
  await alice.call(auth("digest", ALICE));
  await alice.call(multi([create("/vault", "", { acl: onlyFor(ALICE) }), create("/vault/open"), create("/public")]));
});

async function api(route, { as, body } = {}) {
  const [method, path] = route.split(" ");
  const headers = { "x-rookery-console": "1", ...(as && { authorization: `Basic ${btoa(as)}` }) };
  const response = await fetch(adminUrl(server, `/api/${path}`), { method, headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

const newNode = (acl = "parent") => ({ data: "", sequential: false, acl });

test("a visitor has no ip identity, for reads or for writes", async () => {
  await alice.call(create("/by-ip", "", { acl: [{ perms: Permission.all, scheme: "ip", id: "127.0.0.1" }] }));
  await alice.get("/by-ip");
  for (const view of ["node", "data", "children"]) {
    expect((await api(`GET ${view}?path=/by-ip`)).body.code).toBe("NoAuth");
  }
  expect((await api("PUT data?path=/by-ip", { body: { data: "", version: 0 } })).body.code).toBe("NoAuth");
  expect((await api("POST node?path=/by-ip/child", { body: newNode() })).body.code).toBe("NoAuth");
});

test("password hashes are shown only with ADMIN, and a listing says nothing of a child that cannot be read", async () => {
  const acl = [...onlyFor(ALICE), { perms: Permission.read, scheme: "world", id: "anyone" }];
  await alice.call(create("/shared", "", { acl }));
  expect((await api("GET node?path=/shared")).body.acl[0].id).toBe("alice:x");
  expect((await api("GET node?path=/shared", { as: ALICE })).body.acl[0].id).toBe(digestOf(ALICE));
  expect((await api("GET children?path=/&contains=vault")).body.children).toEqual([{ name: "vault", summary: null }]);
});

test("no statistic names a path that the visitor could not list", async () => {
  await alice.call(create("/vault/open/lock", "", { mode: CreateMode.ephemeral }));
  await alice.call(multi(Array.from({ length: 50 }, (_, index) => create(`/vault/open/${index}`))));
  await alice.get("/vault/open", true);
  await alice.send(read(Op.exists, "/vault/open/missing", true));
  await setQuota(alice, "/vault", "count=1000,bytes=-1");
  await waitFor("a busy path is noticed", async () => {
    await Promise.all(Array.from({ length: 200 }, () => alice.get("/vault/open")));
    return (await api("GET activity", { as: ALICE })).body.paths[0]?.path === "/vault/open";
  });

  for (const view of ["activity", "subtrees", "quotas", `session?id=${hex(alice.granted.sessionId)}`]) {
    expect(JSON.stringify(await api(`GET ${view}`, { as: ALICE })), view).toContain('"/vault');
    const anonymous = await api(`GET ${view}`);
    expect(anonymous.status).toBe(200);
    expect(JSON.stringify(anonymous), view).not.toContain('"/vault');
  }
  const metrics = await (await fetch(adminUrl(server, "/metrics"))).text();
  expect(metrics).toContain('rookery_quota_used_ratio{path="(hidden)"');
  expect(metrics).not.toContain("/vault");
});

test("quota metrics have a bounded number of series", async () => {
  const paths = Array.from({ length: 150 }, (_, index) => `/tenant${index}`);
  await Promise.all(paths.flatMap((path) => [alice.call(create(path)), setQuota(alice, path, "count=2,bytes=-1")]));
  const metrics = await (await fetch(adminUrl(server, "/metrics"))).text();
  expect(metrics.match(/^rookery_quota_used_ratio{/gm)).toHaveLength(100);
  expect(metrics.match(/^quota_count_usage_per_namespace{key=/gm)).toHaveLength(100);
});

test("a new node takes its parent's ACL unless told otherwise, and an edit leaves no session behind", async () => {
  expect((await api("POST node?path=/vault/new", { as: ALICE, body: newNode() })).body).toEqual({ path: "/vault/new" });
  await api("POST node?path=/public/mine", { as: "bob:pass", body: newNode("creator") });
  expect((await api("GET node?path=/vault/new", { as: SUPER })).body.acl).toEqual(onlyFor(ALICE));
  expect((await api("GET node?path=/public/mine", { as: SUPER })).body.acl).toEqual(onlyFor("bob:pass"));
  expect((await api("GET sessions")).body.matches).toBe(1);
});

test.each([
  ["PUT data?path=/public", { data: "", version: -1 }, 400],
  ["PUT data?path=/public", { data: "not base64!", version: 0 }, 400],
  ["PUT data?path=/public", undefined, 400],
  ["PUT data?path=/public", { data: "AAAA".repeat(40_000), version: 0 }, 413],
  ["PUT data?path=/public", { data: "AAAA".repeat(60_000), version: 0 }, 413],
  ["POST node?path=/public/..", newNode(), 400],
  ["DELETE node?path=/vault/open", { version: 0 }, 403],
  ["GET node?path=nonsense", undefined, 404],
  ["GET session?id=nonsense", undefined, 404],
])("bad input to %s gets a reason and changes nothing (%#)", async (route, body, status) => {
  expect(await api(route, { body })).toMatchObject({ status, body: { error: expect.stringMatching(/\w\.$/) } });
  expect((await alice.get("/public")).stat.version).toBe(0);
});

test("a user name longer than any client may have changes nothing", async () => {
  const { status } = await api("PUT data?path=/public", {
    as: `${"\xff".repeat(11_000)}:p`,
    body: { data: "", version: 0 },
  });
  expect(status).toBe(400);
  expect((await alice.get("/public")).stat.version).toBe(0);
});

test("only known host names are answered, and the page has a strict policy", async () => {
  const ask = async (host, path) =>
    (await once(get(adminUrl(server, path), { headers: { host } }), "response"))[0].resume();
  for (const path of ["/", "/api/overview", "/metrics", "/commands/stat"]) {
    expect((await ask("rebound.example", path)).statusCode).toBe(403);
  }
  for (const host of ["localhost:1", "[::1]:1", "ZK.example"]) expect((await ask(host, "/")).statusCode).toBe(200);
  expect((await ask("localhost", "/api/overview")).statusCode).toBe(403);
  expect((await ask("localhost", "/")).headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self';/,
  );
});

test("the audit log says who changed what, and holds no data and no hash", async () => {
  const session = hex(alice.granted.sessionId);
  await alice.call(create("/audited", "confidential", { acl: onlyFor(ALICE) }));
  await alice.send(setData("/audited", "confidential", 5));
  await api("DELETE node?path=/audited", { as: "bob:pass", body: { version: 0 } });

  const who = { session, user: "alice", ip: "127.0.0.1" };
  await server.logged({ ...who, operation: "create", znode: "/audited", acl: "digest:alice:cdrwa", result: "success" });
  await server.logged({ ...who, operation: "setData", znode: "/audited", result: "failure", error: "BadVersion" });
  await server.logged({ user: "bob", operation: "delete", znode: "/audited", result: "success" });
  await alice.close();
  await server.logged({ session, operation: "delete", znode: "/vault/open/lock" });
  expect(server.child.output).not.toContain("confidential");
  expect(server.child.output).not.toContain(digestOf(ALICE).slice(6));
});
