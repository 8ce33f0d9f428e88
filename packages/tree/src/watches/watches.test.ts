import { ErrorCode, Op, Permission, WatchMode, WatchType } from "@rookery/protocol";
import { describe, expect, test } from "vitest";
import { Driver, reload } from "../testing/driver.ts";
import { create, everyone, lookUp, multi, remove, request, setData, setWatches, withInt } from "../testing/requests.ts";

const SECRET = { acl: everyone(Permission.all & ~Permission.read) };

function fixture(...writes) {
  const driver = new Driver();
  const [writer, watcher] = [driver.connect(), driver.connect()];
  writer.must(create("/a"), create("/b"), ...writes);
  return { driver, tree: driver.tree, writer, watcher, seen: driver.tree.zxid };
}

test("each type of removeWatches takes only its own watches", () => {
  const { tree, watcher } = fixture();
  const errorOf = (op, type) => watcher.read(withInt(op, "/a", type)).error;
  for (const op of [Op.getData, Op.exists, Op.getChildren]) watcher.read(lookUp(op, "/a", true));
  for (const mode of [WatchMode.persistent, WatchMode.recursive]) errorOf(Op.addWatch, mode);
  for (const [index, type] of [WatchType.data, WatchType.children, WatchType.recursive, WatchType.any].entries()) {
    expect(tree.view.statistics().watches).toBe(4 - index);
    const errors = [Op.checkWatches, Op.removeWatches, Op.checkWatches, Op.removeWatches].map((op) =>
      errorOf(op, type),
    );
    expect(errors).toEqual([0, 0, ErrorCode.NoWatcher, ErrorCode.NoWatcher]);
  }
  expect([errorOf(Op.checkWatches, 6), errorOf(Op.addWatch, 2)]).toEqual(Array(2).fill(ErrorCode.MarshallingError));
});

test("a dropped client's watches go, even while they are being listed", () => {
  const { tree, writer, watcher } = fixture();
  for (let index = 0; index < 2000; index++) watcher.read(lookUp(Op.exists, `/${index}`, true));
  writer.read(lookUp(Op.getChildren, "/a", true));
  expect(tree.view.statistics()).toMatchObject({
    watches: 2001,
    childWatches: 1,
    watchedPaths: 2000,
    watchingConnections: 2,
  });
  const [listed] = tree.view.watchers();
  const watches = listed.watches();
  expect([listed.count, watches.next().value]).toEqual([2000, { path: "/0", kind: "data" }]);
  tree.dropClient(watcher);
  writer.must(create("/5"));
  expect([[...watches], watcher.events()]).toEqual([[], []]);
  expect([...tree.view.watchedPaths()]).toEqual([{ path: "/a", kind: "children", clients: [writer] }]);
});

