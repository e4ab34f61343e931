import { describe, expect, test } from "vitest";
import type { GameMap, Outline } from "../../../src/map/index.ts";
import { distance, MIN_WARNING_TICKS, NO_CONTROLS } from "../../../src/motion/index.ts";
import { BossRoomState } from "../../../src/schema/index.ts";
import { StateSync } from "../../../src/sync/state-sync.ts";
import { predictShip } from "../../../src/view/index.ts";
import { type FightSetup, found, joining, near, startFight } from "../../support/fight.ts";
import { box, enterMap, line, point, twoRooms } from "../../support/maps.ts";

const isOpen = (fight: ReturnType<typeof startFight>, door = 0) => found(fight.world.map).layout.walls.open[door];

describe("a boss's room", () => {
  const startBoss = (setup: FightSetup = {}, map = twoRooms(), arena = {}) =>
    startFight({ maps: [map], boss: { arena: { map: map.id, ...arena } }, core: { at: undefined }, ...setup });

  test("seals with the boss on its point and the party just inside, and opens when it dies", () => {
    const fight = startBoss({ party: [{}, {}, {}] });
    expect([fight.boss, isOpen(fight)]).toMatchObject([near(600, 0), false]);
    for (const ship of fight.world.ships) expect([ship.x >= 40, ship.x < 260]).toEqual([true, true]);
    fight.kill(fight.boss);
    fight.ticks(MIN_WARNING_TICKS);
    expect(isOpen(fight)).toBe(true);
  });

  test("has only the doors that lead out of it, or those that are named", () => {
    const map = twoRooms({ outlines: [box(-500, -1000, -480, -900, { door: 1 })] });
    map.doors.push({ name: "far", open: true });
    expect(isOpen(startBoss({}, map), 1)).toBe(true);
    const named = startBoss({}, map, { doors: ["far"] });
    expect([isOpen(named), isOpen(named, 1)]).toEqual([true, false]);
  });

  const withGap = (...inGap: Outline[]): GameMap => {
    const [, ...rest] = twoRooms().outlines;
    return { ...twoRooms(), outlines: [box(-20, -1000, 20, -530), box(-20, -500, 20, -100), ...rest, ...inGap] };
  };
  const moat = twoRooms({ open: false });
  test.each<[string, GameMap, object?]>([
    ["a crack that no ship fits through", withGap()],
    ["a window", withGap(box(-20, -530, 20, -500, { low: true }))],
    ["a drawbridge", { ...moat, outlines: moat.outlines.map((outline) => ({ ...outline, low: true })) }],
    [
      "a closed door that does not seal",
      {
        ...withGap(box(-20, -530, 20, -500, { door: 1 })),
        doors: [...twoRooms().doors, { name: "vault", open: false }],
      },
      { doors: ["gate"] },
    ],
  ])("brings the party in though it has %s", (_, map, arena) => {
    const fight = startBoss({ party: [{}, {}] }, map, arena);
    expect([isOpen(fight), ...fight.world.ships.map(({ x }) => x >= 40)]).toEqual([false, true, true]);
  });

  test("leaves the party outside a moat that has no way across", () => {
    const map = { ...twoRooms(), outlines: [box(-20, -1000, 20, 1000, { low: true })], doors: [] };
    expect(startBoss({}, map).ship()).toMatchObject(near(-600, 0));
  });

  test("has pillars only where a ship can get round them", () => {
    const pillarsIn = (...outlines: Outline[]) =>
      startBoss(
        { boss: { arena: { map: "test.tmx" }, terrain: [{ pillars: 4 }] } },
        { ...twoRooms(), outlines, doors: [] },
      ).world.terrain.all.length;
    expect([pillarsIn(), pillarsIn(box(-1000, -1000, 1000, -60), box(-1000, 60, 1000, 1000))]).toEqual([4, 0]);
  });

  test("takes a late joiner beside a living ally, on that one's side of the wall", () => {
    const fight = startBoss({
      party: [
        { x: 900, y: 900 },
        { x: 41, y: -800 },
      ],
    });
    fight.kill(fight.ship(1));
    for (const seat of [3, 4, 5]) {
      fight.step(joining(seat));
      expect([distance(fight.ship(seat), fight.ship(2)) <= 81, fight.ship(seat).x >= 40]).toEqual([true, true]);
    }
  });

  test("is on one side of a doorway that the party stands in, when the map has no point for the boss", () => {
    const fight = startBoss({}, { ...twoRooms(), places: [point("start", 5, 0)] });
    expect(found(fight.world.map).footprint).toMatchObject({ cx: 510, targetW: 980, targetH: 2000 });
    for (const body of [fight.boss, ...fight.world.ships]) expect(body.x).toBeGreaterThanOrEqual(40);
  });

  test("is the whole map when that has no markings", () => {
    const fight = startBoss({}, { ...twoRooms(), outlines: [], doors: [], places: [] });
    expect(fight.boss).toMatchObject(near(0, -450));
    fight.hold({ moveX: 1 });
    fight.seconds(5);
    expect(fight.ship().x).toBeCloseTo(980, 1);
  });

  test("takes the place of the arena of a boss that has no map", () => {
    const runs = { den: { levels: [{ kind: "boss", map: "test.tmx" }] } };
    const fight = startFight({ maps: [twoRooms()], runs, core: { at: undefined }, options: { mode: "den" } });
    expect([fight.boss, isOpen(fight), fight.world.arena?.walls]).toMatchObject([near(600, 0), false, []]);
  });
});

