import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import "../generate.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "rookery-simulator-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
let bundles = 0;

/** The source of `file` with the patch applied. Line breaks and indentation need not match. */
export function patched({ file, find, replace }) {
  const pattern = find.replaceAll(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll(/\s+/g, "\\s*");
  const parts = readFileSync(join(root, "packages", file), "utf8").split(new RegExp(pattern));
  if (parts.length !== 2) throw new Error(`a patch matches ${file} ${parts.length - 1} times instead of once: ${find}`);
  return parts.join(replace);
}

/** Bundles the simulator and the production code into a scratch file, with one source file patched if asked. */
export async function bundleSimulator(patch) {
  const outfile = join(scratch, `${bundles++}.mjs`);
  const patcher = {
    name: "patcher",
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        path === join(root, "packages", patch.file) ? { contents: patched(patch), loader: "ts" } : undefined,
      ),
  };
  await build({
    absWorkingDir: root,
    entryPoints: ["packages/simulator/src/index.ts"],
    outfile,
    bundle: true,
    sourcemap: true,
    format: "esm",
    platform: "node",
    target: "node20",
    banner: {
      js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
    },
    plugins: patch ? [patcher] : [],
    logLevel: "error",
  });
  return outfile;
}
