import { deepStrictEqual } from "node:assert";
import { ErrorCode, Op, WatchMode } from "@rookery/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DataTree } from "./index.ts";
import { Driver, dump, load } from "./testing/driver.ts";
import { MODEL_TTL_MS, Model } from "./testing/model.ts";
import { create, lookUp, OPEN, request, withInt } from "./testing/requests.ts";
import { DIGESTS, encode, SETUP, scenario } from "./testing/scenarios.ts";

/** Gives each action to the tree and to the model, and compares what their clients are told. */
class Pair {
  driver = new Driver({}, DataTree.empty({ hashSeed: 7, chunkBytes: 100 }));
  tree = this.driver.tree;
  model = new Model(this.tree.view.nodes());
  clients = DIGESTS.map((digest) => this.connect(digest));
  errors = new Set();

  constructor() {
    for (const path of SETUP) {
      this.act({ type: "write", user: 0, write: { type: "create", path, data: "", acl: OPEN, mode: 0 } });
    }
  }

  connect(digest) {
    const connection = this.driver.connect({ scheme: "digest", id: digest });
    const user = { sessionId: connection.sessionId, digest, watches: new Set(), events: [] };
    this.model.users.add(user);
    return { connection, user };
  }

  act(action) {
    const { model, driver } = this;
    const { connection, user } = this.clients[action.user ?? 0];
    model.zxid = this.tree.zxid + 1n;
    model.timeMs = driver.timeMs += action.type === "wait" ? MODEL_TTL_MS : 1;
    const ends = action.type === "close" || action.type === "expire";
    if (action.type === "write") {
      const { error } = connection.write(encode(action.write));
      deepStrictEqual([error], model.transact(user, [action.write]));
      this.errors.add(ErrorCode[error]);
    } else if (action.type === "multi") {
      deepStrictEqual(connection.multiErrors(...action.writes.map(encode)), model.transact(user, action.writes));
    } else if (action.type === "watch") {
      const { kind, path } = action;
      const op = { data: Op.exists, children: Op.getChildren }[kind];
      connection.read(op ? lookUp(op, path, true) : withInt(Op.addWatch, path, WatchMode[kind]));
      model.watch(user, kind, path);
    } else if (action.type === "reap") {
      driver.system({ reap: action.path });
      model.reap(action.path);
    } else if (ends) {
      if (action.type === "close") connection.must(request(Op.closeSession));
      else driver.system({ expireSession: { sessionId: user.sessionId, attachment: connection.id } });
      model.close(user);
    }
    for (const client of this.clients) {
      const [actual, expected] = [client.connection.events(), client.user.events.splice(0)];
      // A session's ephemerals go in no set order.
      deepStrictEqual(ends ? actual.sort() : actual, ends ? expected.sort() : expected);
    }
    if (ends) {
      this.tree.dropClient(connection);
      this.clients[action.user] = this.connect(user.digest);
    }
  }

  compareNodes() {
    const { model, tree } = this;
    const actual = new Map();
    for (const { stat, subtreeNodes, subtreeBytes, data, ...record } of tree.view.nodes()) {
      const { path } = record;
      const text = data?.toString() ?? null;
      const children = model.children(path).length;
      deepStrictEqual([stat.numChildren, stat.cversion], [children, 2 * record.childrenCreated - children]);
      deepStrictEqual(subtreeNodes, model.usage(path).count);
      if (path !== "/" && !path.startsWith("/zookeeper")) deepStrictEqual(subtreeBytes, model.usage(path).bytes);
      const limited = /^\/zookeeper\/quota(.*)\/zookeeper_stats$/.exec(path)?.[1];
      if (limited && model.nodes.has(path.replace(/stats$/, "limits"))) {
        const { count, bytes } = model.usage(limited);
        deepStrictEqual(text, `count=${count},bytes=${bytes}`);
      }
      actual.set(path, { ...record, data: limited ? model.nodes.get(path).data : text });
    }
    deepStrictEqual(actual, model.nodes);
    deepStrictEqual(tree.reapable(model.timeMs, 100).sort(), model.reapable().sort());
    const { acls, watches } = tree.view.statistics();
    deepStrictEqual(acls, new Set([...actual.values()].map(({ acl }) => JSON.stringify(acl))).size);
    deepStrictEqual(watches, this.clients.flatMap(({ user }) => [...user.watches]).length);
  }
}

test("agrees with a naive model on errors, Stats, events, reaping and quota usage", () => {
  const errors = new Set();
  const property = fc.property(scenario, (actions) => {
    const pair = new Pair();
    for (const action of actions) {
      pair.act(action);
      pair.compareNodes();
    }
    for (const error of pair.errors) errors.add(error);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
  const expected = "BadArguments BadVersion NoAuth NoChildrenForEphemerals NoNode NodeExists NotEmpty Ok QuotaExceeded";
  expect([...errors].sort().join(" ")).toBe(expected);
});

test("snapshots taken during writes are exact, and snapshot plus log equals the log alone", () => {
  const property = fc.property(scenario, fc.integer(), (actions, hashSeed) => {
    const pair = new Pair();
    const { tree, driver } = pair;
    const snapshots = [];
    for (const action of actions) {
      if (action.type === "snapshot") snapshots.push({ source: tree.snapshot(), chunks: [], expected: dump(tree) });
      pair.act(action);
      if (action.type === "watch") for (const { source, chunks } of snapshots) chunks.push(source.next());
    }
    for (const { source, chunks, expected } of snapshots) {
      while (chunks.at(-1) !== null) chunks.push(source.next());
      const loaded = load(source.zxid, chunks.filter(Boolean), { hashSeed });
      deepStrictEqual(dump(loaded), expected);
      for (const batch of driver.log) if (batch.first > source.zxid) loaded.apply(batch);
      deepStrictEqual(dump(loaded), dump(tree));
    }
    const replayed = DataTree.empty({ hashSeed });
    for (const batch of driver.log) replayed.apply(batch);
    deepStrictEqual(dump(replayed), dump(tree));
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test("a write's events come before its reply, and the client may read from writeApplied", () => {
  const client = new Driver().connect();
  client.read(lookUp(Op.exists, "/a", true));
  const seen = [];
  client.writeApplied = () => {
    const firstXid = client.output().view.getInt32(4);
    const created = client.replies()[0].body.string();
    seen.push([firstXid, created, client.read(lookUp(Op.getChildren, "/a")).body.int()]);
  };
  client.pipeline([create("/a"), create("/a/s-", { flags: 2 }), create("/a/s-", { flags: 2 })]);
  expect(seen).toEqual([
    [-1, "/a", 0],
    [1, "/a/s-0000000000", 1],
    [1, "/a/s-0000000001", 2],
  ]);
});
