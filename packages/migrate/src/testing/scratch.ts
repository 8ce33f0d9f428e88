import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { ImportConfig } from "../import.ts";
import { Progress } from "../progress.ts";

export const QUIET = new Progress(() => {});

/** The configuration of a server whose directory goes with the test. */
export function scratchServer(): ImportConfig & { readonly origins: Set<string> } {
  const dataDir = mkdtempSync(join(tmpdir(), "rookery-migrate-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const ports = { clientPort: null, secureClientPort: null, clientPortAddress: null };
  return { settings: { dataDir, dataLogDir: dataDir, "snapshot.trust.empty": false, ...ports }, origins: new Set() };
}

/** Every file below a directory, by its name alone. */
export function contentsOf(directory: string): Record<string, string> {
  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "base64")]),
  );
}
