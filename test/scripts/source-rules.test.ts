import { expect, it } from "vitest";
import { findRuleBreaks } from "../../scripts/source-rules.ts";

it.each([
  ["src/sim/a.ts", 'import type { X } from "../schema/index.ts";', "imports src/schema/index.ts"],
  ["src/motion/a.ts", 'export * from "../sim/index.ts";', "imports src/sim/index.ts"],
  ["src/client/a.ts", 'await import("../sim/physics.ts");', "imports src/sim/physics.ts"],
  ["src/client/a.ts", 'import "node:fs";', "the built-in node:fs"],
  ["src/sim/a.ts", 'import { Room } from "@colyseus/core";', "imports @colyseus/core"],
  ["src/replay/format/a.ts", 'import "../recorder.ts";', "imports src/replay/recorder.ts"],
  ["web/a.ts", 'import "../src/view/index.ts";', "imports src/view/index.ts"],
  ["src/sim/a.ts", "const area = side ** 2;", "uses **"],
  ["src/content/a.ts", "const power = Math.pow;", "uses Math.pow"],
  ["src/sim/a.ts", "roll(Math.random());", "uses Math.random"],
  ["src/motion/a.ts", "const now = new Date();", "uses new Date"],
])("%s may not say %s", (file, text, fault) => {
  expect(findRuleBreaks(file, text)).toEqual([expect.stringContaining(fault)]);
});

it.each([
  ["src/sim/arena/a.ts", 'import "../../motion/index.ts"; import "../world.ts"; import "seedrandom";'],
  ["src/sim/a.ts", "/** Never use `Math.random`. */ const text = '**';"],
  ["src/client/a.ts", "const fade = 0.5 ** performance.now();"],
  ["src/cli/a.ts", 'import "../../loadtest/run.ts";'],
])("%s may say %s", (file, text) => {
  expect(findRuleBreaks(file, text)).toEqual([]);
});