describe("after a reconnect", () => {
  test("one-shot watches fire for changes in the gap, and the rest are set", () => {
    const { writer, watcher, seen } = fixture(create("/gone"));
    writer.must(setData("/a", ""), create("/b/new"), remove("/gone"));
    const paths = ["/a", "/b", "/gone"];
    watcher.read(setWatches(seen, { data: paths, exist: ["/b/new", "/later"], children: paths }));
    const missed = ["dataChanged /a", "deleted /gone", "created /b/new", "childrenChanged /b", "deleted /gone"];
    expect(watcher.timedEvents()).toEqual(missed.map((text) => ({ zxid: -1n, text })));
    writer.must(setData("/a", ""), setData("/b", ""), create("/later"), create("/a/new"), remove("/b/new"));
    expect(watcher.events()).toEqual(["dataChanged /b", "created /later", "childrenChanged /a"]);
  });

  test("persistent watches hear just what they would have heard had they stayed", () => {
    const { driver, writer, watcher, seen } = fixture(setData("/a", "before"));
    const lists = { persistent: ["/a", "/b"], recursive: ["/a"] };
    const stayed = driver.connect();
    stayed.read(setWatches(driver.tree.zxid, lists));
    writer.must(create("/a/x"), multi([setData("/a/x", "1"), setData("/a/x", "2")]), remove("/a/x"), create("/ab"));
    writer.must(multi([create("/a/undone"), remove("/missing")]), create("/b/y"), setData("/b/y", ""));
    const heard = stayed.timedEvents();
    for (let repeat = 0; repeat < 2; repeat++) watcher.read(setWatches(seen, lists));
    expect(heard).toHaveLength(7);
    expect(watcher.timedEvents()).toEqual(heard);
  });

  test("a one-shot watch beside a persistent one does not double its event", () => {
    const { writer, watcher, seen } = fixture();
    writer.must(setData("/a", ""));
    watcher.read(setWatches(seen, { data: ["/a"], children: ["/a"], recursive: ["/"] }));
    writer.must(create("/a/x"));
    expect(watcher.events()).toEqual(["dataChanged /a", "created /a/x", "childrenChanged /a"]);
  });

  test("nothing is told of nodes that the client may not read, or could not when they were deleted", () => {
    const { writer, watcher, seen } = fixture(create("/a/old", SECRET), create("/a/gone", SECRET));
    writer.must(setData("/a/old", ""), create("/a/old/x", SECRET), remove("/a/gone"), create("/a/open"));
    const paths = ["/a/old", "/a/gone"];
    watcher.read(setWatches(seen, { data: paths, exist: ["/a/old/x"], children: paths, recursive: ["/a"] }));
    expect(watcher.events()).toEqual(["created /a/open"]);
  });

  test("past the history, the watched node's own last changes and the recent ones are told", () => {
    const noise = `/${"n".repeat(100_000)}`;
    const { tree, writer, watcher, seen } = fixture(create(noise));
    writer.must(setData("/a", "1"), create("/a/forgotten"), setData("/a", "2"));
    for (let index = 0; index < 45; index++) writer.must(setData(noise, ""));
    writer.must(create("/a/recent"), create("/b/recent"));
    for (let index = 0; index < 12; index++) writer.must(setData(noise, ""));
    expect(tree.historyHorizon).toBeGreaterThan(seen + 3n);
    watcher.read(setWatches(seen, { recursive: ["/a"] }));
    expect(watcher.events()).toEqual(["dataChanged /a", "created /a/recent"]);
  });

  test("everything after the horizon is replayed once the history has gone round", () => {
    const path = (index) => `/a/${String(index).padStart(1000, "0")}`;
    const { tree, writer, watcher, seen } = fixture();
    writer.must(...Array.from({ length: 6000 }, (_, index) => create(path(index))));
    const forgotten = Number(tree.historyHorizon - seen);
    watcher.read(setWatches(tree.historyHorizon, { recursive: ["/a"] }));
    expect(forgotten).toBeGreaterThan(1000);
    expect(watcher.events().join()).toBe(
      Array.from({ length: 6000 - forgotten }, (_, index) => `created ${path(forgotten + index)}`).join(),
    );
  });

  test("to a server that loaded a snapshot, the history starts there", () => {
    const { tree, writer, seen } = fixture();
    writer.must(create("/c"), create("/c/x"), setData("/c", ""));
    const watcher = new Driver({}, reload(tree)).connect();
    watcher.read(setWatches(seen, { persistent: ["/a", "/c"] }));
    expect(watcher.events()).toEqual(["created /c", "childrenChanged /c", "dataChanged /c"]);
  });

  test("a null list is malformed, and sets nothing", () => {
    const { tree, watcher } = fixture();
    const body = (out) => out.long(0n).int(0).int(1).string("/later").int(-1);
    expect(watcher.read(request(Op.setWatches, body)).error).toBe(ErrorCode.MarshallingError);
    expect(tree.view.statistics().watches).toBe(0);
  });
});

test("a recursive watch on a readable parent tells nothing of descendants that the client may not read", () => {
  const { writer, watcher } = fixture();
  watcher.read(withInt(Op.addWatch, "/a", WatchMode.recursive));
  writer.must(create("/a/secret", SECRET), setData("/a/secret", ""), remove("/a/secret"), create("/a/open"));
  expect(watcher.events()).toEqual(["created /a/open"]);
});
