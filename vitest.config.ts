import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** These need Chromium, Redis, nginx, QEMU, Tiled, Godot, .NET or a registry, and have scripts of their own. */
const ELSEWHERE = [
  "test/arm64/**",
  "test/browser/**",
  "test/cluster/**",
  "test/engines/**",
  "test/install/**",
  "test/release/**",
  "test/tiled/**",
];
/** These leave Colyseus, Rapier or the loaded modules changed, so each gets a process of its own. */
const ISOLATED = [
  "test/server/{faults,embedding,overruns}.test.ts",
  "test/{rooms/decoding,colyseus/room}.test.ts",
  "test/client/joining.test.ts",
  "test/conformance/doors.test.ts",
  // This one for speed: it is three times slower in code that was compiled for other tests' odd content.
  "test/game/playthrough.test.ts",
];

export default defineConfig({
  // The cookbook's tests import these as a studio's do.
  resolve: {
    alias: {
      "bossroom/content": fileURLToPath(new URL("src/content/index.ts", import.meta.url)),
      "bossroom/testing": fileURLToPath(new URL("src/testing/index.ts", import.meta.url)),
    },
  },
  test: {
    // Socket tests mostly wait for ticks, so the number of cores is not what limits them.
    maxWorkers: 3,
    setupFiles: ["test/setup.ts"],
    unstubEnvs: true,
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      // Sharing a process saves loading and warming up the game for each file.
      {
        extends: true,
        test: {
          name: "shared",
          include: ["test/**/*.test.ts", "examples/cookbook/**/*.test.ts"],
          exclude: [...ISOLATED, ...ELSEWHERE],
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
  },
});
