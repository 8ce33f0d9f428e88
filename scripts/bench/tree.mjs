// Times the data tree alone, with no network or disk: node scripts/bench/tree.mjs [SCALE] [NAME...]
// Scale 1 is a million nodes. It runs bundled, as the server does.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { PLAIN_FIELDS } from "../build/plain-fields.mjs";

const bundle = new URL("../../node_modules/.cache/tree-benchmark.cjs", import.meta.url);
await build({
  entryPoints: [fileURLToPath(new URL("../../packages/tree/src/testing/benchmark.ts", import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  platform: "node",
  target: "node20",
  ...PLAIN_FIELDS,
});
await import(bundle);
