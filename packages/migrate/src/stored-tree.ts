// Between Rookery's files and a tree in memory.
import { hex, type Zxid } from "@rookery/protocol";
import type { Batch } from "@rookery/protocol/internal";
import type { Epochs, Restorer } from "@rookery/replication";
import { type DataDirectories, encodeSnapshot, holdsZooKeeperData, StorageError } from "@rookery/storage";
import { listStore, readSnapshotFile, readStore, type StoreListing, stageStore } from "@rookery/storage/offline";
import { DataTree, type SnapshotLoader } from "@rookery/tree";
import { batchUpTo } from "./entries.ts";
import type { Progress } from "./progress.ts";
import { treeOptions } from "./tree-options.ts";
import { isImportInterrupted, markersOf } from "./zookeeper/directory.ts";

export interface ReplayOptions {
  /** Start from a snapshot at or before this. */
  readonly from?: Zxid;
  /** Apply nothing after this. */
  readonly to?: Zxid;
  readonly observer?: DataTree["observer"];
  /** A server may be running on the files. */
  readonly live?: boolean;
}

export interface StoredTree {
  readonly tree: DataTree;
  readonly epochs: Epochs;
  /** Why the files do not hold the whole history, or null. */
  readonly loss: string | null;
  /** The last batch in the log, whether or not it was applied. */
  readonly lastBatch: Batch | null;
}

class TreeRestorer implements Restorer {
  tree = DataTree.empty(treeOptions());
  lastBatch: Batch | null = null;
  readonly #progress: Progress;
  readonly #options: ReplayOptions;
  #loader!: SnapshotLoader<DataTree>;
  #batches = 0;

  constructor(progress: Progress, options: ReplayOptions = {}) {
    this.#progress = progress;
    this.#options = options;
  }

  restart(zxid: Zxid): void {
    this.tree = DataTree.empty(treeOptions());
    this.#loader = DataTree.loader(zxid, treeOptions());
  }

  addChunk(chunk: Buffer): void {
    this.#loader.add(chunk);
  }

  endSnapshot(): void {
    this.tree = this.#loader.finish();
  }

  replay(batch: Batch): void {
    const { to = batch.last, observer = null } = this.#options;
    this.lastBatch = batch;
    this.tree.observer = observer;
    if (batch.first <= to) this.tree.apply(batch.last <= to ? batch : batchUpTo(batch, to));
    this.#progress.count("batches replayed", ++this.#batches);
  }
}

/** Throws unless Rookery has data there. */
export async function requireStore(directories: DataDirectories): Promise<StoreListing> {
  // ZooKeeper's files behind the marker are what an interrupted export left.
  if (
    (await holdsZooKeeperData(directories)) &&
    (markersOf(directories).length === 0 || isImportInterrupted(directories))
  ) {
    throw new StorageError(`${directories.dataDir} holds ZooKeeper's data. Run \`rookery import\` first.`);
  }
  const listing = await listStore(directories);
  if (!listing.epochs && listing.files.length === 0) throw new StorageError(`${directories.dataDir} holds no data.`);
  return listing;
}

/**
 * Also applies the end of the log that is not known to be committed: after a crash it holds the last
 * acknowledged writes.
 */
export async function loadStoredTree(
  directories: DataDirectories,
  progress: Progress,
  options: ReplayOptions = {},
): Promise<StoredTree> {
  const restorer = new TreeRestorer(progress, options);
  const snapshotLimit = options.from ?? options.to;
  const { epochs, tail, loss } = await readStore(directories, restorer, { snapshotLimit, live: options.live });
  for (const batch of tail) restorer.replay(batch);
  return { tree: restorer.tree, epochs, loss, lastBatch: restorer.lastBatch };
}

/** For a copy that must hold all that the server was ever trusted with. */
export async function loadIntactTree(
  directories: DataDirectories,
  progress: Progress,
  live = false,
): Promise<StoredTree> {
  await requireStore(directories);
  const stored = await loadStoredTree(directories, progress, { live });
  if (stored.epochs.standing === "intact") return stored;
  throw new StorageError(
    `The data in ${directories.dataDir} is incomplete, and ends at ${hex(stored.tree.zxid)}: ` +
      `${stored.loss ?? "the server has yet to catch up with a leader"}. Use another server, or \`rookery recover\`.`,
  );
}

/** Reads a snapshot or a backup. */
export async function loadSnapshotTree(path: string, progress: Progress): Promise<DataTree> {
  const restorer = new TreeRestorer(progress);
  await readSnapshotFile(path, restorer);
  return restorer.tree;
}

export function* snapshotBytes(tree: DataTree): Generator<Buffer> {
  const source = tree.snapshot();
  try {
    yield* encodeSnapshot(source);
  } finally {
    source.close();
  }
}

export function stageTree(
  directories: DataDirectories,
  folder: string,
  tree: DataTree,
  epochs: Epochs,
  progress: Progress,
): Promise<void> {
  return stageStore(directories, folder, tree.zxid, progress.writing(snapshotBytes(tree)), epochs);
}
