import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readSources } from "../../src/content/load.ts";
import { schemaText } from "../../src/content/schema-file.ts";
import { withSlashes } from "../support/windows.ts";

const shipped = readFileSync("content/bossroom.schema.json", "utf8");
const validatorOf = (text: string) =>
  new Ajv({ allowUnionTypes: true, inlineRefs: false, code: { optimize: false } }).compile(JSON.parse(text));
const accepts = validatorOf(shipped);

test("the shipped schema is up to date (npm run schema)", () => {
  expect(JSON.parse(shipped)).toEqual(JSON.parse(schemaText()));
});

test("it accepts the built-in pack and the example packs, as an editor reads them", async () => {
  const files = (await readSources({ folders: ["examples/raid-pack", "examples/cookbook"] })).packs
    .flat()
    .map(({ file }) => file);
  expect(files.map(withSlashes)).toContain("examples/raid-pack/bosses/twins.yaml");
  expect(files.filter((file) => !accepts(parse(readFileSync(file, "utf8"), { merge: true })))).toEqual([]);
});

test("the starter's boss needs the schema that has its own affix", async () => {
  const { packs, mechanics } = await readSources({ folders: ["templates/starter"], builtIn: false });
  const acceptsOwn = validatorOf(schemaText(mechanics));
  expect(packs.flat().map(({ data }) => [accepts(data), acceptsOwn(data)])).toEqual([
    [false, true],
    [true, true],
  ]);
});

test.each([
  ["enemies: { e: { health: 5, speed: 1 } }", "speed", "sped"],
  ["enemies: { e: { health: 5, affixes: [{ affix: summoner, count: 3 }] } }", "summoner", "sumoner"],
  ["abilities: { a: { pattern: cone, bullet: { speed: 400 } } }", "400", "40000"],
  ["boss: { id: b, bodies: { c: { health: 1 } }, phases: { p: { timeline: [{ cast: a }] } } }", "cast", "cats"],
  ["enemies: { e: { health: 5, triggers: [{ when: damaged, do: [despawn] }] } }", "damaged", "damagd"],
  [
    "statuses: { s: { duration: level, triggers: [{ when: { every: 1 }, do: [{ kill: { pick: nearest } }] }] } }",
    "pick",
    "pik",
  ],
])("it rejects a typo in %s", (yaml, right, wrong) => {
  expect([accepts(parse(yaml)), accepts(parse(yaml.replace(right, wrong)))]).toEqual([true, false]);
});
