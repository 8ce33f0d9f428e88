// A server's files, as an operator or a failing disk would meet them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Server } from "./server.ts";

/** Oldest first. */
export function dataFiles(server: Server, kind: "log" | "snapshot"): string[] {
  const folder = join(server.dataDir, "rookery");
  const names = readdirSync(folder).filter((name) => name.startsWith(`${kind}.`));
  return names.sort().map((name) => join(folder, name));
}

/** The file of this kind in which `text` first appears, and where. */
export function locate(
  server: Server,
  kind: "log" | "snapshot",
  text: string,
): { file: string; at: number } | undefined {
  return dataFiles(server, kind)
    .map((file) => ({ file, at: readFileSync(file).indexOf(text) }))
    .find(({ at }) => at >= 0);
}

export function flipBit(file: string, at: number): void {
  const bytes = readFileSync(file);
  bytes[at]! ^= 1;
  writeFileSync(file, bytes);
}
