// Truncate, restore and recover each make one server the seed of a new ensemble. The new id makes peers
// with the old history stop rather than undo the change, and the higher epoch lets clients connect that
// have seen later zxids.
import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { epochOf, hex, makeZxid, type Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import type { Epochs } from "@rookery/replication";
import { type DataDirectories, holdsZooKeeperData, StorageError } from "@rookery/storage";
import {
  activateStaged,
  CHECKSUMS_ONLY,
  IMPORTED_FOLDER,
  listStore,
  readStore,
  STAGED_FOLDER,
  setStoreAside,
} from "@rookery/storage/offline";
import type { DataTree } from "@rookery/tree";
import { type ImportConfig, refuseRunningZooKeeper } from "./import.ts";
import { describeKept, describeTree, type Plan } from "./plan.ts";
import type { Progress } from "./progress.ts";
import { loadSnapshotTree, loadStoredTree, requireStore, stageTree } from "./stored-tree.ts";
import { retireZooKeeper } from "./zookeeper/directory.ts";

// The old ensemble may have held elections that this server never heard of.
const EPOCH_MARGIN = 1000;
// Restoring one backup twice, onto empty disks, must also raise the epoch. Only the clock can know.
const EPOCH_CLOCK_START_MS = Date.UTC(2025, 0);
const EPOCH_CLOCK_STEP_MS = 15 * 60_000;

export interface SeedTarget {
  readonly directories: DataDirectories;
  /** The ids of the ensemble's other servers. */
  readonly peers: readonly number[];
  readonly progress: Progress;
}

export async function planTruncate(target: SeedTarget, point: { zxid: Zxid } | { timeMs: number }): Promise<Plan> {
  const { directories, progress } = target;
  const { earliest } = await requireStore(directories);
  if (earliest === null) throw new StorageError(`${directories.dataDir} has no snapshot that its log goes on from.`);
  const zxid = "zxid" in point ? point.zxid : await zxidAt(directories, earliest, point.timeMs);
  if (zxid < earliest) {
    throw new StorageError(`This server's history reaches back only to ${hex(earliest)}. Restore a backup instead.`);
  }
  const { tree, epochs, loss, lastBatch } = await loadStoredTree(directories, progress, { to: zxid });
  const last = lastBatch?.last ?? tree.zxid;
  if (last < zxid)
    throw new StorageError(`The log ends at ${hex(last)}, before ${hex(zxid)}${loss ? `: ${loss}` : ""}.`);
  return planSeed(target, tree, epochs, [
    `Go back to ${describeTree(tree)}.`,
    `Undo every later change. The log goes on to ${hex(last)}${timeOf(lastBatch)}.`,
  ]);
}

export async function planRestore(target: SeedTarget, backup: string): Promise<Plan> {
  const { directories, progress } = target;
  if (await holdsZooKeeperData(directories)) {
    throw new StorageError(`${directories.dataDir} holds ZooKeeper's data. \`rookery rejoin\` sets it aside.`);
  }
  const tree = await loadSnapshotTree(backup, progress);
  const { epochs } = await listStore(directories);
  return planSeed(target, tree, epochs, [
    `Restore ${backup}, at ${describeTree(tree)}.`,
    "Undo every change since that backup.",
  ]);
}

export async function planRecover(target: SeedTarget): Promise<Plan> {
  await requireStore(target.directories);
  const { tree, epochs, loss, lastBatch } = await loadStoredTree(target.directories, target.progress);
  const flaw = loss ?? (epochs.standing === "intact" ? null : `it is marked ${epochs.standing}`);
  return planSeed(target, tree, epochs, [
    `Go on from this server's data, at ${describeTree(tree)}${timeOf(lastBatch)}.`,
    ...(flaw ? [`That data is incomplete: ${flaw}.`] : []),
    `Any write after ${hex(tree.zxid)} is lost, even if it was acknowledged. ` +
      "The last writes before it may be ones that were never acknowledged.",
  ]);
}

/** Empties a server, so that it copies its peers. */
export async function planRejoin({ settings: directories }: ImportConfig, peers: readonly number[]): Promise<Plan> {
  if (peers.length === 0) throw new StorageError("This server has no peers to copy. Use restore or recover.");
  const foreign = await holdsZooKeeperData(directories);
  return {
    summary: [
      `Set aside all data in ${[...new Set([directories.dataDir, directories.dataLogDir])].join(" and ")}.`,
      `At its next start this server copies the data of server ${peers.join(" or ")}. One of them must have it.`,
    ],
    async execute() {
      if (foreign) await refuseRunningZooKeeper(directories);
      await rm(join(directories.dataDir, IMPORTED_FOLDER), { recursive: true, force: true });
      const kept = [...(foreign ? await retireZooKeeper(directories) : []), ...(await setStoreAside(directories))];
      return [...describeKept(kept), "Start the server."];
    },
  };
}

function planSeed(
  { directories, peers, progress }: SeedTarget,
  tree: DataTree,
  known: Epochs | null,
  lead: string[],
): Plan {
  const epoch = Math.max(
    Math.max(known?.acceptedEpoch ?? 0, epochOf(tree.zxid)) + EPOCH_MARGIN,
    Math.floor((Date.now() - EPOCH_CLOCK_START_MS) / EPOCH_CLOCK_STEP_MS),
  );
  const others = `server ${peers.join(", ")}`;
  return {
    summary: [
      ...lead,
      "End every session, and delete its ephemeral nodes.",
      `Set the present files aside, and begin a new ensemble in epoch ${epoch}.`,
      ...(peers.length > 0
        ? [`The old ensemble must not be running on ${others}: it would go on without this one.`]
        : []),
    ],
    async execute() {
      const ensembleId = randomBytes(8).toString("hex");
      tree.observer = null;
      tree.reseed({ zxid: makeZxid(epoch, 1), timeMs: Date.now(), ensembleId, membership: "" });
      const epochs: Epochs = { acceptedEpoch: epoch, currentEpoch: epoch, standing: "intact" };
      await stageTree(directories, STAGED_FOLDER, tree, epochs, progress);
      const next =
        peers.length > 0 ? `Run \`rookery rejoin\` on ${others}, then start every server.` : "Start the server.";
      return [...describeKept(await activateStaged(directories)), next];
    },
  };
}

/** The last zxid before the first batch that is later than `timeMs`. */
async function zxidAt(directories: DataDirectories, earliest: Zxid, timeMs: number): Promise<Zxid> {
  const found: { before?: Zxid; after?: Batch } = {};
  const replay = (batch: Batch): void => {
    if (batch.timeMs > timeMs) found.after ??= batch;
    if (!found.after) found.before = batch.last;
  };
  const { tail, loss } = await readStore(directories, { ...CHECKSUMS_ONLY, replay }, { snapshotLimit: earliest });
  tail.forEach(replay);
  if (found.before === undefined) {
    const start = found.after ? `starts at ${hex(found.after.first)}${timeOf(found.after)}` : "is empty";
    throw new StorageError(`The log does not reach back to that time: it ${start}.`);
  }
  if (!found.after) throw new StorageError(`Nothing was logged after that time${loss ? `: ${loss}` : ""}.`);
  return found.before;
}

function timeOf(batch: Batch | null): string {
  return batch ? `, written at ${new Date(batch.timeMs).toISOString()}` : "";
}
