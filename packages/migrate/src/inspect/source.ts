import { open, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { DamageError, type DataDirectories } from "@rookery/storage";
import { MAGIC, STORE_FOLDER, type StoredFile, ZOOKEEPER_FOLDER } from "@rookery/storage/offline";
import { requireStore } from "../stored-tree.ts";
import { listZooKeeperFiles, type ZooKeeperFile } from "../zookeeper/directory.ts";
import { MAGIC as ZOOKEEPER_MAGIC } from "../zookeeper/format.ts";

/** What is being looked at: a server's directories, or one file if `directories` is null. */
export type Source =
  | { readonly product: "rookery"; readonly directories: DataDirectories | null; readonly files: StoredFile[] }
  | { readonly product: "zookeeper"; readonly directories: DataDirectories | null; readonly files: ZooKeeperFile[] };

export async function sourceIn(directories: DataDirectories): Promise<Source> {
  const files = await listZooKeeperFiles(directories);
  if (files.length > 0) return { product: "zookeeper", directories, files };
  return { product: "rookery", directories, files: (await requireStore(directories)).files };
}

export async function sourceAt(path: string): Promise<Source> {
  const found = await stat(path);
  if (found.isDirectory()) {
    const folder = resolve(path);
    const dataDir = [STORE_FOLDER, ZOOKEEPER_FOLDER].includes(basename(folder)) ? dirname(folder) : folder;
    // A dataDir may itself be named like the folder in it.
    return sourceIn({ dataDir: folder, dataLogDir: folder }).catch(() => sourceIn({ dataDir, dataLogDir: dataDir }));
  }
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4)).finally(() => file.close());
  const magic = /\.(gz|snappy)$/.test(path) ? ZOOKEEPER_MAGIC.snapshot : buffer.toString("latin1");
  for (const kind of ["snapshot", "log"] as const) {
    const one = { kind, path, bytes: found.size, modifiedMs: found.mtimeMs };
    if (magic === MAGIC[kind]) return { product: "rookery", directories: null, files: [{ ...one, zxid: null }] };
    if (magic !== ZOOKEEPER_MAGIC[kind]) continue;
    const zxid = BigInt(`0x${/^\w+\.([\da-f]{1,16})\b/.exec(basename(path))?.[1] ?? 0}`);
    return { product: "zookeeper", directories: null, files: [{ ...one, zxid }] };
  }
  throw new DamageError(path, 0, "it does not start as a snapshot or log of Rookery or ZooKeeper does");
}
