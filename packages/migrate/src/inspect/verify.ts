import type { Zxid } from "@rookery/protocol";
import { StorageError } from "@rookery/storage";
import { CHECKSUMS_ONLY, readLogFile, readSnapshotFile, type StoredFile } from "@rookery/storage/offline";
import type { Progress } from "../progress.ts";
import { loadStoredTree } from "../stored-tree.ts";
import { readEpoch } from "../zookeeper/directory.ts";
import { loadZooKeeper } from "../zookeeper/load.ts";
import { readZooKeeperLog } from "../zookeeper/log.ts";
import { readZooKeeperSnapshot } from "../zookeeper/snapshot.ts";
import type { Source } from "./source.ts";

/** What a server would start with. */
export interface StateReport {
  readonly zxid: Zxid;
  readonly currentEpoch: number;
  readonly nodes: number;
  readonly problem: string | null;
}

/** Reads the whole file, and returns what is wrong with it. */
export async function problemOf({ product }: Source, { kind, path, end }: StoredFile): Promise<string | null> {
  try {
    if (product === "rookery") {
      await (kind === "log" ? readLogFile(path, () => {}, end) : readSnapshotFile(path, CHECKSUMS_ONLY));
    } else if (kind === "log") await readZooKeeperLog(path, () => {});
    else await readZooKeeperSnapshot(path, { session() {}, node: () => true });
    return null;
  } catch (error) {
    if (error instanceof StorageError) return error.message;
    throw error;
  }
}

/** Null for a single file. */
export async function stateOf(source: Source, progress: Progress): Promise<StateReport | null> {
  const { directories } = source;
  if (!directories) return null;
  if (source.product === "rookery") {
    const { tree, epochs, loss } = await loadStoredTree(directories, progress, { live: true });
    const problem = loss ?? (epochs.standing === "damaged" ? "it is marked damaged, and not yet repaired" : null);
    return { zxid: tree.zxid, currentEpoch: epochs.currentEpoch, nodes: tree.view.statistics().nodes, problem };
  }
  const { tree, digest } = await loadZooKeeper(source.files, { trustEmptySnapshot: true, progress });
  return {
    zxid: tree.zxid,
    currentEpoch: await readEpoch(directories.dataDir, "currentEpoch"),
    nodes: tree.view.statistics().nodes,
    problem: digest === "differs" ? "the tree does not match ZooKeeper's digest" : null,
  };
}
