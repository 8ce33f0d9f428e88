// Replaces a stopped server's store. The new one is made whole beside it first, so that after a crash
// there is either nothing to do or only renaming, which the next start finishes.
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Zxid } from "@rookery/protocol";
import type { Epochs } from "@rookery/replication";
import { Files } from "./files.ts";
import { Layout, STAGED_FOLDER, STORE_FOLDER, setAsideFolder } from "./layout.ts";
import { ManifestWriter } from "./manifest.ts";
import { makeDirectory, move, nodeDisk, writeAtomically } from "./node-disk.ts";
import type { DataDirectories } from "./options.ts";
import { promised } from "./task.ts";

const DRAFT_FOLDER = "rookery.unfinished";

/** Writes a store that holds one snapshot into `folder` of dataDir. */
export async function stageStore(
  directories: DataDirectories,
  folder: string,
  zxid: Zxid,
  snapshot: AsyncIterable<Uint8Array>,
  epochs: Epochs,
): Promise<void> {
  const draft = new Layout(directories, DRAFT_FOLDER);
  await rm(draft.dataFolder, { recursive: true, force: true });
  await makeDirectory(draft.dataFolder);
  await writeAtomically(draft.snapshot(1, zxid), snapshot);
  const manifest = { revision: 0, epochs, lastSegment: 0, lastSegmentBytes: 0 };
  const writer = await promised(ManifestWriter.open(new Files(nodeDisk), draft, manifest, null));
  await promised(writer.close());
  await move(draft.dataFolder, join(directories.dataDir, folder));
}

/** Puts the staged store in use, if there is one. Returns where the old one went. */
export async function activateStaged(directories: DataDirectories): Promise<string[]> {
  const staged = join(directories.dataDir, STAGED_FOLDER);
  if (!existsSync(staged)) return [];
  const kept = await setStoreAside(directories);
  await move(staged, new Layout(directories).dataFolder);
  return kept;
}

/** Leaves the server empty. Returns where its store went. */
export async function setStoreAside(directories: DataDirectories): Promise<string[]> {
  const timeMs = Date.now();
  const kept: string[] = [];
  // Logs first: a server will not start without them, but might start from them alone.
  for (const folder of new Layout(directories).folders.toReversed()) {
    if (!existsSync(folder)) continue;
    kept.push(join(setAsideFolder(dirname(folder), timeMs), STORE_FOLDER));
    await move(folder, kept.at(-1)!);
  }
  return kept;
}
