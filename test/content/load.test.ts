import path from "node:path";
import { describe, expect, test } from "vitest";
import { type ContentOptions, loadContent } from "../../src/content/index.ts";
import { defineAbility, defineAffix, defineBehaviour, type Mechanic } from "../../src/sim/index.ts";
import { tempPack } from "./files/temp-pack.ts";
import { BASE, compileYaml, problemsIn, problemsOf } from "./packs.ts";

const refusal = (options: ContentOptions) => loadContent({ builtIn: false, ...options }).then(() => [], problemsOf);

describe("layers", () => {
  test("a pack on top of the built-in one adds to it and replaces by id", async () => {
    const folder = tempPack({ "mine.yaml": "enemies: { orb: { health: 7 }, mine: { health: 1 } }" });
    const { enemies, ships } = await loadContent({ folders: [folder] });
    expect(enemies.get("orb")).toMatchObject({ health: { base: 7 }, abilities: [] });
    expect([...enemies.keys()]).toEqual(expect.arrayContaining(["mine", "charger"]));
    expect(ships.has("bulwark")).toBe(true);
  });

  test("a pack in place of the built-in one has only its own, and the mode `boss`", async () => {
    const content = await loadContent({ folders: [tempPack({ "all.yaml": BASE })], builtIn: false });
    expect([content.bosses, content.enemies, content.runs].map((section) => [...section.keys()])).toEqual([
      ["first"],
      ["orb", "first.core"],
      ["boss"],
    ]);
  });

  test("a pack on its own needs a boss and a ship", async () => {
    const problems = await refusal({ folders: [tempPack({ "a.yaml": "enemies: { e: { health: 1 } }" })] });
    expect(problems.map(({ message }) => /`(\w+):`/.exec(message)?.[1])).toEqual(["boss", "ships"]);
  });

  test("a replaced ship keeps its place, and a replaced boss keeps nothing", () => {
    const content = compileYaml(
      "ships: { lancer: { weapon: rifle } }\nboss: { id: first, bodies: { eye: { health: 1 } } }",
    );
    expect([...content.ships.keys()]).toEqual(["lancer", "mender"]);
    expect([...content.enemies.keys()]).toEqual(["orb", "first.eye"]);
  });

  test("a role that a replaced ship gives up can still be aimed at", () => {
    const yaml =
      "ships: { mender: { weapon: rifle } }\nabilities: { a: { pattern: strike, target: { role: healer } } }";
    expect(compileYaml(yaml).ships.get("mender")?.role).toBe("damage");
  });

  test("the `affixes` section changes a default, and a use overrides it", () => {
    const { enemies } = compileYaml(`
      affixes: { volatile: { damage: 3, radius: 4 } }
      enemies: { e: { health: 1, affixes: [{ affix: volatile, radius: 5 }] } }`);
    expect(enemies.get("e")?.affixes[0]?.params).toMatchObject({ damage: 3, radius: 5 });
  });

  test("the hash follows the definitions, not how they are written", () => {
    const [plain, json, changed] = [
      "enemies:\n  e:\n    health: 1 # low",
      '{"enemies":{"e":{"health":1}}}',
      "enemies: { e: { health: 2 } }",
    ].map((text) => compileYaml(text).hash);
    expect(json).toBe(plain);
    expect(changed).not.toBe(plain);
  });
});

describe("a studio's mechanics", () => {
  const USES_SPIKY = "enemies: { e: { health: 1, affixes: [spiky] } }";
  const spiky = { id: "spiky", name: "Spiky", priority: 1 };

  test("come from the `mechanics` folder and from the option, with their parameters converted", async () => {
    const folder = tempPack({
      "base.yaml": BASE,
      "e.yaml": "enemies: { e: { health: 1, affixes: [spiky], behaviour: { behaviour: spin, rate: 90 } } }",
      "mechanics/spiky.ts": `import { defineAffix, type Params } from "bossroom/sim";
        export default defineAffix({ ...${JSON.stringify(spiky)}, params: (p: Params) => ({ every: p.interval(2) }) });`,
    });
    const spin = defineBehaviour({
      id: "spin",
      params: (p) => ({ rate: p.angle() }),
      steer: () => ({ heading: 0, throttle: 0 }),
    });
    const content = await loadContent({ folders: [folder], builtIn: false, mechanics: [spin] });
    expect(content.enemies.get("e")).toMatchObject({
      affixes: [{ mechanic: { id: "spiky" }, params: { every: 60 } }],
      behaviour: { mechanic: { kind: spin.kind, id: spin.id }, params: { rate: Math.PI / 2 } },
    });
  });

  test("a module that fails is named, and its mechanics are not also called unknown", async () => {
    const folder = tempPack({
      "base.yaml": BASE,
      "e.yaml": USES_SPIKY,
      "mechanics/spiky.ts": "\nthrow new Error('no');",
    });
    expect(await refusal({ folders: [folder] })).toMatchObject([
      { file: path.join(folder, "mechanics/spiky.ts"), line: 2 },
    ]);
  });

  test.each([
    [{ priority: undefined }, "a number as its `priority`"],
    [{ name: undefined }, "needs a `name`"],
    [{ onSpwan: () => {} }, 'Unknown hook "onSpwan". Did you mean "onSpawn"?'],
    [{ state: { hits: 0 } }, "`state` must be a function"],
    [{ cues: "glow" }, "`cues` must be a list"],
    [{ meta: { size: 1n } }, "plain JSON"],
    [{ params: () => ({ damage: 5 }) }, '"damage" must be a type'],
    [{ params: () => {} }, "must return an object"],
    [{ params: (p: { text(): unknown }) => ({ name: p.text() }) }, '"name" has a name that content already uses'],
    [{ params: (p: { seconds(): unknown }) => ({ fuse: p.seconds() }) }, "threw: p.seconds is not a function"],
  ])("a faulty one is named once: %o", (fault, words) => {
    const problems = problemsIn(USES_SPIKY, [defineAffix({ ...spiky, ...fault } as never)]);
    expect(problems).toEqual([
      { file: "mechanics.ts", field: 'affix "spiky"', message: expect.stringContaining(words) },
    ]);
  });

  test("one cannot take a built-in id, and the option takes nothing but mechanics", () => {
    const problems = problemsIn(USES_SPIKY, [defineAbility({ id: "zone" }), spiky as Mechanic]);
    expect(problems).toMatchObject([
      { field: 'pattern "zone"' },
      { message: expect.stringContaining("not a mechanic") },
    ]);
  });

  test("a parameter's own check that throws is a problem where it is used", () => {
    const fussy = defineAffix({
      ...spiky,
      params: (p) => ({ list: p.text("{").transform((text) => JSON.parse(text)) }),
    });
    expect(problemsIn(USES_SPIKY, [fussy])).toMatchObject([
      { field: "enemies.e", message: expect.stringContaining("threw") },
    ]);
  });
});
