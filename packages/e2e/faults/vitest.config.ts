import { defineConfig } from "vitest/config";

if (!process.env.ROOKERY_ISOLATED)
  throw new Error("these tests mount and partition: run them with npm run test:faults");

export default defineConfig({
  // The limits are for a hung test, not for speed.
  test: { include: ["packages/e2e/faults/**/*.test.ts"], testTimeout: 240_000, hookTimeout: 240_000, maxWorkers: 1 },
});
