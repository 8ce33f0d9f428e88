// Turns the page into one module of strings, so that the server's bundle carries it and looks for no files.
import { mkdir, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["index.html", "main.tsx", "style.css", "icon.svg"].map((name) => `src/page/${name}`),
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "generated",
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  logLevel: "warning",
});

const assets = Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text]));
await mkdir(new URL("generated", import.meta.url), { recursive: true });
await writeFile(new URL("generated/assets.js", import.meta.url), `export const assets = ${JSON.stringify(assets)};\n`);
