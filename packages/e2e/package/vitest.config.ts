import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limit is for a hung test, not for speed.
  test: { include: ["packages/e2e/package/**/*.test.ts"], testTimeout: 600_000, fileParallelism: false },
});
