import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/install/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    testTimeout: 300_000,
    // An install from git fetches the development dependencies too, and builds.
    hookTimeout: 600_000,
  },
});
