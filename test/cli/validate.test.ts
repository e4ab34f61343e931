import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { validateCommand } from "../../src/cli/commands/validate.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { BASE } from "../content/packs.ts";
import { runCommand } from "../content/run-command.ts";

const validate = (...args: string[]) => runCommand(validateCommand(), ...args);
const validateAlone = (...args: string[]) => validate("--no-built-in", ...args);

test("a valid pack gets one line", async () => {
  expect(await validateAlone(tempPack({ "all.yaml": BASE }))).toEqual({
    code: 0,
    out: "Valid: 1 boss, 2 enemies, 0 abilities, 2 ships, 0 statuses, 1 run.",
    err: "",
  });
});

test("a pack goes on top of the built-in one, unless told otherwise", async () => {
  const folder = tempPack({ "a.yaml": "abilities: { call: { pattern: summon, spawn: { enemy: charger } } }" });
  expect(await validate(folder)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Valid, with the built-in pack: /),
  });
  expect(await validateAlone(folder)).toMatchObject({
    code: 1,
    err: expect.stringContaining('Unknown enemy "charger"'),
  });
});

test("problems of every file are listed with their places, as text or as JSON", async () => {
  const folder = tempPack({
    "all.yaml": BASE,
    "b.yaml": "enemies:\n  e:\n    helth: 5\n",
    "c.yaml": "statuses:\n  slow:\n    duration: 1,5\n",
  });
  const [b, c] = [path.join(folder, "b.yaml"), path.join(folder, "c.yaml")];
  const text = await validateAlone(folder);
  expect([text.code, text.out, ...text.err.split("\n")]).toEqual([
    1,
    "",
    `${b}:3:5 enemies.e.helth: Unknown key "helth". Did you mean "health"?`,
    expect.stringMatching(/c\.yaml:3:\d+ statuses\.slow\.duration: .*comma/),
    "",
    "2 problems.",
  ]);
  const json = await validateAlone(folder, "--json");
  expect(json.code).toBe(1);
  expect(JSON.parse(json.out)).toMatchObject({
    valid: false,
    problems: [
      { file: b, line: 3, column: 5, field: "enemies.e.helth" },
      { file: c, line: 3, field: "statuses.slow.duration" },
    ],
  });
});

test("a warning is printed with its place, and the pack stays valid", async () => {
  const folder = tempPack({ "all.yaml": BASE, "b.yaml": "enemies:\n  e:\n    health: 5\n    name: Unit #9\n" });
  const file = path.join(folder, "b.yaml");
  expect(await validateAlone(folder)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Valid: /),
    err: expect.stringContaining(`${file}:4:11 warning: enemies.e.name: #9 is read as a comment`),
  });
  const { code, out } = await validateAlone(folder, "--json");
  expect([code, JSON.parse(out)]).toMatchObject([0, { valid: true, warnings: [{ file, line: 4, column: 11 }] }]);
});

test("a warning that explains a problem is listed beside it", async () => {
  const folder = tempPack({ "all.yaml": BASE, "b.yaml": "enemies:\n  e:\n    health: 5\n    name: #1 fan\n" });
  const { out } = await validateAlone(folder, "--json");
  expect(JSON.parse(out)).toMatchObject({ valid: false, problems: [{ line: 4 }], warnings: [{ line: 4 }] });
});

test("a folder that does not exist is one problem", async () => {
  const missing = path.join(tempPack(), "nowhere");
  const { code, out } = await validateAlone(missing, "--json");
  expect([code, JSON.parse(out)]).toMatchObject([1, { problems: [{ file: missing }] }]);
});

test("--write-schema has the pack's own mechanics, and replaces nothing but a schema", async () => {
  const folder = tempPack({
    "all.yaml": BASE,
    "my.schema.json": '{ "title": "Bossroom content file" }',
    "mechanics/rain.js":
      'import { defineAbility } from "bossroom/sim"; export default defineAbility({ id: "acid_rain" });',
  });
  const [schema, content] = [path.join(folder, "my.schema.json"), path.join(folder, "all.yaml")];
  const written = await validateAlone(folder, "--json", "--write-schema", schema);
  expect(JSON.parse(written.out)).toMatchObject({ valid: true, counts: { bosses: 1 } });
  expect(readFileSync(schema, "utf8")).toContain('"const":"acid_rain"');

  expect(await validateAlone(folder, "--write-schema", content)).toMatchObject({
    code: 1,
    err: expect.stringContaining("not written"),
  });
  expect(readFileSync(content, "utf8")).toBe(BASE);
});

test("what needs protocol 2 is listed with why and where, and the pack stays valid", async () => {
  const folder = tempPack({
    "all.yaml": BASE,
    "b.yaml": "boss:\n  id: b\n  bodies:\n    core:\n      health: 9\n      solid: true\n",
    "c.yaml": "ships:\n  s:\n    weapon: rifle\n    triggers:\n      - { when: pressed, do: [win] }\n",
    "d.yaml": "runs: { r: { levels: [{ kind: boss, boss: b }] } }",
  });
  const solid = { reason: "a solid body", file: path.join(folder, "b.yaml"), line: 6, field: "boss.bodies.core.solid" };
  const use = { reason: "the use button", file: path.join(folder, "c.yaml"), line: 5, field: "ships.s.triggers[0]" };
  const { code, out } = await validateAlone(folder);
  expect([code, ...out.split("\n")]).toEqual([
    0,
    'The boss "b" needs protocol 2:',
    `  ${solid.file}:6 boss.bodies.core.solid: a solid body`,
    'The ship "s" needs protocol 2:',
    `  ${use.file}:5 ships.s.triggers[0]: the use button`,
    'The mode "r" needs protocol 2:',
    `  ${solid.file}:6 boss.bodies.core.solid: a solid body`,
    expect.stringMatching(/^Valid: /),
  ]);
  expect(JSON.parse((await validateAlone(folder, "--json")).out).needsProtocol2).toEqual([
    { kind: "boss", id: "b", needs: [solid] },
    { kind: "ship", id: "s", needs: [use] },
    { kind: "mode", id: "r", needs: [solid] },
  ]);
});
