import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits are for a hung test, not for speed.
  test: { include: ["packages/e2e/interop/**/*.test.ts"], testTimeout: 240_000, hookTimeout: 240_000, maxWorkers: 2 },
});
