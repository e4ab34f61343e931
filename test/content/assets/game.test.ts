import { expect, it } from "vitest";
import { loadContent } from "../../../src/content/index.ts";
import { minPlayersFor } from "../../../src/sim/boss-choice.ts";
import { buildCatalogue } from "../../../src/sync/catalogue.ts";
import { parseCatalogue } from "../../../src/view/index.ts";
import { tempPack } from "../files/temp-pack.ts";
import { png } from "../tiled/maps.ts";
import { bodyWith, load, manifestOf, problemsOf } from "./packs.ts";

it("sends clients the theme, each key from the last pack that has it", async () => {
  const beneath = tempPack(bodyWith({}, {}, { game: { title: "One", words: { ship: "cart", hull: "planks" } } }));
  const above = tempPack({
    "game.yaml": "game: { words: { hull: ' health ' }, colors: { accent: '#f80' }, ship: scout }",
  });
  const content = await loadContent({ folders: [beneath, above], builtIn: false });
  expect(parseCatalogue(buildCatalogue(content).toJSON()).theme).toEqual({
    ...{ title: "One", ship: "scout" },
    ...{ words: { hull: "health" }, colors: { accent: "#f80" } },
  });
});

it("leaves the built-in pack out from under a standalone one, unless a later pack says otherwise", async () => {
  const alone = tempPack(bodyWith({}, {}, { game: { standalone: true } }));
  const shipsOf = async (...folders: string[]) => [...(await loadContent({ folders })).ships.keys()];
  expect(await shipsOf(alone)).toEqual(["scout"]);
  expect(await shipsOf(alone, tempPack({ "a.yaml": "game: { standalone: false }" }))).toContain("lancer");
});

it("gives its scale to each sprite that has none, wherever it is written", async () => {
  const assets = { sprite: "a.png", icon: { file: "a.png", scale: "fit" } };
  const game = "game: { logo: { file: a.png, scale: 2 }, spriteScale: 3 }";
  const manifest = manifestOf(await load({ ...bodyWith(assets), "z.yaml": game, "a.png": png(2, 2) }));
  const { sprite, icon } = manifest.definitions["enemy:dummy.core"] ?? {};
  expect([sprite?.scale, icon?.scale, manifest.game.logo?.scale]).toEqual([3, undefined, 2]);
});

it.each([
  ["titel: A", /game\.titel: .*Did you mean "title"/],
  ["mode: bos", /game\.mode: Unknown run "bos". Did you mean "boss"/],
  ["ship: scuot", /Unknown ship "scuot"/],
  ["words: { hul: health }", /Did you mean "hull"/],
  ["colors: { accent: 'red; background: url(x)' }", /is not a colour/],
  ["colors:\n    accent: #ff8800", /game\.yaml:3.* in quotes/],
  ["sounds: { vicotry: a.wav }", /Did you mean "victory"/],
])("refuses %s", async (line, message) => {
  const problems = await problemsOf({ ...bodyWith({}), "game.yaml": `game:\n  ${line}` });
  expect(problems).toEqual([expect.stringMatching(message)]);
});

it("keeps a fixed level's boss, whichever the party has chosen, and tells the menu", async () => {
  const level = { kind: "boss", boss: "dummy" };
  const runs = { open: { levels: [level] }, shut: { levels: [{ ...level, fixed: true }] } };
  const crowd = "boss: { id: crowd, minPlayers: 5, bodies: { core: { health: 1 } } }";
  const content = await load({ ...bodyWith({}, {}, { runs }), "crowd.yaml": crowd });
  const needs = ["open", "shut"].map((id) =>
    minPlayersFor(content, content.runs.get(id) ?? expect.unreachable(), "crowd"),
  );
  expect(needs).toEqual([5, 1]);
  expect([...buildCatalogue(content).modes].flatMap(({ id, fixedBoss }) => (fixedBoss ? id : []))).toEqual(["shut"]);
});

it("warns of a light background, and of no other colour", async () => {
  const colors = { background: "#f6f1e4", panel: "#213", text: "#fff" };
  expect((await load(bodyWith({}, {}, { game: { colors } }))).warnings).toMatchObject([
    { field: "game.colors.background" },
  ]);
});
