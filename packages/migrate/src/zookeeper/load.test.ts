import { readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ErrorCode, JuteWriter, Op } from "@rookery/protocol";
import { StorageError } from "@rookery/storage";
import fc from "fast-check";
import { compress } from "snappyjs";
import { expect, test } from "vitest";
import { QUIET, scratchServer } from "../testing/scratch.ts";
import { nodesOf, put, SESSION, ZooKeeperModel } from "../testing/zookeeper-model.ts";
import { listZooKeeperFiles } from "./directory.ts";
import { OPEN_ACL } from "./format.ts";
import { loadZooKeeper } from "./load.ts";

const privateTo = (user) => [{ perms: 31, scheme: "digest", id: `${user}:hash` }];

function server() {
  const { settings } = scratchServer();
  const load = async (trustEmptySnapshot = false) =>
    loadZooKeeper(await listZooKeeperFiles(settings), { trustEmptySnapshot, progress: QUIET });
  const model = new ZooKeeperModel(settings.dataDir);
  return { model: model.create("/a", "one").create("/a/b").setData("/a", "two").create("/c"), load, settings };
}

function flip(path, offset) {
  const bytes = readFileSync(path);
  bytes[offset % bytes.length] ^= 0x04;
  put(path, bytes);
}

test("a fuzzy snapshot plus the log equals the log alone, field by field", async () => {
  const { load, settings } = server();
  const path = fc.constantFrom("/a", "/a/b", "/a/b/c", "/a/d", "/e");
  const action = fc.tuple(fc.constantFrom("create", "create", "delete", "setData", "setAcl"), path, fc.boolean());
  const drifts = fc.array(fc.nat(6), { minLength: 9 });
  const property = fc.asyncProperty(
    fc.array(action, { minLength: 40, maxLength: 80 }),
    fc.nat(),
    drifts,
    async (actions, start, drift) => {
      rmSync(join(settings.dataDir, "version-2"), { recursive: true, force: true });
      const model = new ZooKeeperModel(settings.dataDir);
      actions.forEach(([op, path, flag], index) => {
        if (op === "create") model.create(path, `v${index}`, flag ? privateTo(index) : OPEN_ACL, index % 7 === 0);
        else model[op](path, op === "setAcl" ? privateTo(index) : `v${index}`);
      });
      model.writeLog();
      model.writeSnapshot(start % model.states.length, () => drift.pop() ?? 0);
      expect(nodesOf((await load()).tree)).toEqual(model.nodes);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

test("a node whose ACL is in neither the snapshot nor the log is never opened up", async () => {
  const { model, load } = server();
  model.create("/secret", "", privateTo("ann")).writeSnapshot(5, () => 1);
  await expect(load()).rejects.toThrow(/holds the ACL of \/secret/);
});

test("a failed multi changes nothing, and a session's close takes its ephemerals", async () => {
  const { model, load } = server();
  const part = (out, type, body) => out.int(type).buffer(body.written());
  model.create("/lock", "", OPEN_ACL, true).writeSnapshot(0);
  model.log(Op.multi, (out) => {
    part(out.int(2), Op.delete, new JuteWriter().string("/c"));
    part(out, Op.error, new JuteWriter().int(ErrorCode.NoNode));
  });
  model.writeLog();
  expect((await load()).tree.view.node("/lock")?.owner).toBe(SESSION);
  model.log(Op.closeSession, () => {}).writeLog();
  const { view } = (await load()).tree;
  expect([view.node("/c")?.path, view.node("/lock"), view.node("/")?.pzxid]).toEqual(["/c", undefined, 8n]);
});

test.each([
  [".gz", gzipSync],
  [
    ".snappy",
    (bytes) =>
      new JuteWriter()
        .raw(Buffer.from("\x82SNAPPY\0", "latin1"))
        .int(1)
        .int(1)
        .buffer(compress(bytes.subarray(0, 99)))
        .buffer(compress(bytes.subarray(99)))
        .written(),
  ],
])("a %s snapshot loads, and a cut one is named", async (extension, pack) => {
  const { model, load } = server();
  const plain = model.create("/large", "x".repeat(3e6)).writeSnapshot(6);
  const path = put(plain + extension, pack(readFileSync(plain)));
  rmSync(plain);
  expect((await load()).tree.view.node("/large")?.data?.length).toBe(3e6);
  truncateSync(path, 200);
  await expect(load()).rejects.toThrow(`${path} is damaged at offset`);
});

test("a broken snapshot is passed over only if an older one and the log reach as far", async () => {
  const { model, load } = server();
  model.writeSnapshot(2);
  const broken = model.writeSnapshot(5);
  flip(broken, 200);
  model.writeLog(3, 4);
  await expect(load()).rejects.toThrow(`${broken} is damaged`);
  model.writeLog(5);
  expect(nodesOf((await load()).tree)).toEqual(model.nodes);
});

test("a gap between logs is refused", async () => {
  const { model, load } = server();
  model.writeSnapshot(0);
  model.writeLog(1, 2);
  model.writeLog(4);
  await expect(load()).rejects.toThrow(/log\.4 is damaged at offset 16: .* between 0x2 and 0x4 are missing/);
});

test("logs with no snapshot load only under snapshot.trust.empty, and only from the first transaction", async () => {
  const { model, load } = server();
  const whole = model.writeLog();
  await expect(load()).rejects.toThrow(/snapshot.trust.empty/);
  expect(nodesOf((await load(true)).tree)).toEqual(model.nodes);
  rmSync(whole);
  model.writeLog(3);
  await expect(load(true)).rejects.toThrow(/are missing/);
});

test("a cut-off last entry, and a log with half a header, end the history", async () => {
  const { model, load } = server();
  model.writeSnapshot(0);
  const log = model.writeLog();
  truncateSync(log, readFileSync(log).length - 110);
  truncateSync(model.writeLog(5), 7);
  expect(nodesOf((await load()).tree)).toEqual(model.states[4]);
});

test("a tree that differs from ZooKeeper's digest is noticed", async () => {
  const { model, load } = server();
  model.log(Op.createSession, (out) => out.int(1000).int(2).long(123n)).writeLog();
  expect((await load(true)).digest).toBe("differs");
});

test("a flipped bit anywhere before the last entry gets an error that names the file and offset", async () => {
  const { model, load } = server();
  const files = [model.writeSnapshot(2), model.writeLog()];
  const lengths = [readFileSync(files[0]).length, readFileSync(files[1]).indexOf(model.entries.at(-1))];
  for (const [index, path] of files.entries()) {
    for (let offset = 16; offset < lengths[index]; offset += 7) {
      flip(path, offset);
      const error = await load().catch((thrown) => thrown);
      expect(error, `${path} at ${offset}`).toBeInstanceOf(StorageError);
      expect(error.message).toContain(`${path} is damaged at offset`);
      flip(path, offset);
    }
  }
});
