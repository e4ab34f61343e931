import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/tiled/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    maxWorkers: 2,
    testTimeout: 120_000,
  },
});
