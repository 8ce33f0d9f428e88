// Installs what is missing and builds dist/. With --quick, which scripts/rookery passes, it builds only the JavaScript.
import { mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { holdLock } from "./build/lock.mjs";

const STAMP = "dist/.built";
const quick = process.argv.includes("--quick");
const lastBuild = () => statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs;

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
mkdirSync("dist", { recursive: true });
const buildBeforeWaiting = lastBuild();
await holdLock("dist/.lock");

if (!quick || lastBuild() === buildBeforeWaiting) {
  // A source saved during the build must count as newer than it.
  const began = new Date();
  // Each step needs the files of the one before, even to load.
  await import("./install.mjs");
  await import("./generate.mjs");
  await import("../packages/console/build.mjs");
  const { bundle, removeOtherChunks } = await import("./build/bundle.mjs");
  const { inputs, outputs } = await bundle();
  writeFileSync(STAMP, "");
  utimesSync(STAMP, began, began);
  if (!quick) {
    removeOtherChunks(outputs);
    (await import("./build/notices.mjs")).writeNotices(inputs);
    await (await import("./build/declarations.mjs")).bundleDeclarations();
  }
}
