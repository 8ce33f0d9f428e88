// A directory is locked by listening on a Unix socket inside it. The kernel ends that with the process,
// and unlike a pid it means the same in every container that mounts the directory. Each contender
// listens first and then looks for others, so two can never both miss each other.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { open, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { explained, hasCode, StorageError } from "./errors.ts";
import { Files } from "./files.ts";
import { nodeDisk } from "./node-disk.ts";
import { ensureDirectories } from "./open.ts";
import type { StorageOptions } from "./options.ts";
import { promised } from "./task.ts";

const LOCK_PREFIX = ".rookery-lock-";

export interface DirectoryLock {
  release(): Promise<void>;
}

/** Creates dataDir and dataLogDir if it may, and refuses them if another process is using either. */
export async function lockDirectories(options: StorageOptions): Promise<DirectoryLock> {
  const directories = [...new Set([options.dataDir, options.dataLogDir])];
  const held: DirectoryLock[] = [];
  const release = async (): Promise<void> => {
    for (const lock of held.splice(0)) await lock.release();
  };
  try {
    await promised(ensureDirectories(new Files(nodeDisk), options));
    for (const directory of new Set(await Promise.all(directories.map((path) => realpath(path))))) {
      const name = LOCK_PREFIX + randomBytes(6).toString("hex");
      held.push(await listenIn(directory, name));
      await refuseOthers(directory, name);
    }
    return { release };
  } catch (error) {
    await release();
    throw explained(error as Error, directories.join(" and "));
  }
}

async function listenIn(directory: string, name: string): Promise<DirectoryLock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await atShortPath(directory, (near) =>
    once(server.listen({ path: join(near, name), writableAll: true }), "listening"),
  );
  return {
    async release() {
      server.close();
      await rm(join(directory, name), { force: true });
    },
  };
}

async function refuseOthers(directory: string, own: string): Promise<void> {
  for (const name of await readdir(directory)) {
    if (!name.startsWith(LOCK_PREFIX) || name === own) continue;
    if (await atShortPath(directory, (near) => answers(join(near, name)))) {
      throw new StorageError(`${directory} is in use by another Rookery process. Stop that one first.`);
    }
    await rm(join(directory, name), { force: true });
  }
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (hasCode(error, "ECONNREFUSED", "ENOENT", "ENOTSOCK")) return false;
    // A full backlog, or a reset, also shows that somebody listens.
    if (hasCode(error, "EAGAIN", "ECONNRESET")) return true;
    throw error;
  } finally {
    socket.destroy();
  }
}

/** A socket's path may have only about 100 bytes, so the directory is reached by a shorter way. */
async function atShortPath<Value>(directory: string, use: (near: string) => Promise<Value>): Promise<Value> {
  if (process.platform === "linux") {
    const handle = await open(directory, "r");
    return use(`/proc/self/fd/${handle.fd}`).finally(() => handle.close());
  }
  const link = `/tmp/rookery-${randomBytes(6).toString("hex")}`;
  await symlink(directory, link);
  return use(link).finally(() => rm(link));
}
