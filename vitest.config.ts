import { defineConfig } from "vitest/config";
import { SHORT_LIVED } from "./test/support/compiled.ts";
import { suite } from "./test/support/suite.ts";

/** These have scripts of their own. They are long, or need Chromium, Redis, QEMU, Tiled, Godot, .NET or a registry. */
const OTHER_SUITES = ["test/{arm64,browser,cluster,engines,install,playthroughs,release,tiled}/**"];
/** These leave Colyseus or Rapier changed, so each gets a process of its own. */
const ISOLATED = ["test/server/{faults,embedding,overruns}.test.ts", "test/{rooms/decoding,colyseus/room}.test.ts"];
/** These use `vi.mock`, or start a child process that is TypeScript. */
const FROM_SOURCE = ["test/client/joining.test.ts", "test/conformance/doors.test.ts", "test/rpc/*.test.ts"];

const shared = {
  include: ["test/**/*.test.ts"],
  exclude: [...OTHER_SUITES, ...ISOLATED, ...FROM_SOURCE],
  // Sharing a process saves loading and warming up the game for each file.
  isolate: false,
  execArgv: SHORT_LIVED,
};

export default defineConfig({
  test: {
    // Socket tests mostly wait for ticks, so the number of cores is not what limits them.
    maxWorkers: 4,
    projects: [
      suite({ name: "shared", ...shared }),
      suite({ name: "isolated", include: ISOLATED, execArgv: SHORT_LIVED }),
      suite({ name: "source", include: FROM_SOURCE, execArgv: SHORT_LIVED }, { fromSource: true }),
    ],
  },
});
