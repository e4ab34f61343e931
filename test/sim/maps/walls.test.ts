import { describe, expect, test } from "vitest";
import { distance } from "../../../src/motion/index.ts";
import { found, lost, near, SCOUT } from "../../support/fight.ts";
import { box, enterMap, mapOf, point, region, twoRooms } from "../../support/maps.ts";

/** A bar from x = 200 to 240, with a way round each end. The party starts at the origin. */
const barred = (low = false) => mapOf({ outlines: [box(200, -400, 240, 400, { low })] });
const BEYOND = { x: 400, y: 0 };

describe("attacks", () => {
  const ABILITIES = {
    bullet: { pattern: "aimed_volley", bullet: { speed: 3000, damage: 5, pierce: 2 } },
    beam: { pattern: "beam", length: 900, width: 200, sustain: 0.2, damage: 5 },
    "zone that needs sight": { pattern: "zone", on: "self", radius: 900, needsSight: true, damage: 5 },
    zone: { pattern: "zone", on: "self", radius: 900, damage: 5 },
  };

  test.each([
    ["bullet", false],
    ["beam", false],
    ["zone that needs sight", false],
    ["zone", true],
  ] as const)("a %s crosses a pit; and a wall: %s", (name, passesWall) => {
    const hurts = (low: boolean) => {
      const fight = enterMap(barred(low), { abilities: { blow: { ...ABILITIES[name], telegraph: 0.5 } } });
      fight.cast("blow", fight.spawn("dummy", BEYOND));
      fight.seconds(1.5);
      return lost(fight.ship()) > 0;
    };
    expect([hurts(true), hurts(false)]).toEqual([true, passesWall]);
  });

  test("a bullet that bounces comes back off a wall", () => {
    const weapons = { gun: { cooldown: 9, bullet: { speed: 900, life: 5, radius: 5, damage: 10, bounces: 1 } } };
    const fight = enterMap(barred(), { weapons });
    const [behind, beyond] = [fight.spawn("dummy", { x: -200, y: 0 }), fight.spawn("dummy", BEYOND)];
    fight.hold({ fire: true, aim: 0 });
    fight.seconds(2);
    expect([lost(behind), lost(beyond)]).toEqual([10, 0]);
  });

  test.each([
    { pattern: "blink", distance: 600 },
    { pattern: "lunge", distance: 1000, sustain: 0.2 },
  ])("a ship's $pattern ends at a wall, and at a pit", (ability) => {
    for (const low of [false, true]) {
      const ships = { scout: { ...SCOUT, abilities: ["go"] } };
      const fight = enterMap(barred(low), { ships, abilities: { go: { ...ability, telegraph: 0 } } });
      fight.hold({ ability1: true, aim: 0 });
      fight.seconds(0.5);
      expect(fight.ship()).toMatchObject(near(180, 0));
    }
  });
});

