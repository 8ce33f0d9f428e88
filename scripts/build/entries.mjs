import { existsSync } from "node:fs";

/** What `import "rookery"` and `import "rookery/testing"` load, by their names in dist/. */
export const LIBRARIES = Object.fromEntries(
  Object.entries({
    index: "packages/client/src/index.ts",
    testing: "packages/server/src/embedded/index.ts",
  }).filter(([, source]) => existsSync(source)),
);

export const COMMAND = { rookery: "packages/cli/src/index.ts" };
