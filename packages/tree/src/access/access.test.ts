import { ErrorCode, Op, Permission, readAcl } from "@rookery/protocol";
import { encoded, IdentityList, InternalOp } from "@rookery/protocol/internal";
import { expect, test } from "vitest";
import { Driver } from "../testing/driver.ts";
import { create, everyone, lookUp, request } from "../testing/requests.ts";
import { MAX_IDENTITIES, MAX_IDENTITY_BYTES, mergeIdentities } from "./identities.ts";

function identity(text) {
  const [scheme, ...rest] = text.split(":");
  return { scheme, id: rest.join(":") };
}

const grant = (text, perms = Permission.all) => ({ perms, ...identity(text) });
const addIdentities = (...texts) => ({
  op: InternalOp.addIdentities,
  body: encoded(IdentityList.encode({ identities: texts.map(identity) })),
});
const aclOf = (client, path) => client.read(lookUp(Op.getAcl, path)).body.vector(readAcl);
const ALL_SCHEMES = { extraAclSchemes: ["sasl", "x509"] };

test.each([
  ...["world:someone", "world:", "super:", "nonsense:a", "digest:ann", "digest:ann:", "digest:a:b:c"],
  ...["ip:host", "ip:1.2.3", "ip:1.2.3.256", "ip:1.2.3.4/33", "ip:1.2.3.4/", "ip:::1/129", "ip:1::2::3"],
  ...["sasl:a@b@c", "x509:no name", "auth:"],
])("%s is not a valid ACL", (text) => {
  const client = new Driver(ALL_SCHEMES).connect(identity("ip:10.0.0.1"), identity("super:"));
  expect(client.write(create("/a", { acl: [grant(text)] })).error).toBe(ErrorCode.InvalidAcl);
});

test.each([
  ["digest:ann:hash", "digest:ann:hash", "digest:ann:other"],
  ["digest:ann:hash", "super:", "sasl:ann:hash"],
  ["ip:10.1.2.3", "ip:10.1.2.3", "ip:10.1.2.4"],
  ["ip:010.1.0.0/17", "ip:10.1.127.255", "ip:10.1.128.0"],
  ["ip:10.0.0.0/8", "ip:::ffff:10.1.2.3", "ip:a00::"],
  ["ip:0.0.0.0/0", "ip:9.9.9.9", "ip:::1"],
  ["ip:::1", "ip:0:0:0:0:0:0:0:1", "ip:127.0.0.1"],
  ["ip:fe80::/10", "ip:fe80::1%eth0", "ip:fec0::1"],
  ["sasl:ann/host@REALM", "sasl:ann/host@REALM", "sasl:ann"],
  ["x509:CN=ann,O=x", "x509:CN=ann,O=x", "x509:CN=ann"],
])("%s lets in %s but not %s", (text, insider, outsider) => {
  const driver = new Driver(ALL_SCHEMES);
  driver.connect().must(create("/a", { acl: [grant(text)] }));
  const errors = [insider, outsider].map((who) => driver.connect(identity(who)).read(lookUp(Op.getData, "/a")).error);
  expect(errors).toEqual([ErrorCode.Ok, ErrorCode.NoAuth]);
});

test("a list that was valid is checked again under new rules", () => {
  const driver = new Driver(ALL_SCHEMES);
  const client = driver.connect();
  const acl = [grant("sasl:ann")];
  client.must(create("/a", { acl }));
  driver.openEpoch({ skipAcl: true });
  expect(client.write(create("/b", { acl })).error).toBe(ErrorCode.InvalidAcl);
  expect(client.read(lookUp(Op.getData, "/a")).error).toBe(ErrorCode.Ok);
});

test("auth stands for the identities held at that moment, and duplicates are dropped", () => {
  const client = new Driver().connect(identity("ip:10.0.0.1"), identity("digest:ann:hash"));
  const acl = [grant("auth:"), grant("world:anyone", 1), grant("auth:"), grant("world:anyone", 1)];
  const replies = client.pipeline([
    create("/a", { acl }),
    addIdentities("digest:bob:hash", "digest:ann:hash"),
    create("/b", { acl }),
  ]);
  expect([replies.length, client.writesApplied]).toEqual([2, 3]);
  expect(aclOf(client, "/a")).toEqual([grant("digest:ann:hash"), acl[1]]);
  expect(aclOf(client, "/b")).toEqual([grant("digest:ann:hash"), grant("digest:bob:hash"), acl[1]]);
  const whoAmI = client.read(request(Op.whoAmI)).body.vector((reader) => `${reader.string()}:${reader.string()}`);
  expect(whoAmI).toEqual(["ip:10.0.0.1", "digest:ann", "digest:bob"]);
});

test("exists needs READ, getACL needs READ or ADMIN, and only ADMIN shows password hashes", () => {
  const client = new Driver().connect();
  for (const perms of [0, Permission.read, Permission.admin]) {
    client.must(create(`/${perms}`, { acl: [grant("digest:ann:hash"), ...everyone(perms)] }));
  }
  for (const op of [Op.exists, Op.getAcl, Op.getChildren2, Op.getAllChildrenNumber]) {
    expect(client.read(lookUp(op, "/0")).error).toBe(ErrorCode.NoAuth);
  }
  expect([aclOf(client, "/1")[0].id, aclOf(client, "/16")[0].id]).toEqual(["ann:x", "ann:hash"]);
});

test("identities are capped in count and in bytes", () => {
  const client = new Driver().connect();
  client.pipeline(Array.from({ length: MAX_IDENTITIES + 1 }, (_, index) => addIdentities(`digest:${index}:hash`)));
  expect(client.identities).toHaveLength(MAX_IDENTITIES);
  expect(mergeIdentities([], [identity(`digest:${"a".repeat(MAX_IDENTITY_BYTES)}`)])).toBeNull();
});

test("what auth expands to is capped for a list and for a multi", () => {
  const client = new Driver().connect(identity(`digest:${"a".repeat(15_000)}:hash`));
  const repeated = (count) => ({ acl: Array.from({ length: count }, (_, perms) => grant("auth:", perms)), flags: 2 });
  expect([4, 5].map((count) => client.write(create("/", repeated(count))).error)).toEqual([0, ErrorCode.InvalidAcl]);
  expect(client.multiErrors(...Array(150).fill(create("/", repeated(4))))).toContain(ErrorCode.InvalidAcl);
});
