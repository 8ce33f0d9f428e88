import { basename, dirname, join } from "node:path";
import type { Files } from "./files.ts";
import { type Layout, setAsideFolder } from "./layout.ts";
import type { StorageHost, StorageSettings } from "./options.ts";
import type { Task } from "./task.ts";

/** What every part of an open store works with. */
export interface StoreContext {
  readonly host: StorageHost;
  readonly settings: StorageSettings;
  readonly files: Files;
  readonly layout: Layout;
}

/** Keeps a file for the operator, beside the store's folder. It is copied if the store still needs part of it. */
export function* setAside({ files, host }: StoreContext, path: string, timeMs: number, how: "move" | "copy"): Task {
  const folder = setAsideFolder(dirname(dirname(path)), timeMs);
  const target = join(folder, basename(path));
  yield* files.makeDirectory(folder);
  yield* how === "move" ? files.rename(path, target) : files.copy(path, target);
  yield* files.syncDirectory(folder);
  yield* files.syncDirectory(dirname(path));
  host.report({ kind: "setAside", level: "warn", message: `Kept ${path} as ${target}` });
}
