// The store on this machine's disk and clocks.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Restorer } from "@rookery/replication";
import { Files } from "./files.ts";
import { IMPORTED_FOLDER } from "./layout.ts";
import { nodeDisk } from "./node-disk.ts";
import { type OpenedStore, openStore } from "./open.ts";
import type { DataDirectories, StorageHost, StorageListener, StorageOptions } from "./options.ts";
import { activateStaged } from "./replace.ts";
import { findZooKeeperData } from "./survey.ts";
import { promised } from "./task.ts";

/** The caller holds the directories' lock. A refusal is a StorageError. */
export async function openNodeStore(
  options: StorageOptions,
  listener: StorageListener,
  restorer: Restorer,
): Promise<OpenedStore> {
  await activateStaged(options);
  const host: StorageHost = {
    disk: nodeDisk,
    now: () => performance.now(),
    wallClock: Date.now,
    randomBytes,
    report: (event) => listener.report(event),
    measureFsync: (durationMs) => listener.measureFsync(durationMs),
    fail: (error) => listener.fail(error),
  };
  return (await promisify(openStore)(options, host, restorer))!;
}

/** Whether `importZooKeeperData` has work to do before the store can open. */
export async function holdsZooKeeperData(directories: DataDirectories): Promise<boolean> {
  if (existsSync(join(directories.dataDir, IMPORTED_FOLDER))) return true;
  return (await promised(findZooKeeperData(new Files(nodeDisk), directories))) !== null;
}
