import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/engines/**/*.test.ts"],
    globalSetup: ["test/engines/build.ts"],
    setupFiles: ["test/setup.ts"],
    // The two whole runs take minutes and mostly wait for ticks, so the rest goes on beside them.
    maxWorkers: 3,
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
