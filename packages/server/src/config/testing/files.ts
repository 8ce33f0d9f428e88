import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach } from "vitest";
import type { Config } from "../config.ts";
import { loadConfig } from "../load.ts";
import type { Environment } from "../sources.ts";

/** A folder that serves as `dataDir` and holds `zoo.cfg`. Each test begins without `myid`. */
export const folder = mkdtempSync(join(tmpdir(), "rookery-config-"));

beforeEach(() => rmSync(join(folder, "myid"), { force: true }));
afterAll(() => rmSync(folder, { recursive: true }));

export function write(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Loads these lines, which follow two that make a standalone server. */
export function load(lines: string, env: Environment = {}): Config {
  return loadConfig(write("zoo.cfg", `dataDir=${folder}\nclientPort=2181\n${lines}`), env);
}
