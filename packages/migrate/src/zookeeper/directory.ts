// ZooKeeper's version-2 folders: what they hold, and how ZooKeeper is kept out of them.
import { existsSync } from "node:fs";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DamageError, type DataDirectories } from "@rookery/storage";
import {
  IMPORTED_FOLDER,
  move,
  type StoredFile,
  setAsideFolder,
  syncDirectory,
  writeAtomically,
  ZOOKEEPER_FOLDER,
  ZOOKEEPER_MARKER,
} from "@rookery/storage/offline";

const FILE_NAME = /^(snapshot|log)\.([\da-f]{1,16})(\.gz|\.snappy)?$/;
const MARKER_TEXT = `Rookery has taken over this directory, and this file stops ZooKeeper from starting in it with stale data.
To go back to ZooKeeper, run "rookery export". ZooKeeper's files as it left them are under ../set-aside/.
`;

export interface ZooKeeperFile extends StoredFile {
  /** From its name: a snapshot holds at least this, and a log starts with it. */
  readonly zxid: bigint;
  readonly modifiedMs: number;
}

/** The log's comes first. */
function foldersOf({ dataDir, dataLogDir }: DataDirectories): string[] {
  return [...new Set([dataLogDir, dataDir])].map((directory) => join(directory, ZOOKEEPER_FOLDER)).filter(existsSync);
}

export function markersOf(directories: DataDirectories): string[] {
  return foldersOf(directories)
    .map((folder) => join(folder, ZOOKEEPER_MARKER))
    .filter(existsSync);
}

export function isImportInterrupted(directories: DataDirectories): boolean {
  return existsSync(join(directories.dataDir, IMPORTED_FOLDER)) && markersOf(directories).length > 0;
}

/** In order of zxid. */
export async function listZooKeeperFiles(directories: DataDirectories): Promise<ZooKeeperFile[]> {
  const files: ZooKeeperFile[] = [];
  for (const folder of foldersOf(directories)) {
    for (const name of await readdir(folder)) {
      const [, kind, zxid] = FILE_NAME.exec(name) ?? [];
      if (!zxid || name === ZOOKEEPER_MARKER) continue;
      const path = join(folder, name);
      const { size: bytes, mtimeMs: modifiedMs } = await stat(path);
      files.push({ kind: kind === "log" ? "log" : "snapshot", path, zxid: BigInt(`0x${zxid}`), bytes, modifiedMs });
    }
  }
  return files.sort((a, b) => Number(a.zxid - b.zxid));
}

/** 0 if there is no such file, as on a standalone server. */
export async function readEpoch(dataDir: string, name: "currentEpoch" | "acceptedEpoch"): Promise<number> {
  const path = join(dataDir, ZOOKEEPER_FOLDER, name);
  const text = existsSync(path) ? (await readFile(path, "utf8")).trim() : "0";
  if (!/^\d{1,10}$/.test(text) || Number(text) >= 2 ** 31) throw new DamageError(path, 0, "it does not hold an epoch");
  return Number(text);
}

/** Locks ZooKeeper out, then moves its files aside. Safe to repeat. Returns where they went. */
export async function retireZooKeeper(directories: DataDirectories): Promise<string[]> {
  const folders = foldersOf(directories);
  for (const marker of folders.map((folder) => join(folder, ZOOKEEPER_MARKER))) {
    if (!existsSync(marker)) await writeAtomically(marker, [Buffer.from(MARKER_TEXT)]);
  }
  const kept = new Set<string>();
  for (const folder of folders) {
    // The marker's time sends the files to the same place after a crash.
    const { mtimeMs } = await stat(join(folder, ZOOKEEPER_MARKER));
    const target = join(setAsideFolder(dirname(folder), mtimeMs), ZOOKEEPER_FOLDER);
    for (const name of await readdir(folder)) {
      if (name === ZOOKEEPER_MARKER) continue;
      await move(join(folder, name), join(target, name));
      kept.add(target);
    }
  }
  return [...kept];
}

export async function readmitZooKeeper(directories: DataDirectories): Promise<void> {
  for (const marker of markersOf(directories)) {
    await rm(marker);
    await syncDirectory(dirname(marker));
  }
}
