import { existsSync } from "node:fs";
import { readdir, readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { epochOf } from "@rookery/protocol";
import { type DataDirectories, StorageError } from "@rookery/storage";
import { makeDirectory, move, setStoreAside, writeAtomically, ZOOKEEPER_FOLDER } from "@rookery/storage/offline";
import { describeKept, describeTree, type Plan } from "./plan.ts";
import type { Progress } from "./progress.ts";
import { loadIntactTree } from "./stored-tree.ts";
import { readmitZooKeeper, retireZooKeeper } from "./zookeeper/directory.ts";
import { encodeZooKeeperSnapshot } from "./zookeeper/snapshot.ts";

const DRAFT_FOLDER = `${ZOOKEEPER_FOLDER}.unfinished`;

/** If the target is the server's own dataDir, Rookery gives that up. */
export async function planExport(directories: DataDirectories, target: string, progress: Progress): Promise<Plan> {
  const inPlace = existsSync(target) && (await realpath(target)) === (await realpath(directories.dataDir));
  const folder = join(target, ZOOKEEPER_FOLDER);
  if (!inPlace && existsSync(folder) && (await readdir(folder)).length > 0) {
    throw new StorageError(`${folder} is not empty. Export to a new directory.`);
  }
  const { tree, epochs } = await loadIntactTree(directories, progress);
  const currentEpoch = Math.max(epochs.currentEpoch, epochOf(tree.zxid));
  const acceptedEpoch = Math.max(epochs.acceptedEpoch, currentEpoch);
  const { ttlNodes } = tree.view.statistics();

  const write = async (into: string): Promise<void> => {
    await makeDirectory(into);
    for (const [name, epoch] of Object.entries({ currentEpoch, acceptedEpoch })) {
      await writeAtomically(join(into, name), [Buffer.from(String(epoch))]);
    }
    const snapshot = join(into, `snapshot.${tree.zxid.toString(16)}`);
    await writeAtomically(snapshot, progress.writing(encodeZooKeeperSnapshot(tree)));
  };
  const writeElsewhere = async (): Promise<string[]> => {
    await write(join(target, DRAFT_FOLDER));
    const [from, to] = [join(directories.dataDir, "myid"), join(target, "myid")];
    if (existsSync(from) && !existsSync(to)) await writeAtomically(to, [await readFile(from)]);
    await move(join(target, DRAFT_FOLDER), folder);
    return [`Start ZooKeeper with dataDir=${target}, and no version-2 in its dataLogDir.`];
  };
  const writeInPlace = async (): Promise<string[]> => {
    await makeDirectory(folder);
    await retireZooKeeper(directories);
    await write(folder);
    await readmitZooKeeper(directories);
    return [...describeKept(await setStoreAside(directories)), "Start ZooKeeper on the same zoo.cfg."];
  };
  return {
    harmless: !inPlace,
    summary: [
      `Write ${folder} for ZooKeeper, at ${describeTree(tree)}.`,
      ...(inPlace ? ["Set Rookery's data aside, and let ZooKeeper start here again."] : []),
      "Clients will need new sessions. The old ones keep their ephemeral nodes until they time out.",
      ...(ttlNodes > 0
        ? [`ZooKeeper needs extendedTypesEnabled=true, or it will delete the ${ttlNodes} TTL nodes.`]
        : []),
    ],
    execute: inPlace ? writeInPlace : writeElsewhere,
  };
}
