import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { describeError } from "../../src/check/failures/describe-error.ts";
import { type Files, writeFiles } from "../content/files/temp-pack.ts";
import { compiled } from "../support/compiled.ts";
import { withSlashes } from "../support/windows.ts";
import { check, tinyPack } from "./packs.ts";

const BOSS = { bodies: { core: { health: 120, affixes: ["quirk"] } } };

/** Its call is on line 18, under lines that compiling takes away. */
const affix = (call: string, imports = "", below = "") => `import type {
  Actor,
} from "bossroom/sim";
import { defineAffix } from "bossroom/sim";
${imports}
interface Unused {
  body: Actor;
}
enum Sign {
  Minus = -1,
}
export const quirk = defineAffix({
  id: "quirk",
  name: "Quirk",
  priority: 1,
  onUpdate({ self, fight }): void {
    const damage: number = Sign.Minus;
    ${call};
  },
});
${below}`;

async function placesBlamed(files: Files, within = "") {
  const { folder, oneFight } = tinyPack(BOSS);
  const pack = path.join(folder, within);
  writeFiles(pack, { ...(within && { "empty.yaml": "enemies: {}" }), ...files });
  const { failures } = await check(...oneFight, ...(within ? ["--content", pack] : []));
  expect(failures).toMatchObject([{ kind: "throws", message: expect.stringContaining("damage is -1") }]);
  return withSlashes(failures[0]?.message.split(", at ")[1]?.replaceAll(pack + path.sep, "") ?? "");
}

const HIT = "fight.hit(self, { damage })";

test("a figure that the engine refuses is blamed on the line that gave it", async () => {
  expect(await placesBlamed({ "mechanics/quirk.ts": affix(HIT) })).toBe("mechanics/quirk.ts:18");
});

test("the line is right whatever is declared below it", async () => {
  const below =
    'export class Late { a = 1; constructor(readonly b: number) {} }\nimport { z } from "zod";\nz.number();';
  expect(await placesBlamed({ "mechanics/quirk.ts": affix(HIT, "", below) })).toBe("mechanics/quirk.ts:18");
});

test("a module that throws as it loads is blamed by the same rule", async () => {
  const { folder, oneFight } = tinyPack();
  writeFiles(folder, { "mechanics/a.ts": 'type N = number;\nthrow new Error("no");\n\nexport * from "zod";' });
  await expect(check(...oneFight)).rejects.toMatchObject({ problems: [{ line: 2 }] });
});

test("a helper module is named, and then its caller", async () => {
  const places = await placesBlamed({
    "mechanics/quirk.ts": affix("hurt(fight, self, damage)", 'import { hurt } from "../lib (old)/hurt.ts";'),
    "lib (old)/hurt.ts": `type N = number;\n\nexport const hurt = (fight, self, damage: N) =>\n  ${HIT};`,
  });
  expect(places).toBe("lib (old)/hurt.ts:4, called from mechanics/quirk.ts:18");
});

test("an installed library is passed over, however many frames it takes", async () => {
  const places = await placesBlamed({
    "mechanics/quirk.ts": affix("hurt(fight, self, damage, 30)", 'import { hurt } from "pain";'),
    "node_modules/pain/package.json": '{ "name": "pain", "main": "dist/index.js" }',
    "node_modules/pain/dist/index.js": `exports.hurt = (fight, self, damage, n) => n ? exports.hurt(fight, self, damage, n - 1) : ${HIT};`,
  });
  expect(places).toBe("mechanics/quirk.ts:18");
});

test("a pack that is itself installed is still blamed before the engine", async () => {
  const places = await placesBlamed({ "mechanics/quirk.ts": affix(HIT) }, "node_modules/pack/dist");
  expect(places).toBe("mechanics/quirk.ts:18");
});

test("a stack of URLs is read as paths, and a stack quoted in the message is not read", () => {
  const error = new Error("bad\n    at /quoted.js:1:1");
  const engine = pathToFileURL(compiled("src/sim/step.ts"));
  const inEngine = `Error: ${error.message}\n    at step (${engine}:7:3)`;
  const own = path.resolve("/my game/a.mjs");
  error.stack = `${inEngine}\n    at Array.map (<anonymous>)\n    at ${pathToFileURL(own)}:5:2`;
  expect(describeError(error)).toBe(`Error: ${error.message}, at ${own}:5`);
  error.stack = inEngine;
  expect(describeError(error)).toBe(`Error: ${error.message}, at ${path.relative("", compiled("src/sim/step.ts"))}:7`);
});
