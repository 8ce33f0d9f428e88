import { existsSync } from "node:fs";
import { hex, type Zxid } from "@rookery/protocol";
import { type DataDirectories, hasCode, StorageError } from "@rookery/storage";
import { CHECKSUMS_ONLY, readSnapshotFile, writeAtomically } from "@rookery/storage/offline";
import type { Progress } from "./progress.ts";
import { loadIntactTree, snapshotBytes } from "./stored-tree.ts";

const ATTEMPTS = 3;

/** Writes a backup, and reads it back before it gives it its name. */
export async function writeBackup(
  path: string,
  fetchContent: () => Promise<Iterable<Uint8Array> | AsyncIterable<Uint8Array>>,
  progress: Progress,
): Promise<string> {
  if (existsSync(path)) throw new StorageError(`${path} exists already, and a backup replaces nothing.`);
  let zxid: Zxid = 0n;
  await writeAtomically(path, progress.writing(await fetchContent()), async (draft) => {
    zxid = await readSnapshotFile(draft, CHECKSUMS_ONLY);
  });
  return `Wrote and verified ${path}, at zxid ${hex(zxid)}.`;
}

/** The content of a backup, from the files of a server that may be running. */
export async function backupOfFiles(directories: DataDirectories, progress: Progress): Promise<Iterable<Uint8Array>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return snapshotBytes((await loadIntactTree(directories, progress, true)).tree);
    } catch (error) {
      // The server may have purged or replaced a file while it was being read.
      if (attempt === ATTEMPTS || !(error instanceof StorageError || hasCode(error, "ENOENT"))) throw error;
    }
  }
}
