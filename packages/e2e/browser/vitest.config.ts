import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/e2e/browser/**/*.test.ts"],
    // The limits are for a hung test, not for speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 1,
  },
});
