import { defineConfig } from "vitest/config";
import { suite } from "../support/suite.ts";

/** A client that waits for a core sends its inputs late and is corrected, so the other tests do not run beside these. */
const WHOLE_RUNS = ["test/engines/{normal-run,dungeon}.test.ts"];

const limits = { maxWorkers: 3, testTimeout: 300_000 };

export default defineConfig({
  test: {
    globalSetup: ["test/engines/build.ts"],
    projects: [
      suite({ ...limits, name: "whole runs", include: WHOLE_RUNS, sequence: { groupOrder: 0 } }),
      suite({
        ...limits,
        name: "others",
        include: ["test/engines/*.test.ts"],
        exclude: WHOLE_RUNS,
        sequence: { groupOrder: 1 },
      }),
    ],
  },
});
