import { StorageError } from "@rookery/storage";
import type { NodeRecord } from "@rookery/tree";
import type { Progress } from "../progress.ts";
import { loadSnapshotTree, loadStoredTree } from "../stored-tree.ts";
import { loadZooKeeper } from "../zookeeper/load.ts";
import { readZooKeeperSnapshot } from "../zookeeper/snapshot.ts";
import { type Filter, passes } from "./filter.ts";
import type { Source } from "./source.ts";

/** The nodes of one snapshot, or of a server's latest state. The filter goes by their owner and last change. */
export async function readNodes(
  source: Source,
  filter: Filter,
  progress: Progress,
  visit: (node: NodeRecord) => void,
): Promise<void> {
  const offer = (node: NodeRecord): boolean => {
    if (passes(filter, { path: node.path, sessionId: node.owner, timeMs: node.mtime, zxid: node.mzxid })) visit(node);
    return true;
  };
  const { kind, path = "" } = source.files[0] ?? {};
  if (!source.directories && kind === "log") throw new StorageError(`${path} is a log, which has changes: see --log.`);
  if (source.product === "zookeeper" && !source.directories) {
    await readZooKeeperSnapshot(path, { session() {}, node: offer });
  } else if (source.product === "zookeeper") {
    const { tree } = await loadZooKeeper(source.files, { trustEmptySnapshot: true, progress });
    for (const node of tree.view.nodes(filter.path)) offer(node);
  } else if (source.directories) {
    const { tree, loss } = await loadStoredTree(source.directories, progress, { live: true });
    for (const node of tree.view.nodes(filter.path)) offer(node);
    if (loss) throw new StorageError(`The history is incomplete: ${loss}.`);
  } else {
    for (const node of (await loadSnapshotTree(path, progress)).view.nodes(filter.path)) offer(node);
  }
}
