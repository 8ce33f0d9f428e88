// A project outside the checkout installs the package, type-checks the manual's examples and runs them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { outputOf, sharedEnsemble } from "../src/index.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const manual = readFileSync(join(ROOT, "docs/client.md"), "utf8");
const examples = Array.from(manual.matchAll(/^```ts\n(.*?)^```/gms), ([, source], index) => ({
  source,
  index: index + 1,
}));
const INSTALL_LIMIT_MS = 300_000;
const COMPILER_OPTIONS = { strict: true, target: "es2022", module: "nodenext", types: ["node"] };

const ensemble = await sharedEnsemble({ standalone: true });
const cwd = mkdtempSync(join(tmpdir(), "rookery-project-"));
afterAll(() => rmSync(cwd, { recursive: true }));

beforeAll(async () => {
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions: COMPILER_OPTIONS }));
  for (const { source, index } of examples) writeFileSync(join(cwd, `example-${index}.ts`), source);
  const packed = await outputOf(["npm", "pack", "--silent", "--pack-destination", cwd], { cwd: ROOT });
  const tools = ["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
  await outputOf(["npm", "install", "--prefix", cwd, `./${packed.split("\n").at(-1)}`, ...tools], { cwd });
  await outputOf([join(cwd, "node_modules/.bin/tsc")], { cwd });
}, INSTALL_LIMIT_MS);

test.each(examples)("example $index prints what its comments say, and ends by itself", async ({ source, index }) => {
  const promised = Array.from(source.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm), ([, line]) => line);
  const env = { ZK: ensemble.connectString, FORCE_COLOR: "0" };
  const output = await outputOf([process.execPath, `example-${index}.js`], { cwd, env });
  expect(promised).not.toEqual([]);
  expect(output.split("\n").slice(0, promised.length)).toEqual(promised);
});

test("importing the client loads no server code", () => {
  const sources = new Set();
  const follow = (file) => {
    const text = readFileSync(file, "utf8");
    for (const [, source] of text.matchAll(/^\/\/ (packages\/\w+|node_modules)\//gm)) sources.add(source);
    for (const [, imported] of text.matchAll(/(?:from|import) "(\.[^"]+)"/g)) follow(join(file, "..", imported));
  };
  follow(join(cwd, "node_modules/rookery/dist/index.js"));
  expect([...sources].sort()).toEqual(["packages/client", "packages/protocol"]);
});
