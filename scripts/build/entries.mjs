/** What `import "rookery"` and `import "rookery/testing"` load, by their names in dist/. */
export const LIBRARIES = { index: "packages/client/src/index.ts", testing: "packages/server/src/embedded/index.ts" };

export const COMMAND = { rookery: "packages/cli/src/index.ts" };
