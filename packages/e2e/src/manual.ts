// Runs commands exactly as the docs give them, so that the docs cannot drift from the product.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "vitest";
import { run } from "./child.ts";
import { ROOKERY } from "./products.ts";
import type { Server } from "./server.ts";

const MANUAL = ["migrate", "operate"]
  .flatMap((page) => readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), "utf8").split("\n"))
  .map((line) => line.trim());

/** Runs a line of the manual beside the server's zoo.cfg, and types `answer` if it asks. */
export function attempt(
  server: Server,
  line: string,
  env: NodeJS.ProcessEnv = {},
  answer = "yes",
): ReturnType<typeof run> {
  expect(MANUAL).toContain(line);
  const PATH = `${dirname(ROOKERY)}:${process.env.PATH}`;
  return run(["sh", "-c", line], { cwd: server.directory, env: { ...env, PATH }, input: `${answer}\n` });
}

/** As `attempt`, for a line that has to succeed. Returns its output. */
export async function follow(...args: Parameters<typeof attempt>): Promise<string> {
  const { exit, output } = await attempt(...args);
  expect(exit, output).toBe(0);
  return output;
}
