import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { PACK_FOLDER } from "../../bench/latency/rig.ts";
import { loadContent } from "../../src/content/index.ts";
import { NO_CONTROLS } from "../../src/motion/index.ts";
import { resizeArena } from "../../src/sim/arena/lifecycle.ts";
import { setSide } from "../../src/sim/combat/sides.ts";
import { setDoor } from "../../src/sim/maps/doors.ts";
import { predictShip } from "../../src/view/index.ts";
import { compileTestPack, found, SCOUT, startFight } from "../support/fight.ts";
import { twoRooms } from "../support/maps.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { snapshot } from "../sync/wire.ts";

const bullet = { speed: 600, life: 5 };

describe.each([
  { rules: {}, ticks: 9 },
  { rules: { minWarning: 0.5 }, ticks: 15 },
])("with the rules $rules", ({ rules, ticks }) => {
  test("a cast, and what an affix makes at once, give that warning, as the catalogue says", () => {
    const fight = startFight({
      rules,
      abilities: { ray: { pattern: "beam", damage: 1, sustain: 0.2 } },
      enemies: { bomb: { health: 1, affixes: [{ affix: "volatile", fuse: 0 }] } },
    });
    fight.cast("ray");
    fight.hit(fight.spawn("bomb", { x: 300, y: 0 }), 50);
    fight.step();
    const { beams, zones } = fight.world;
    expect(beams.map(({ startTick, shownTick }) => startTick - shownTick)).toEqual([ticks]);
    expect(zones.map(({ landTick, shownTick }) => landTick - shownTick)).toEqual([ticks]);
    expect(snapshot(fight).catalogue.mechanics.find(({ cause }) => cause === "ability:ray")?.telegraphTicks).toBe(
      ticks,
    );
  });

  test("so does a bounce", () => {
    const abilities = { shot: { pattern: "aimed_volley", bullet: { ...bullet, bounces: 1 } } };
    const fight = startFight({ rules, abilities });
    fight.cast("shot");
    fight.place(fight.ship(), { x: 900, y: -900 });
    fight.until(() => fight.world.volleys.length === 2);
    expect(found(fight.world.volleys[1]).startTick - fight.sim.tick).toBe(ticks);
  });

  test("so do a door and an arena's new size", () => {
    const map = twoRooms();
    const { world } = startFight({ rules, maps: [map], boss: { arena: { map: map.id } }, core: { at: undefined } });
    const door = found(world.map?.doors[0]);
    setDoor(world, door, true);
    expect(door.changeTick - world.tick).toBe(ticks);

    const round = startFight({ rules, boss: { arena: { radius: 900 } } }).world;
    resizeArena(round, 0.5, 0);
    expect(found(round.arena).lockTick - round.tick).toBe(ticks);
  });

  test("a turned ship's lunge is predicted after it", () => {
    const abilities = { leap: { pattern: "lunge", distance: 300, sustain: 1 } };
    const fight = startFight({ rules, abilities, ships: { scout: { ...SCOUT, abilities: ["leap"] } } });
    setSide(fight.world, fight.ship(), "hostile");
    const input = { ...NO_CONTROLS, ability1: true };
    const own = found(predictShip(snapshot(fight), 1, Array(ticks + 3).fill(input)));
    fight.hold(input);
    fight.ticks(ticks + 3);
    expect([own.x, fight.ship().x]).toEqual([expect.closeTo(20, 1), expect.closeTo(20, 1)]);
  });
});

test.each([
  [0.29, /minWarning.*0\.3/],
  [400, /minWarning.*\b1\b/],
  ["0.4s", /minWarning.*number/],
])("a minWarning of %s is refused", (minWarning, message) => {
  expect(() => compileTestPack({ rules: { minWarning } })).toThrow(message);
});

test("both games and the latency benchmark warn for 0.43 s, and a pack on top of the built-in one inherits none of it", async () => {
  const ticksOf = async (...folders: string[]) => (await loadContent({ folders })).rules.minWarningTicks;
  const folder = scratchFolder();
  writeFileSync(path.join(folder, "pack.yaml"), "rules: { victoryPause: 2 }");
  expect(await ticksOf()).toBe(13);
  expect(await ticksOf(PACK_FOLDER)).toBe(13);
  expect(await ticksOf("templates/dungeon", folder)).toBe(13);
  expect(await ticksOf(folder)).toBe(9);
});
