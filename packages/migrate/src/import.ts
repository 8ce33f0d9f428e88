// Takes over a ZooKeeper data directory. The new store is made whole first; the marker that locks
// ZooKeeper out is the point of no return, after which a crash leaves only renaming to finish.
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { epochOf } from "@rookery/protocol";
import type { Epochs } from "@rookery/replication";
import { type DataDirectories, hasCode, StorageError } from "@rookery/storage";
import { activateStaged, IMPORTED_FOLDER, listStore, move, STAGED_FOLDER } from "@rookery/storage/offline";
import type { DataTree } from "@rookery/tree";
import { describeKept, describeTree, type Plan } from "./plan.ts";
import { Progress } from "./progress.ts";
import { stageTree } from "./stored-tree.ts";
import {
  isImportInterrupted,
  listZooKeeperFiles,
  markersOf,
  readEpoch,
  retireZooKeeper,
} from "./zookeeper/directory.ts";
import { type LoadedZooKeeper, loadZooKeeper } from "./zookeeper/load.ts";

/** The part of a server's configuration that an import goes by. */
export interface ImportConfig {
  readonly settings: DataDirectories & {
    readonly clientPort: number | null;
    readonly secureClientPort: number | null;
    readonly clientPortAddress: string | null;
    readonly "snapshot.trust.empty": boolean;
  };
  /** The keys that the user has set. */
  readonly origins: { has(key: "enforceQuota"): boolean };
}

const DIGEST_VERDICTS: Record<LoadedZooKeeper["digest"], string> = {
  matches: "The tree matches ZooKeeper's digest.",
  absent: "ZooKeeper left no digest to check the tree against.",
  differs: "The tree does NOT match ZooKeeper's digest.",
};

/** For a server that is starting, and holds the directories' lock. Returns the tree that it stored, if it has it. */
export async function importZooKeeperData(
  config: ImportConfig,
  report: (message: string) => void,
): Promise<DataTree | undefined> {
  const { dataDir } = config.settings;
  if (!isImportInterrupted(config.settings) && (await holdsOwnData(config.settings))) {
    throw new StorageError(
      `${dataDir} holds the data of both ZooKeeper and Rookery. To go on with ZooKeeper's, run \`rookery import\`. ` +
        "To go on with Rookery's, move the version-2 folders away.",
    );
  }
  const plan = await planImport(config, new Progress(report));
  for (const line of plan.summary) report(line);
  for (const line of await plan.execute()) report(line);
  return plan.tree;
}

export async function planImport(
  config: ImportConfig,
  progress: Progress,
  ignoreDigest = false,
): Promise<Plan & { readonly tree?: DataTree }> {
  const { settings } = config;
  if (isImportInterrupted(settings))
    return { summary: ["Finish an import that was interrupted."], execute: () => finish(settings) };
  const files = await listZooKeeperFiles(settings);
  if (files.length === 0) throw new StorageError(`There is no ZooKeeper data in ${settings.dataDir}.`);
  const [marker] = markersOf(settings);
  if (marker) {
    throw new StorageError(
      `ZooKeeper's files beside ${marker} may be incomplete. If a rookery command was interrupted, run it again. ` +
        "If you put them there, and they are whole, delete that marker.",
    );
  }

  const loaded = await loadZooKeeper(files, { trustEmptySnapshot: settings["snapshot.trust.empty"], progress });
  const { tree, snapshot, skipped, transactions, digest } = loaded;
  if (digest === "differs" && !ignoreDigest) {
    throw new StorageError(
      `${DIGEST_VERDICTS.differs} Nothing was changed. \`rookery rejoin\` lets this server copy its peers instead, ` +
        "and `rookery import --ignore-digest` accepts the tree as it is.",
    );
  }
  if (!config.origins.has("enforceQuota")) refuseExceededQuotas(tree);
  const currentEpoch = Math.max(epochOf(tree.zxid), await readEpoch(settings.dataDir, "currentEpoch"));
  const acceptedEpoch = Math.max(currentEpoch, await readEpoch(settings.dataDir, "acceptedEpoch"));
  const epochs: Epochs = { acceptedEpoch, currentEpoch, standing: "intact" };

  return {
    tree,
    summary: [
      ...skipped.map(({ message }) => `Passed over a snapshot: ${message}.`),
      `Import ZooKeeper's data at ${describeTree(tree)}, from ${snapshot?.path ?? "no snapshot"} and ${transactions} transactions.`,
      DIGEST_VERDICTS[digest],
      ...((await holdsOwnData(settings)) ? ["Set aside the data that Rookery already has here."] : []),
      "Move ZooKeeper's files aside, and leave a marker that stops ZooKeeper from starting here.",
    ],
    async execute() {
      await refuseRunningZooKeeper(settings);
      await rm(join(settings.dataDir, IMPORTED_FOLDER), { recursive: true, force: true });
      await stageTree(settings, IMPORTED_FOLDER, tree, epochs, progress);
      if (!isDeepStrictEqual(files, await listZooKeeperFiles(settings))) {
        await rm(join(settings.dataDir, IMPORTED_FOLDER), { recursive: true });
        throw new StorageError(`ZooKeeper is still writing to ${settings.dataDir}. Stop it first.`);
      }
      return finish(settings);
    },
  };
}

async function holdsOwnData(directories: DataDirectories): Promise<boolean> {
  const { epochs, files } = await listStore(directories);
  return epochs ? epochs.standing !== "empty" : files.length > 0;
}

async function finish(directories: DataDirectories): Promise<string[]> {
  const kept = await retireZooKeeper(directories);
  await move(join(directories.dataDir, IMPORTED_FOLDER), join(directories.dataDir, STAGED_FOLDER));
  return ["The import is done.", ...describeKept([...kept, ...(await activateStaged(directories))])];
}

/** ZooKeeper takes no lock on its files, but it holds its client port from the moment that it starts. */
export async function refuseRunningZooKeeper(settings: ImportConfig["settings"]): Promise<void> {
  const port = settings.clientPort ?? settings.secureClientPort;
  if (!port) return;
  const probe = createServer().listen(port, settings.clientPortAddress ?? undefined);
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
  } catch (error) {
    if (!hasCode(error, "EADDRINUSE")) return;
    throw new StorageError(
      `Port ${port} is in use, so ZooKeeper may still be using ${settings.dataDir}. Stop it first.`,
    );
  }
}

/** Rookery enforces hard limits by default and ZooKeeper does not, so writes that work today would start to fail. */
function refuseExceededQuotas(tree: DataTree): void {
  const over = (usage: number, limit: number): boolean => limit >= 0 && usage > limit;
  const exceeded = [...tree.view.quotas()]
    .filter(({ count, bytes, limits }) => over(count, limits.countHard) || over(bytes, limits.bytesHard))
    .map(({ path, count, bytes }) => `${path} (${count} nodes, ${bytes} bytes)`);
  if (exceeded.length === 0) return;
  throw new StorageError(
    `ZooKeeper was not enforcing hard quotas, and these are over theirs: ${exceeded.slice(0, 10).join(", ")}. ` +
      "Set enforceQuota=false to go on as before, or enforceQuota=true to refuse further growth. Nothing was changed.",
  );
}
