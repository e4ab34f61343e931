import { expect, test } from "vitest";
import type { GameMap } from "../../src/map/index.ts";
import { compileTestPack, startFight, type TestPack } from "../support/fight.ts";
import { box, line, mapOf, point, twoRooms } from "../support/maps.ts";
import { problemsOf } from "./packs.ts";

function findings(map: GameMap, { boss, ...pack }: TestPack = {}) {
  try {
    const content = compileTestPack({
      maps: [map],
      core: { at: undefined },
      boss: { arena: { map: map.id }, ...boss },
      ...pack,
    });
    return { problems: [], warnings: content.warnings.map(({ message }) => message) };
  } catch (error) {
    return { problems: problemsOf(error).map(({ message }) => message), warnings: [] };
  }
}

const doing = (...effects: object[]): TestPack => ({ boss: { triggers: [{ when: "started", do: effects }] } });
const spawnAt = (at: string) => doing({ spawn: { enemy: "dummy", at } });
const inLevel = (level: object): TestPack => ({ runs: { walk: { levels: [{ kind: "normal", ...level }] } } });
const withNook = (x: number, more = {}) =>
  twoRooms({ places: [point("nook", x, 500)], outlines: [box(400, 400, 600, 600, more)] });
const divided = (more = {}) => twoRooms({ outlines: [line([300, -1000, 300, 1000], more)] });

test("a sound map has no findings, even with its door closed", () => {
  expect(findings(twoRooms({ open: false }), spawnAt("map.east"))).toEqual({ problems: [], warnings: [] });
});

test.each<[string, GameMap, TestPack]>([
  ['The point "nook" is inside a wall', withNook(500), spawnAt("map.nook")],
  ['The point "nook" is in a pit', withNook(500, { low: true }), spawnAt("map.nook")],
  ['The point "nook" is outside the map', withNook(1500), spawnAt("map.nook")],
  ['The point "start" is inside a wall', twoRooms({ outlines: [box(-700, -50, -500, 50)] }), {}],
  ['test.tmx has no point, path or region "nok". Did you mean "nook"?', withNook(700), spawnAt("map.nok")],
  ['"nook" is a place in the map. Write map.nook.', withNook(700), spawnAt("nook")],
  ['test.tmx has no door "gaet". Did you mean "gate"?', twoRooms(), doing({ open: "gaet" })],
  ['test.tmx has no door "east". That is another kind', twoRooms(), doing({ close: "east" })],
  ['test.tmx has no door "gat"', twoRooms(), doing({ announce: "Hi", if: "isOpen('gat')" })],
  ['test.tmx has no door "back"', twoRooms(), { boss: { arena: { map: "test.tmx", doors: ["back"] } } }],
  ['has no region "est"', twoRooms(), { boss: { triggers: [{ when: { entered: "est" }, of: "ships", do: ["win"] }] } }],
  ['The party cannot reach the boss from "start" in test.tmx', divided(), {}],
  ["A ship is 40 units wide", twoRooms({ outlines: [box(-20, -100, 20, -15), box(-20, 15, 20, 100)] }), {}],
  ["A map's size is fixed", twoRooms(), doing({ arena: 0.5 })],
  ["no scattered terrain", twoRooms(), inLevel({ map: "test.tmx", terrain: { rocks: 3 } })],
  ["Give the level a `map`", twoRooms(), inLevel({ start: "boss" })],
])("is refused: %s", (message, map, pack) => {
  expect(findings(map, pack).problems).toEqual([expect.stringContaining(message)]);
});

const TO_EAST = inLevel({ map: "test.tmx", triggers: [{ when: { entered: "east" }, of: "ships", do: ["win"] }] });

test.each<[string, GameMap, TestPack]>([
  ['The point "nook" is inside a wall', withNook(500), {}],
  [
    "fits nowhere in its room",
    twoRooms({ outlines: [box(700, -1000, 1000, 1000)] }),
    { core: { at: undefined, radius: 400 } },
  ],
  [
    "no effect opens a door that is closed",
    twoRooms({ open: false }),
    { boss: { arena: { map: "test.tmx", doors: [] } } },
  ],
  [
    "cannot reach all of the boss",
    twoRooms({ places: [point("west", -500, 500)] }),
    { boss: { bodies: { a: { health: 9, at: "map.boss" }, b: { health: 9, at: "map.west" } } } },
  ],
  [
    'The door "gate" opens onto a wall',
    mapOf({ ...twoRooms(), places: [], outlines: [box(480, 400, 520, 900), box(480, 500, 520, 600, { door: 0 })] }),
    {},
  ],
  ['The place "Boss" means nothing by itself. Name it "boss".', mapOf({ places: [point("Boss", 0, 0)] }), {}],
  ["A pit keeps the party from walking to the boss", divided({ low: true }), {}],
  ['cannot walk to the region "east": no effect opens a door', twoRooms({ open: false }), TO_EAST],
  [
    'The ship "barge" is too wide',
    twoRooms({ outlines: [box(-20, -100, 20, -10)] }),
    { ships: { barge: { weapon: "gun", radius: 60 } } },
  ],
])("is warned of: %s", (message, map, pack) => {
  expect(findings(map, pack)).toEqual({ problems: [], warnings: [expect.stringContaining(message)] });
});

test("a wall that is moved changes the content's hash", () => {
  const hashWith = (x: number) =>
    compileTestPack({ maps: [mapOf({ outlines: [box(x, 500, 600, 600)] })], boss: { arena: { map: "test.tmx" } } })
      .hash;
  expect(new Set([500, 500, 501].map(hashWith)).size).toBe(2);
});

test.each([24, 64])("a map with no markings loads and plays, though it reaches only %d units each way", (half) => {
  const map = mapOf({ halfWidth: half, halfHeight: half });
  const fight = startFight({ maps: [map], boss: { arena: { map: map.id } }, core: { radius: 70 }, party: [{}, {}] });
  fight.hold({ moveX: 1, fire: true });
  fight.seconds(2);
  expect(fight.ship().x).toBeCloseTo(half - 20, 1);
});
