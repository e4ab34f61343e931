import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/arm64/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    // An emulated processor is slow.
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
