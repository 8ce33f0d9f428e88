import { randomUUID } from "node:crypto";
import type { TestProject } from "vitest/node";
import { run } from "../src/child.ts";
import { docker, ROOT } from "./docker.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** deploy/Dockerfile, built. */
    image: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  for (const command of [["info"], ["compose", "version"]]) {
    const { exit, output } = await run(["docker", ...command]);
    if (exit === 0) continue;
    const reason = output.split("\n").at(-1);
    throw new Error(
      `These tests need a running Docker engine with compose. "docker ${command.join(" ")}" failed: ${reason}`,
    );
  }
  const image = `rookery-test:${randomUUID()}`;
  const base = process.env.NODE_IMAGE ? ["--build-arg", "NODE_IMAGE"] : [];
  await docker("build", ...base, "--file", `${ROOT}deploy/Dockerfile`, "--tag", image, ROOT);
  project.provide("image", image);
  return async () => void (await docker("image", "rm", image));
}