describe("a door", () => {
  const closing = [{ when: { after: 0.1 }, do: [{ close: "gate" }] }];

  test("moves after a warning, and then stops a ship", () => {
    const fight = enterMap(twoRooms(), {}, closing);
    fight.until(() => !fight.world.map?.doors[0]?.open);
    expect(fight.until(() => !isOpen(fight))).toBe(MIN_WARNING_TICKS);
    fight.hold({ moveX: 1, dash: true });
    fight.seconds(4);
    expect(fight.ship().x).toBeCloseTo(-40, 1);
  });

  test.each([-30, -5, 5, 30])("puts out a ship and an enemy at x = %d on the nearer side", (x) => {
    const fight = enterMap(twoRooms(), { party: [{ x, y: -50 }] }, closing);
    const dummy = fight.spawn("dummy", { x, y: 50 });
    fight.until(() => !isOpen(fight));
    for (const body of [fight.ship(), dummy]) expect(body.x * Math.sign(x)).toSatisfy((gap) => gap >= 40 && gap < 45);
  });

  test.each([-60, -35, 0])("that closes on a ship that flies through from x = %d is predicted", (x) => {
    const fight = enterMap(twoRooms(), {}, closing);
    fight.until(() => fight.world.map?.doors[0]?.changeTick === fight.world.tick + 6);
    fight.place(fight.ship(), { x, y: 70 });
    const state = new BossRoomState();
    new StateSync(fight.world, state).copy();
    const controls = { ...NO_CONTROLS, moveX: 1 };
    const predicted = found(predictShip(state, 1, Array(8).fill(controls)));
    fight.hold(controls);
    fight.ticks(8);
    expect(fight.ship()).toMatchObject(near(predicted.x, predicted.y));
    expect(Math.sign(predicted.x)).toBe(x === -60 ? -1 : 1);
  });

  test("that is a thin line traps nobody who stands right on it", () => {
    const map = { ...twoRooms(), outlines: [line([0, -1000, 0, 1000], { radius: 0, door: 0 })] };
    const fight = enterMap(map, { party: [{ x: 0, y: 0 }] }, closing);
    fight.until(() => !isOpen(fight));
    expect(Math.abs(fight.ship().x)).toBeGreaterThanOrEqual(20);
  });
});

describe("a dungeon", () => {
  const walk = { kind: "normal", map: "test.tmx", duration: "none", victoryPause: 0 };
  const toEast = [{ when: { entered: "east" }, of: "ships", do: ["win"] }];
  const start = (...levels: object[]) =>
    startFight({
      maps: [twoRooms({ places: [point("nook", -900, 900)] })],
      runs: { delve: { levels } },
      core: { at: undefined },
      options: { mode: "delve" },
      party: [{}, {}],
    });

  test("goes from a region that is reached to its boss, bringing in whoever lags", () => {
    const fight = start({ ...walk, triggers: toEast }, { kind: "boss", map: "test.tmx" });
    fight.seconds(70);
    expect([fight.world.progress?.number, distance(fight.ship(), { x: -600, y: 0 }) <= 81]).toEqual([1, true]);
    fight.place(fight.ship(), { x: 300, y: 700 });
    fight.until(() => fight.world.encounter, 0.2);
    expect([fight.ship(), isOpen(fight)]).toMatchObject([near(300, 700), false]);
    expect(distance(fight.ship(2), fight.ship())).toBeLessThanOrEqual(81);
  });

  test("has its boss come to whoever leads, when the map has no point for it", () => {
    const map = { ...twoRooms(), places: twoRooms().places.filter(({ name }) => name !== "boss") };
    const runs = {
      delve: {
        levels: [
          { ...walk, triggers: toEast },
          { kind: "boss", map: map.id },
        ],
      },
    };
    const fight = startFight({ maps: [map], runs, options: { mode: "delve" }, party: [{}, { x: 500, y: 0 }] });
    fight.until(() => fight.world.encounter, 0.2);
    expect([fight.boss, ...fight.world.ships].map(({ x }) => x > 400)).toEqual([true, true, true]);
  });

  test("keeps its doors from level to level, and moves the party only to a `start` that is named", () => {
    const shut = [{ when: "started", do: [{ close: "gate" }, { wait: 1 }, "win"] }];
    const fight = start({ ...walk, triggers: shut }, { ...walk, start: "nook" });
    fight.until(() => fight.world.progress?.number === 2);
    expect([distance(fight.ship(), { x: -900, y: 900 }) <= 81, isOpen(fight)]).toEqual([true, false]);
  });

  test("is left behind by a level without a map", () => {
    const fight = start({ ...walk, duration: 0.1 }, { kind: "boss" });
    fight.until(() => fight.world.encounter);
    expect([fight.world.map, fight.world.arena?.walls.length]).toEqual([undefined, 4]);
  });

  test("tells once of each body that enters or leaves a region", () => {
    const count = (event: string) => ({ when: { [event]: "east" }, of: "ships", do: [{ award: event }] });
    const fight = start({ ...walk, triggers: [count("entered"), count("left")] });
    for (const x of [300, 400, -300, 300]) {
      fight.place(fight.ship(), { x, y: 0 });
      fight.ticks(3);
    }
    expect(Object.fromEntries(fight.world.awards)).toEqual({ entered: 2, left: 1 });
  });
});
