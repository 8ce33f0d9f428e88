import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/e2e/docker/**/*.test.ts"],
    globalSetup: "packages/e2e/docker/setup.ts",
    fileParallelism: false,
    // Limits for a hung test, not for speed.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
