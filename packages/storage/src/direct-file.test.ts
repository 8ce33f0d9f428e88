import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { nodeDisk } from "./node-disk.ts";

afterEach(() => vi.restoreAllMocks());

function scratchFile() {
  const folder = fs.mkdtempSync(join(tmpdir(), "rookery-direct-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return join(folder, "log");
}

async function openLog(path, access) {
  const file = await promisify(nodeDisk.open)(path, { access, writeThrough: true, isLog: true });
  return { write: promisify(file.write.bind(file)), close: promisify(file.close.bind(file)) };
}

/** Every write that bypasses the cache gets the error that `answer` gives, or none, whether or not this file system has O_DIRECT. */
function fakeDirectWrites(answer) {
  const { open, writev } = fs;
  const direct = new Set();
  vi.spyOn(fs, "open").mockImplementation((path, flags, ...rest) => {
    const done = rest.pop();
    open(path, flags & ~fs.constants.O_DIRECT, ...rest, (error, fd) => {
      if (flags & fs.constants.O_DIRECT) direct.add(fd);
      done(error, fd);
    });
  });
  vi.spyOn(fs, "writev").mockImplementation((fd, parts, position, done) =>
    direct.has(fd) ? setImmediate(done, answer(), parts[0].length) : writev(fd, parts, position, done),
  );
}

const errorWith = (code) => Object.assign(new Error(code), { code });

const length = fc.oneof(
  { arbitrary: fc.nat(300), weight: 8 },
  { arbitrary: fc.constantFrom(4095, 4096, 4097, 8192), weight: 4 },
  { arbitrary: fc.nat(200_000), weight: 4 },
  { arbitrary: fc.constantFrom(2 ** 22 - 1, 2 ** 22, 9e6), weight: 1 },
);
const step = fc.record({
  lengths: fc.array(length, { minLength: 1, maxLength: 3 }),
  padding: fc.constantFrom(0, 0, 100, 70_000),
  reopens: fc.boolean(),
});

test("a log holds exactly what was written, for writes of any size, over old content and after reopening", async () => {
  const path = scratchFile();
  const property = fc.asyncProperty(fc.nat(50_000), fc.array(step, { maxLength: 8 }), async (oldBytes, steps) => {
    fs.writeFileSync(path, Buffer.alloc(oldBytes, "old"));
    let log = await openLog(path, "write");
    let expected = Buffer.alloc(0);
    for (const { lengths, padding, reopens } of steps) {
      if (reopens) log = await log.close().then(() => openLog(path, "write"));
      const parts = lengths.map((bytes, index) => Buffer.alloc(bytes, `${expected.length}:${index};`));
      await log.write([...parts, Buffer.alloc(padding)], expected.length);
      expected = Buffer.concat([expected, ...parts]);
      const stored = fs.readFileSync(path);
      expect(stored.subarray(0, expected.length).equals(expected)).toBe(true);
      // A stale copy of an earlier record after the end would read as a torn write.
      expect(stored.indexOf(";", expected.length)).toBe(-1);
    }
    await log.close();
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a direct write that lengthens the file is done only once the length is synced", async () => {
  const path = scratchFile();
  fs.writeFileSync(path, Buffer.alloc(8192));
  fakeDirectWrites(() => null);
  const log = await openLog(path, "write");
  const sync = vi.spyOn(fs, "fdatasync");
  await log.write([Buffer.alloc(8192)], 0);
  expect(sync).not.toHaveBeenCalled();
  await log.write([Buffer.alloc(10)], 8192);
  await log.write([Buffer.alloc(10)], 8202);
  expect(sync).toHaveBeenCalledOnce();
  sync.mockImplementation((_fd, done) => setImmediate(done, errorWith("EIO")));
  await expect(log.write([Buffer.alloc(5000)], 8212)).rejects.toMatchObject({ code: "EIO" });
  await log.close();
});

test("a file system that does not open files with O_DIRECT gets ordinary writes", async () => {
  const { open } = fs;
  vi.spyOn(fs, "open").mockImplementation((path, flags, ...rest) =>
    flags & fs.constants.O_DIRECT ? setImmediate(rest.at(-1), errorWith("EINVAL")) : open(path, flags, ...rest),
  );
  const path = scratchFile();
  const log = await openLog(path, "create");
  await log.write([Buffer.from("first")], 0);
  await log.close();
  expect(fs.readFileSync(path, "latin1")).toBe("first".padEnd(4096, "\0"));
});

test("a file system that refuses a direct write is asked once, and gets ordinary writes", async () => {
  const refuse = vi.fn(() => errorWith("EINVAL"));
  fakeDirectWrites(refuse);
  const path = scratchFile();
  const log = await openLog(path, "create");
  await log.write([Buffer.from("first ")], 0);
  await log.write([Buffer.from("second")], 6);
  await log.close();
  expect(fs.readFileSync(path, "latin1")).toBe("first second".padEnd(4096, "\0"));
  expect(refuse).toHaveBeenCalledOnce();
});

test.each(["EIO", "ENOSPC"])("a direct write that fails with %s is not tried again", async (code) => {
  fakeDirectWrites(() => errorWith(code));
  const path = scratchFile();
  const log = await openLog(path, "create");
  await expect(log.write([Buffer.from("first")], 0)).rejects.toMatchObject({ code });
  await log.close();
  expect(fs.statSync(path).size).toBe(0);
});