describe("enemies", () => {
  test.each([
    ["normal", true],
    ["ghost", false],
  ])("a %s chaser gets past a pit; by going round: %s", (weight, goesRound) => {
    const fight = enterMap(barred(true), { enemies: { hound: { health: 9, radius: 20, speed: 300, weight } } });
    const hound = fight.spawn("hound", BEYOND);
    const asides: number[] = [];
    fight.watchers.push(() => asides.push(Math.abs(hound.y)));
    fight.until(() => distance(hound, fight.ship()) < 45, 5);
    expect(Math.max(...asides) > 400).toBe(goesRound);
  });

  test("one that kites holds its fire, walks to a line of fire, and hits", () => {
    const abilities = { shot: { pattern: "aimed_volley", cooldown: 0.5, bullet: { speed: 900, damage: 5 } } };
    const archer = { health: 9, radius: 20, speed: 200, behaviour: { behaviour: "kite", distance: 400 } };
    const fight = enterMap(barred(), { abilities, enemies: { archer: { ...archer, abilities: ["shot"] } } });
    const body = fight.spawn("archer", BEYOND);
    fight.until(() => body.casts.length > 0, 6);
    expect(found(fight.world.map).layout.walls.blocksSight(body, fight.ship())).toBe(false);
    fight.until(() => lost(fight.ship()) > 0, 3);
  });

  test("one behind a closed door waits, and comes when it opens", () => {
    const opening = [{ when: { after: 3 }, do: [{ open: "gate" }] }];
    const fight = enterMap(twoRooms({ open: false }), { enemies: { hound: { health: 9, speed: 400 } } }, opening);
    const hound = fight.spawn("hound", { x: 600, y: 600 });
    fight.seconds(2.5);
    expect(hound).toMatchObject(near(600, 600));
    fight.until(() => distance(hound, fight.ship()) < 60, 6);
  });

  test("one that orbits goes round and round, by the doorway of a wall that crosses its ring", () => {
    const fight = enterMap(twoRooms(), {
      enemies: { moon: { health: 9, radius: 20, speed: 400, behaviour: "orbit" } },
    });
    const moon = fight.spawn("moon", { x: 500, y: 0 });
    for (const [x, y] of [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
      [1, 1],
    ] as const)
      expect(fight.until(() => moon.x * x > 250 && moon.y * y > 250, 8)).toBeGreaterThan(10);
  });

  test("a crowd gets through one doorway", () => {
    const fight = enterMap(twoRooms(), { enemies: { hound: { health: 9, radius: 22, speed: 250 } } });
    const pack = Array.from({ length: 40 }, (_, at) => fight.spawn("hound", { x: 100 + 20 * at, y: 45 * at - 900 }));
    fight.until(() => pack.every(({ x }) => x < 0), 12);
    expect(fight.adds).toHaveLength(40);
  });

  test("a pet follows its ship round a wall", () => {
    const fight = enterMap(barred(), {
      ships: { scout: { ...SCOUT, abilities: ["call"] } },
      abilities: { call: { pattern: "summon", telegraph: 0, cooldown: 60, spawn: { enemy: "pet" } } },
      enemies: { pet: { health: 9, radius: 14, speed: 300, side: "party", behaviour: "escort" } },
    });
    fight.hold({ ability1: true });
    fight.until(() => fight.adds.length === 1, 1);
    fight.place(fight.ship(), { x: 600, y: 0 });
    const pet = found(fight.adds[0]);
    fight.until(() => pet.x > 400 && distance(pet, fight.ship()) < 200, 6);
  });

  test("a patrol walks its path's corners in order, round a wall", () => {
    const map = { ...barred(), places: [{ name: "beat", kind: "path" as const, points: [500, 0, 0, 200, 0, -700] }] };
    const guard = { health: 9, speed: 400, behaviour: { behaviour: "patrol", path: "map.beat" } };
    const fight = enterMap(map, { enemies: { guard } });
    const body = fight.spawn("guard", BEYOND);
    for (const [x = 0, y = 0] of [
      [0, 200],
      [0, -700],
      [500, 0],
      [0, 200],
    ])
      expect(fight.until(() => distance(body, { x, y }) < 80, 5)).toBeGreaterThan(10);
  });
});

describe("placements", () => {
  const block = box(300, -700, 900, 700);
  const places = [point("pair", -300, 300), point("pair", -300, -300), region("yard", 100, -500, 600, 500)];
  const spawned = (spawn: object, map = mapOf({ outlines: [block], places })) => {
    const fight = enterMap(map, {}, [{ when: "started", do: [{ spawn: { enemy: "dummy", ...spawn } }] }]);
    return fight.adds;
  };

  test("each point of a name gets the count", () => {
    expect(spawned({ at: "map.pair" })).toMatchObject([near(-300, 300), near(-300, -300)]);
  });

  test("a region's are in it, and out of the wall that overlaps it", () => {
    const adds = spawned({ at: "map.yard", count: 12 });
    expect(adds.filter(({ x, y }) => x > 60 && x <= 280.1 && Math.abs(y) < 540)).toHaveLength(12);
  });

  test("a point inside a wall gives the nearest floor", () => {
    const [{ x, y } = { x: 0, y: 0 }] = spawned({ at: "point(400, 50)" });
    expect([x > 277 && x <= 280, Math.abs(y - 50) < 20]).toEqual([true, true]);
  });

  test.each(["random", "edge", "ring", "cardinal", "opposite"])("`%s` stays on the party's side of a door", (at) => {
    const adds = spawned({ at, count: 8 }, twoRooms({ open: false }));
    expect([adds.length > 0, adds.filter(({ x }) => x > -40)]).toEqual([true, []]);
  });
});
