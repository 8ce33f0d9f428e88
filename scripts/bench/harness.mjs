// The end-to-end tests' harness, for benchmarks. Node 20 cannot load TypeScript, so it is bundled first.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// As deep in the checkout as the sources are, so that their relative paths hold.
const bundle = new URL("../../node_modules/.cache/bench/harness.mjs", import.meta.url);

await build({
  stdin: {
    contents: `
      export * from "./ensemble.ts";
      export * from "./session.ts";
      export * from "./wait.ts";
      export * as requests from "./requests.ts";`,
    resolveDir: fileURLToPath(new URL("../../packages/e2e/src", import.meta.url)),
  },
  outfile: fileURLToPath(bundle),
  bundle: true,
  format: "esm",
  platform: "node",
});

export const { Ensemble, Session, requestFrame, requests, waitFor } = await import(bundle);
