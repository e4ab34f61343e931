import { defineConfig } from "vitest/config";

/** These start no server and keep no state between files. Sharing a process saves loading and warming up the game for each. */
const PURE = [
  "test/{motion,sim,sync,view,content,bots,game,examples,check,bench,report,schema,scripts,web}/**/*.test.ts",
  "test/replay/{folder,format,rules,verify}.test.ts",
];
/** These need Chromium, Redis, nginx or a registry, and have scripts of their own. */
const ELSEWHERE = ["test/browser/**", "test/cluster/**", "test/install/**"];

export default defineConfig({
  test: {
    // Socket tests mostly wait for ticks, so the number of cores is not what limits them.
    maxWorkers: 3,
    setupFiles: ["test/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "pure", include: PURE, isolate: false } },
      { extends: true, test: { name: "rest", include: ["test/**/*.test.ts"], exclude: [...PURE, ...ELSEWHERE] } },
    ],
  },
});
