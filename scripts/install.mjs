// Installs the workspace's dependencies when the lockfile has changed. Needs only Node and npm.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const installedLockfile = `${root}node_modules/.pnpm/lock.yaml`;

if (!existsSync(installedLockfile) || !readFileSync(installedLockfile).equals(readFileSync(`${root}pnpm-lock.yaml`))) {
  // The root's `prepare` script would come back here, and no dependency needs a script.
  const options = ["--frozen-lockfile", "--ignore-scripts", "--config.confirmModulesPurge=false", "--prod=false"];
  // npm hands its options down, as in `npm install --global GIT_URL`, and these would send the packages elsewhere.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|dry_run)$/i.test(name),
  );
  execFileSync("npx", ["--yes", "pnpm@10.34.9", "install", ...options], {
    cwd: root,
    env: Object.fromEntries(env),
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
