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
  ["src/sim/a.ts", "const now = Date.now();", "uses Date.now"],
  ["src/sim/a.ts", 'const now = performance["now"]();', "uses performance.now"],
  ["src/bots/a.ts", "Math.sin(a);", "uses Math.sin, which a replay could not repeat. Use sin from src/motion"],
  ["src/view/a.ts", "Math.hypot(x, y);", "Use magnitude"],
  ["src/sync/a.ts", "Math?.atan2(y, x);", "uses Math.atan2"],
  ["src/sim/a.ts", 'Math["sin"](a);', "uses Math.sin"],
  ["src/sim/a.ts", "globalThis.Math.cos(a);", "uses Math.cos"],
  ["src/sim/a.ts", "const { abs, cos } = Math;", "uses Math.cos"],
  ["src/sim/a.ts", "const { exp: grow } = Math;", "uses Math.exp"],
  ["src/sim/a.ts", "const { abs, ...rest } = Math;", "uses Math as a whole"],
  ["src/sim/a.ts", "const maths = Math;", "uses Math as a whole"],
  ["src/sim/a.ts", "Math[name](a);", "uses Math as a whole"],
])("%s may not say %s", (file, text, fault) => {
  expect(findRuleBreaks(file, text)).toEqual([expect.stringContaining(fault)]);
});

const APPROXIMATED =
  "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow hypot cbrt";

it.each(APPROXIMATED.split(" "))("the simulation may not use Math.%s, and is told what to use", (name) => {
  expect(findRuleBreaks("src/sim/a.ts", `Math.${name}(a);`)).toEqual([
    expect.stringMatching(`uses Math.${name}, .* Use .* from src/motion`),
  ]);
});

it.each([
  ["src/sim/a.ts", 'const { abs, min: least } = Math; Math["floor"](Math.sqrt(Math.PI));'],
  ["src/sim/arena/a.ts", 'import "../../motion/index.ts"; import "../world.ts"; import "seedrandom";'],
  ["src/sim/a.ts", "/** Never use `Math.random`. */ const text = '**';"],
  ["src/client/a.ts", "const fade = 0.5 ** performance.now();"],
  ["src/cli/a.ts", 'import "../../loadtest/run.ts";'],
])("%s may say %s", (file, text) => {
  expect(findRuleBreaks(file, text)).toEqual([]);
});
