// Installs the workspace's dependencies when the lockfile has changed. Needs only Node and npm.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const installedLockfile = `${root}node_modules/.pnpm/lock.yaml`;

if (!existsSync(installedLockfile) || !readFileSync(installedLockfile).equals(readFileSync(`${root}pnpm-lock.yaml`))) {
  execFileSync("npx", ["--yes", "pnpm@10.34.9", "install", "--frozen-lockfile", "--config.confirmModulesPurge=false"], {
    cwd: root,
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
