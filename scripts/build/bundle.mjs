import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { COMMAND, LIBRARIES } from "./entries.mjs";
import { PLAIN_FIELDS } from "./plain-fields.mjs";

const CHUNKS = "dist/chunks";

/** Returns the paths of the files read and written. Servers may be starting from dist/ meanwhile. */
export async function bundle() {
  const results = await Promise.all([COMMAND, LIBRARIES].map(compile));
  mkdirSync(CHUNKS, { recursive: true });
  const files = results.flatMap((result) => result.outputFiles);
  // A chunk's name changes with its content, so the entries switch to the new build, and go last.
  const isChunk = (file) => file.path.includes(CHUNKS);
  for (const file of files.toSorted((a, b) => isChunk(b) - isChunk(a))) {
    writeFileSync(`${file.path}.new`, file.contents, { mode: file.text.startsWith("#!") ? 0o755 : 0o644 });
    renameSync(`${file.path}.new`, file.path);
  }
  const paths = (side) => results.flatMap((result) => Object.keys(result.metafile[side]));
  return { inputs: paths("inputs"), outputs: paths("outputs") };
}

export function removeOtherChunks(outputs) {
  for (const name of readdirSync(CHUNKS)) {
    if (!outputs.includes(`${CHUNKS}/${name}`)) rmSync(`${CHUNKS}/${name}`);
  }
}

function compile(entryPoints) {
  return build({
    entryPoints,
    absWorkingDir: process.cwd(),
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // Inlines constants across modules. Names and lines stay, for stack traces and profiles.
    minifySyntax: true,
    ...PLAIN_FIELDS,
    legalComments: "none",
    banner: {
      js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
    },
    metafile: true,
    write: false,
    logLevel: "warning",
    // It has printed the errors itself.
  }).catch((error) => (error.errors ? process.exit(1) : Promise.reject(error)));
}
