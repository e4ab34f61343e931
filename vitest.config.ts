import { defineConfig } from "vitest/config";
import { SHORT_LIVED } from "./test/support/compiled.ts";
import { suite } from "./test/support/suite.ts";

/** These have scripts of their own. They are long, or need Chromium, Redis, QEMU, Tiled, Godot, .NET or a registry. */
const OTHER_SUITES = ["test/{arm64,browser,cluster,engines,install,playthroughs,release,tiled}/**"];
/** These leave Colyseus or Rapier changed, so each gets a process of its own. */
const ISOLATED = ["test/server/{faults,embedding,overruns}.test.ts", "test/{rooms/decoding,colyseus/room}.test.ts"];
/** These use `vi.mock`. */
const MOCKING = ["test/client/joining.test.ts", "test/conformance/doors.test.ts"];

const shared = {
  include: ["test/**/*.test.ts", "examples/cookbook/**/*.test.ts"],
  exclude: [...OTHER_SUITES, ...ISOLATED, ...MOCKING],
  // Sharing a process saves loading and warming up the game for each file.
  isolate: false,
};

export default defineConfig({
  test: {
    // Socket tests mostly wait for ticks, so the number of cores is not what limits them.
    maxWorkers: 3,
    projects: [
      suite({ name: "shared", ...shared }),
      suite({ name: "isolated", include: ISOLATED, execArgv: SHORT_LIVED }),
      suite({ name: "mocking", include: MOCKING }, { mocksModules: true }),
    ],
  },
});
