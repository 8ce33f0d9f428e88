import { ErrorCode, Op, Permission } from "@rookery/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Driver, reload } from "../testing/driver.ts";
import { create, everyone, lookUp, OPEN, remove, request, setAcl, setData } from "../testing/requests.ts";
import { PathTrie } from "./path-trie.ts";

const LIMITS = "/zookeeper/quota/app/zookeeper_limits";
const STATS = "/zookeeper/quota/app/zookeeper_stats";
const child = (data = "", flags = 2) => create("/app/", { data, flags });

function withQuota(limits, rules = {}) {
  const driver = new Driver(rules);
  const client = driver.connect();
  const exceeded = [];
  client.must(create("/app"), create("/zookeeper/quota/app"), create(LIMITS, { data: limits }), create(STATS));
  driver.tree.listener = { quotaExceeded: (...what) => exceeded.push(what.join(" ")), detached() {}, attached() {} };
  const errors = (...writes) => client.pipeline(writes).map(({ error }) => error);
  return { driver, client, exceeded, errors, stats: (tree = driver.tree) => tree.view.node(STATS).data.toString() };
}

test("PathTrie finds the longest prefix after any adds and deletes", () => {
  const path = fc.array(fc.constantFrom("a", "ab", "b"), { maxLength: 3 }).map((names) => `/${names.join("/")}`);
  const steps = fc.array(fc.tuple(fc.boolean(), path, path), { maxLength: 40, size: "max" });
  const property = fc.property(steps, (steps) => {
    const trie = new PathTrie();
    const held = new Set();
    for (const [adds, changed, asked] of steps) {
      for (const set of [trie, held]) set[adds ? "add" : "delete"](changed, changed);
      const prefixes = [...held].filter((top) => top === "/" || `${asked}/`.startsWith(`${top}/`));
      expect([trie.longestPrefix(asked), trie.isEmpty]).toEqual([prefixes.sort().at(-1), held.size === 0]);
    }
    expect(new Set(trie.values())).toEqual(held);
    trie.clear();
    expect(trie.isEmpty).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test("a hard limit is exact for pipelined writes and inside a multi", () => {
  const { client, errors, stats, exceeded } = withQuota("count=1,bytes=-1=;countHardLimit=3");
  expect(client.multiErrors(child(), child(), child())).toEqual([0, 0, ErrorCode.QuotaExceeded]);
  expect(stats()).toBe("count=1,bytes=0");
  expect(errors(child("a"), child("bc"), child())).toEqual([0, 0, ErrorCode.QuotaExceeded]);
  expect([stats(), exceeded]).toEqual(["count=3,bytes=3", ["/app count hard", "/app count hard"]]);
});

test("soft limits only report", () => {
  const { errors, exceeded } = withQuota("count=2,bytes=3");
  expect(errors(child("abcd"), child())).toEqual([0, 0]);
  expect(exceeded).toEqual(["/app bytes soft", "/app count soft"]);
});

test("over a limit, only writes of the same size or that end within it pass", () => {
  const { client, errors } = withQuota("");
  client.must(setData("/app", "12345"), setData(LIMITS, "byteHardLimit=2"));
  expect(errors(...["abcde", "abc", "ab"].map((data) => setData("/app", data)))).toEqual([
    0,
    ErrorCode.QuotaExceeded,
    0,
  ]);
});

test("without enforcement, usage is still kept", () => {
  const { errors, exceeded, stats } = withQuota("countHardLimit=1", { enforceQuota: false });
  expect([errors(child()), exceeded, stats()]).toEqual([[0], [], "count=2,bytes=0"]);
});

test("usage follows expiry and reload silently, and cannot be overwritten", () => {
  const { driver, client, stats } = withQuota("");
  const holder = driver.connect();
  client.must(setData(STATS, "count=99,bytes=99"));
  expect(stats()).toBe("count=1,bytes=0");
  client.read(lookUp(Op.getData, STATS, true));
  holder.must(child("abc", 3));
  expect(stats(reload(driver.tree))).toBe("count=2,bytes=3");
  driver.system({ expireSession: { sessionId: holder.sessionId, attachment: holder.id } });
  expect([stats(), driver.tree.view.node(STATS).version, client.events()]).toEqual(["count=1,bytes=0", 1, []]);
  client.must(remove("/app"));
  expect(stats()).toBe("count=0,bytes=0");
});

test("a session that owns a quota leaves the same usage behind, whichever of its nodes goes first", () => {
  const ephemerals = [create(LIMITS, { flags: 1 }), child("abc", 3)];
  for (const writes of [ephemerals, ephemerals.toReversed()]) {
    const { client, stats } = withQuota("");
    client.must(remove(LIMITS), ...writes, request(Op.closeSession));
    expect(stats()).toBe("count=1,bytes=0");
  }
});

test("changing a quota needs ADMIN on its path, or on the nearest ancestor that exists", () => {
  const { client, errors } = withQuota("");
  client.must(setAcl("/app", everyone(Permission.all & ~Permission.admin)), create("/zookeeper/quota/app/new"));
  const below = create("/zookeeper/quota/app/new/zookeeper_limits");
  const edits = [setData(LIMITS, ""), remove(LIMITS), setAcl(LIMITS, OPEN), remove(STATS), below];
  expect(errors(...edits)).toEqual(edits.map(() => ErrorCode.NoAuth));
  expect(errors(create("/app/new"), below)).toEqual([0, 0]);
});

test("the root and /zookeeper take no quota", () => {
  const driver = new Driver();
  const limits = (top) => create(`/zookeeper/quota${top}/zookeeper_limits`, { data: "countHardLimit=0" });
  driver.connect().must(create("/zookeeper/quota/zookeeper"), limits(""), limits("/zookeeper"), create("/zookeeper/a"));
  expect(driver.tree.view.quotas()).toEqual([]);
});
