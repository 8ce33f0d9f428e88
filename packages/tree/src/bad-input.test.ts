import { deepStrictEqual, ok } from "node:assert";
import { ErrorCode, Op } from "@rookery/protocol";
import { InternalOp } from "@rookery/protocol/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DataTree } from "./index.ts";
import { chunksOf, Driver, dump, load, reload } from "./testing/driver.ts";
import {
  check,
  create,
  lookUp,
  multi,
  OPEN,
  remove,
  request,
  setAcl,
  setData,
  setWatches,
  withInt,
} from "./testing/requests.ts";

const WRITES = [
  create("/a/é", { data: "data", flags: 3, acl: [...OPEN, { perms: 1, scheme: "ip", id: "::1/64" }] }),
  create("/a/t", { flags: 6, ttlMs: 5, acl: [{ perms: 31, scheme: "auth", id: "" }] }),
  create("/zookeeper/quota/a/zookeeper_limits", { data: "countHardLimit=9" }),
  setData("/a", "data"),
  setAcl("/a/b", OPEN),
  remove("/a/b"),
  multi([create("/a/b/c"), setData("/a/b/c", "x"), remove("/a/b/c"), check("/a")]),
  request(Op.sync, (out) => out.string("/")),
  request(InternalOp.reconfigOutcome, (out) => out.int(0)),
];
const READS = [
  ...[Op.getData, Op.exists, Op.getChildren2, Op.getAcl, Op.getEphemerals].map((op) => lookUp(op, "/a", true)),
  ...[Op.addWatch, Op.removeWatches].map((op) => withInt(op, "/a", 1)),
  multi([lookUp(Op.getData, "/a"), lookUp(Op.getChildren, "/")], Op.multiRead),
  setWatches(0n, { data: ["/a"], exist: ["/x"], children: ["/gone"], persistent: ["/a"], recursive: ["/"] }),
];

const edits = fc.record({
  changes: fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 0x2f, 0x7f, 0xff))), {
    maxLength: 3,
  }),
  cut: fc.oneof(fc.constant(0), fc.constant(0), fc.nat(40)),
});

function damaged(bytes, { changes, cut }) {
  const copy = Buffer.from(bytes);
  for (const [at, value] of changes) copy[at % copy.length] = value;
  return copy.subarray(0, Math.max(copy.length - cut, 0));
}

function fixture(options = {}) {
  const driver = new Driver({}, DataTree.empty({ hashSeed: 1, ...options }));
  const client = driver.connect({ scheme: "digest", id: "ann:hash" });
  client.must(create("/a"), create("/a/b"), create("/zookeeper/quota/a"));
  return { driver, client, tree: driver.tree };
}

function expectSound({ tree, log }) {
  const replayed = DataTree.empty({ hashSeed: 3 });
  for (const batch of log) replayed.apply(batch);
  deepStrictEqual(dump(replayed), dump(tree));
  deepStrictEqual(dump(reload(tree)), dump(tree));
}

test("every cut-off write gets MarshallingError and changes nothing", () => {
  const { client, tree } = fixture();
  const before = [...tree.view.nodes()];
  const cut = WRITES.flatMap(({ op, body }) =>
    Array.from(body, (_, length) => ({ op, body: body.subarray(0, length) })),
  );
  expect(client.pipeline(cut).map(({ error }) => error)).toEqual(cut.map(() => ErrorCode.MarshallingError));
  expect([...tree.view.nodes()]).toEqual(before);
});

test("damaged requests get one reply each, and the same outcome on every server", () => {
  const requests = fc.array(fc.tuple(fc.constantFrom(...WRITES, ...READS), edits), { maxLength: 150, size: "max" });
  const property = fc.property(requests, (requests) => {
    const { driver, client, tree } = fixture();
    tree.observer = () => {};
    for (const [original, edit] of requests) {
      const sent = { op: original.op, body: damaged(original.body, edit) };
      ok(READS.includes(original) ? client.read(sent) : client.pipeline([sent]).length === 1);
    }
    expectSound(driver);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("damaged blocks take their zxids, with the same outcome on every server", () => {
  const source = fixture();
  source.client.pipeline([...WRITES, request(InternalOp.addIdentities, (out) => out.int(0x0a020a00))]);
  source.driver.system({
    resumeSession: { sessionId: source.client.sessionId, attachment: 5, replaces: source.client.id },
  });
  source.driver.system({ expireSession: { sessionId: source.client.sessionId, attachment: 5 } });
  const batches = source.driver.log.slice(1);
  const property = fc.property(fc.nat(batches.length - 1), edits, (target, edit) => {
    const driver = new Driver();
    for (const [index, { count, blocks }] of batches.entries()) {
      driver.applyBlock(count, index === target ? damaged(blocks[0], edit) : blocks[0]);
    }
    deepStrictEqual(driver.tree.zxid, source.tree.zxid);
    expectSound(driver);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a damaged snapshot is refused, or loads with its nodes and Stats intact", () => {
  const { client, tree } = fixture({ chunkBytes: 200 });
  client.pipeline(WRITES);
  const chunks = chunksOf(tree.snapshot());
  const stats = ({ view }) => new Map(Array.from(view.nodes(), ({ path, stat, acl }) => [path, { stat, acl }]));
  let refused = 0;
  const property = fc.property(fc.nat(chunks.length - 1), edits, (target, edit) => {
    let loaded: DataTree;
    try {
      loaded = load(tree.zxid, chunks.with(target, damaged(chunks[target], edit)));
    } catch {
      refused++;
      return;
    }
    deepStrictEqual(stats(loaded), stats(tree));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(refused).toBeGreaterThan(750);
  for (const index of chunks.keys()) {
    expect(() => load(tree.zxid, chunks.toSpliced(index, 1))).toThrow("the snapshot");
    expect(() => load(tree.zxid, chunks.toSpliced(index, 0, chunks[index]))).toThrow("the snapshot");
  }
  expect(() => load(tree.zxid + 1n, chunks)).toThrow("is of zxid");
});
