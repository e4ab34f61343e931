import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/release/**/*.test.ts"],
    globalSetup: ["test/release/build.ts"],
    setupFiles: ["test/setup.ts"],
    maxWorkers: 2,
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
