import { expect, it } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { partsOf } from "../../src/rooms/catalogue/parts.ts";
import { SentParts } from "../../src/rooms/catalogue/sent-parts.ts";
import type { CataloguePart } from "../../src/schema/index.ts";
import { catalogueData, indexCatalogue } from "../../src/sync/catalogue.ts";
import { addEntries, parseCatalogue } from "../../src/view/index.ts";
import { roomContent } from "../support/server.ts";

const LISTS = ["runs", "bosses", "enemies", "weapons", "abilities", "affixes", "statuses", "cues", "maps"] as const;

it.each(["templates/dungeon", "templates/starter", "fuzz/pack"])(
  "whichever definition of %s a socket is told of, its kinds are as in the whole, with all that they hold",
  async (folder) => {
    const content = await loadContent({ folders: folder === "fuzz/pack" ? ["templates/dungeon", folder] : [folder] });
    const parts = partsOf(content);
    const whole = parseCatalogue(catalogueData(content));
    expect(parseCatalogue(JSON.parse(parts.whole.json.toString()))).toEqual(whole);
    for (const definition of [...LISTS.flatMap((list) => [...content[list].values()]), ...content.bullets]) {
      const { fetch = [], sent = [] } = new SentParts(parts).supply([definition], { isJoining: true }) ?? {};
      const texts = [...fetch.map((name) => String(parts.find(name)?.json)), ...sent];
      const [base = {}, ...rest] = texts.map((json): CataloguePart => JSON.parse(json));
      const kinds = parseCatalogue(base);
      for (const part of rest) addEntries(kinds, part);
      expect([kinds.ships, kinds.modes, kinds.theme]).toEqual([whole.ships, whole.modes, whole.theme]);
      for (const { list, position } of indexCatalogue(content).entriesOf(definition))
        if (list !== "abilities") expect(kinds[list]?.[position]).toEqual(whole[list]?.[position]);
    }
  },
);

it("a boss's part has what its files lead to, however indirectly, and nothing of another boss", () => {
  const content = roomContent();
  const [part] = partsOf(content).of(content.bosses.get("busy") ?? expect.unreachable());
  const { bosses = {}, enemies = {}, statuses = {} }: CataloguePart = JSON.parse(String(part?.json));
  const idsIn = (list: Record<number, { id: string }>) => Object.values(list).map(({ id }) => id);
  expect([idsIn(bosses), idsIn(enemies).sort(), idsIn(statuses)]).toEqual([["busy"], ["busy.core", "orb"], ["slowed"]]);
});

it("an enemy that is named only with a rarity is foreseen too", () => {
  const waves = [{ every: 2, enemy: "orb_epic" }];
  const content = roomContent([{ boss: { id: "herder", bodies: { core: { health: 1 } }, waves } }]);
  const [part] = partsOf(content).of(content.bosses.get("herder") ?? expect.unreachable());
  expect(part?.definitions).toContain(content.enemies.get("orb"));
});

it("a name is the same wherever the bytes are, and finds nothing where they are not", () => {
  const [first, same] = [partsOf(roomContent()), partsOf(roomContent())];
  const other = partsOf(roomContent([{ ships: { scout: { weapon: "cannon", hull: 1 } } }]));
  for (const { name, json } of [first.whole, first.base]) {
    expect(same.find(name)?.json).toEqual(json);
    expect(other.find(name)).toBeUndefined();
  }
});
