import fs from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { callbackify, promisify } from "node:util";
import { DirectFile } from "./direct-file.ts";
import type { DirectoryEntry, Disk, DiskFile, Done, OpenMode } from "./disk.ts";
import { explained, hasCode } from "./errors.ts";

const { O_RDONLY, O_RDWR, O_CREAT, O_TRUNC, O_DSYNC, O_DIRECT } = fs.constants;
const ACCESS_FLAGS = { read: O_RDONLY, write: O_RDWR, create: O_RDWR | O_CREAT | O_TRUNC };
const FILE_MODE = 0o600;
const DIRECTORY_MODE = 0o700;

export async function syncDirectory(path: string): Promise<void> {
  const directory = await open(path, "r");
  await directory.sync().finally(() => directory.close());
}

/** With any missing parents, and durably. */
export async function makeDirectory(path: string): Promise<void> {
  const first = (await mkdir(resolve(path), { recursive: true, mode: DIRECTORY_MODE })) ?? resolve(path);
  for (let made = resolve(path); made.length >= first.length; made = dirname(made)) await syncDirectory(dirname(made));
}

/** The file appears whole and durably, or not at all. `check` sees it first, under another name. */
export async function writeAtomically(
  path: string,
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  check?: (draft: string) => Promise<unknown>,
): Promise<void> {
  const draft = join(dirname(path), `.${basename(path)}.unfinished`);
  await rm(draft, { force: true });
  try {
    const options = { flags: "wx", mode: FILE_MODE, flush: true, highWaterMark: 2 ** 20 };
    await pipeline(content, fs.createWriteStream(draft, options));
    await check?.(draft);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw explained(error as Error, dirname(path));
  }
  await syncDirectory(dirname(path));
}

/** Renames a file or directory, durably. */
export async function move(from: string, to: string): Promise<void> {
  await makeDirectory(dirname(to));
  await rename(from, to);
  for (const directory of new Set([dirname(to), dirname(from)])) await syncDirectory(directory);
}

async function list(directory: string): Promise<DirectoryEntry[]> {
  const entries = (await readdir(directory)).map(async (name): Promise<DirectoryEntry[]> => {
    try {
      const { size, mtimeMs } = await stat(join(directory, name));
      return [{ name, bytes: size, modifiedMs: mtimeMs }];
    } catch (error) {
      if (hasCode(error, "ENOENT")) return [];
      throw error;
    }
  });
  return (await Promise.all(entries)).flat();
}

class NodeFile implements DiskFile {
  readonly #fd: number;

  constructor(fd: number) {
    this.#fd = fd;
  }

  read(into: Buffer, position: number, done: Done<number>): void {
    fs.read(this.#fd, into, 0, into.length, position, (error, count) => {
      if (error || count === 0 || count === into.length) return done(error, count);
      return this.read(into.subarray(count), position + count, (later, more) => done(later, count + (more ?? 0)));
    });
  }

  write(parts: readonly Buffer[], position: number, done: Done): void {
    let length = 0;
    for (const part of parts) length += part.length;
    fs.writev(this.#fd, parts, position, (error, count) => {
      if (error || count === length) return done(error);
      // A disk that fills up takes part of a write; trying the rest gives the error.
      return this.write([Buffer.concat(parts).subarray(count)], position + count, done);
    });
  }

  sync(done: Done): void {
    fs.fdatasync(this.#fd, done);
  }

  close(done: Done): void {
    fs.close(this.#fd, done);
  }
}

function openDescriptor(path: string, flags: number): Promise<number> {
  return promisify(fs.open)(path, flags, FILE_MODE);
}

async function openFile(path: string, { access, writeThrough, isLog }: OpenMode): Promise<DiskFile> {
  const file = new NodeFile(await openDescriptor(path, ACCESS_FLAGS[access] | (writeThrough ? O_DSYNC : 0)));
  if (!writeThrough || !isLog) return file;
  const direct = await openDescriptor(path, O_RDWR | O_DSYNC | O_DIRECT).then(
    (fd) => new NodeFile(fd),
    () => null,
  );
  return new DirectFile(file, direct, (await stat(path)).size);
}

export const nodeDisk: Disk = {
  list: callbackify(list),
  makeDirectory: callbackify(makeDirectory),
  syncDirectory: callbackify(syncDirectory),
  open: callbackify(openFile),
  rename: fs.rename,
  remove: fs.unlink,
  defer: process.nextTick,
};
