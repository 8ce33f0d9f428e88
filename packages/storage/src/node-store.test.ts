import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { encodeBatch } from "@rookery/protocol/internal";
import { expect, onTestFinished, test } from "vitest";
import { lockDirectories, openNodeStore } from "./index.ts";
import { batchAfter, upTo, ZxidList } from "./testing/rig.ts";

const FIXTURE = join(import.meta.dirname, "testing/format-1");

function scratch(name = "data") {
  const root = mkdtempSync(join(tmpdir(), "rookery-storage-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return { dataDir: join(root, name), dataLogDir: join(root, name) };
}

async function open(options) {
  const list = new ZxidList();
  const listener = { report() {}, measureFsync() {}, fail: (error) => expect.unreachable(error.message) };
  const { store, recovered } = await openNodeStore(options, listener, list);
  return { store, recovered, applied: list.applied, close: () => new Promise((done) => store.close(done)) };
}

test("records of many megabytes survive a restart, in files that only their owner can read", async () => {
  const options = scratch();
  const first = await open(options);
  const large = encodeBatch({ previous: 1n, first: 2n, count: 1, blocks: [Buffer.alloc(5e6, "large")] });
  for (const batch of [batchAfter(0n), large, batchAfter(2n, 3n, 1n)]) first.store.append(batch, () => {});
  const snapshot = first.store.writeSnapshot(1n);
  snapshot.write(Buffer.from("1"), () => {});
  await new Promise((done) => snapshot.publish(done));
  await first.close();

  const second = await open(options);
  expect([second.applied, second.recovered.tail.length]).toEqual([[1n], 2]);
  expect(second.recovered.tail[0].record.equals(large.record)).toBe(true);
  await second.close();
  const folder = join(options.dataDir, "rookery");
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual(Array(4).fill(0o600));
});

test("a store of format version 1 opens", async () => {
  const options = scratch();
  cpSync(FIXTURE, options.dataDir, { recursive: true });
  const { applied, recovered, close } = await open(options);
  expect([applied, recovered.tail.map(({ last }) => last)]).toEqual([upTo(9), [(2n << 32n) + 1n]]);
  expect(recovered.epochs).toEqual({ acceptedEpoch: 3, currentEpoch: 2, standing: "intact" });
  await close();
});

test("a file of a later format is refused, not taken for damage", async () => {
  const options = scratch();
  cpSync(FIXTURE, options.dataDir, { recursive: true });
  const path = join(options.dataDir, "rookery/manifest.b");
  const bytes = readFileSync(path);
  bytes.writeUInt32BE(2, 4);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, 12)), 12);
  writeFileSync(path, bytes);
  await expect(open(options)).rejects.toThrow(/format version 2.*newer release/);
});

test("a dataDir that is a file is refused with its name", async () => {
  const options = scratch();
  writeFileSync(options.dataDir, "");
  await expect(lockDirectories(options)).rejects.toThrow(`A file is in the way of a directory at ${options.dataDir}`);
});

test("a directory has one user at a time, however long its path", async () => {
  const options = scratch("long".repeat(40));
  const lock = await lockDirectories(options);
  await expect(lockDirectories({ ...scratch(), dataLogDir: options.dataDir })).rejects.toThrow(/in use/);
  await lock.release();
  const race = await Promise.allSettled([lockDirectories(options), lockDirectories(options)]);
  const winners = race.filter(({ status }) => status === "fulfilled");
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.value.release();
  expect(readdirSync(options.dataDir)).toEqual([]);
});

test("kill -9 frees a directory at once", async () => {
  const options = scratch();
  await (await lockDirectories(options)).release();
  const script = 'require("net").createServer().listen(".rookery-lock-held", () => console.log("held"))';
  const holder = spawn(process.execPath, ["-e", script], { cwd: options.dataDir });
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  await expect(lockDirectories(options)).rejects.toThrow(/in use/);
  holder.kill("SIGKILL");
  await once(holder, "exit");
  await (await lockDirectories(options)).release();
  expect(readdirSync(options.dataDir)).toEqual([]);
});
