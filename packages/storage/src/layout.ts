import { join } from "node:path";
import type { Zxid } from "@rookery/protocol";
import type { DataDirectories } from "./options.ts";

/** Rookery's own folder in dataDir and in dataLogDir. */
export const STORE_FOLDER = "rookery";
export const ZOOKEEPER_FOLDER = "version-2";
/** A whole store that is about to take the place of the one in use. */
export const STAGED_FOLDER = "rookery.new";
/** Likewise, but only once ZooKeeper has been locked out. */
export const IMPORTED_FOLDER = "rookery.import";
/** ZooKeeper takes this file for its newest log, cannot read it, and refuses to start. */
export const ZOOKEEPER_MARKER = "log.7fffffffffffffff";
export const INITIALIZE_FILE = "initialize";

export const NAMES = {
  manifest: /^manifest\.[ab]$/,
  segment: /^log\.(\d{10})$/,
  spare: /^spare\.\d{10}$/,
  snapshot: /^snapshot\.(\d{10})\.([\da-f]{16})$/,
  unfinished: /^unfinished\.\d+$/,
} as const;

/** Where each file lives. Names sort by age. */
export class Layout {
  readonly dataFolder: string;
  readonly logFolder: string;

  constructor({ dataDir, dataLogDir }: DataDirectories, folder = STORE_FOLDER) {
    this.dataFolder = join(dataDir, folder);
    this.logFolder = join(dataLogDir, folder);
  }

  get folders(): string[] {
    return [...new Set([this.dataFolder, this.logFolder])];
  }

  get manifests(): string[] {
    return ["manifest.a", "manifest.b"].map((name) => join(this.dataFolder, name));
  }

  segment(sequence: number): string {
    return join(this.logFolder, `log.${padded(sequence)}`);
  }

  spare(sequence: number): string {
    return join(this.logFolder, `spare.${padded(sequence)}`);
  }

  snapshot(history: number, zxid: Zxid): string {
    return join(this.dataFolder, `snapshot.${padded(history)}.${zxid.toString(16).padStart(16, "0")}`);
  }

  unfinished(number: number): string {
    return join(this.dataFolder, `unfinished.${number}`);
  }
}

/** Where files go that are replaced but never deleted. */
export function setAsideFolder(directory: string, timeMs: number): string {
  return join(directory, "set-aside", new Date(timeMs).toISOString().replaceAll(":", ""));
}

function padded(sequence: number): string {
  return String(sequence).padStart(10, "0");
}
