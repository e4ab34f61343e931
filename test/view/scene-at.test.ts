import { describe, expect, test } from "vitest";
import { beamTouches, bulletPosition, isSpent, NO_CONTROLS, zoneContains } from "../../src/motion/index.ts";
import { predictShip, sceneAt } from "../../src/view/index.ts";
import { found, lost, near, startFight, type TestFight } from "../support/fight.ts";
import { snapshot } from "../sync/wire.ts";

function bulletsOf({ world }: TestFight) {
  return world.volleys.flatMap((volley) =>
    Array.from({ length: volley.count }, (_, index) => index)
      .filter((index) => !isSpent(volley.spent, index))
      .map((index) => ({ volley: String(volley.id), index, ...bulletPosition(volley, index, volley.offset) })),
  );
}

describe.each([
  ["a sealed arena", "sealed"],
  ["a closing circle", { radius: 600, closing: 3 }],
])("in %s, one old state shows each bullet exactly where the server has it", (_, arena) => {
  test.each([
    ["straight", {}],
    ["accelerating", { acceleration: 333.3 }],
    ["returning from past the wall", { speed: 2000, acceleration: -2000, finalSpeed: -900 }],
    ["curving", { turn: 77.7 }],
    ["waving", { wave: { amplitude: 150.5, frequency: 1.3 } }],
  ])("%s", (_, flight) => {
    const bullet = { speed: 555.5, life: 9, ...flight };
    const fight = startFight({
      abilities: {
        nova: { pattern: "radial_burst", count: 35, bullet },
        wall: { pattern: "wall", spacing: 200, bullet },
      },
      boss: { arena, terrain: [{ pillars: 5, at: { ring: 0.3 } }] },
    });
    fight.cast("nova");
    fight.cast("wall");
    // Whom a bullet will hit is the one thing that a client cannot know.
    fight.ship().dashEndTick = 1000;
    const state = snapshot(fight);
    const launched = fight.world.liveBullets;
    for (let look = 0; look < 9; look++) {
      fight.ticks(8);
      const shown = sceneAt(state, fight.sim.tick).bullets.map(({ volley, index, x, y }) => ({ volley, index, x, y }));
      expect(shown).toEqual(bulletsOf(fight));
    }
    expect(fight.world.liveBullets).toBeLessThan(launched);
  });
});

test("a bullet waits at its origin, and is gone after its life", () => {
  const fight = startFight({
    abilities: { shot: { pattern: "aimed_volley", telegraph: 1, bullet: { speed: 300, life: 1 } } },
  });
  fight.cast("shot");
  const bulletsIn = (ticks: number) => sceneAt(snapshot(fight), fight.sim.tick + ticks).bullets;
  expect(bulletsIn(10)).toMatchObject([{ ...near(0, -600), ticksToLaunch: 20 }]);
  expect(bulletsIn(45.5)).toMatchObject([{ ...near(0, -445), vy: expect.closeTo(300), ticksToLaunch: 0 }]);
  expect(bulletsIn(61)).toEqual([]);
});

test.each([
  { ally: "in its way", x: 0, isStopped: true },
  { ally: "beside its way", x: 40, isStopped: false },
  { ally: "dashing through it", x: 0, dashEndTick: 1000, isStopped: false },
])("a player's scene foresees what becomes of a bullet with an ally $ally", ({ x, dashEndTick = 0, isStopped }) => {
  const fight = startFight({
    party: [{ y: 300 }, { x: 900 }],
    abilities: { shot: { pattern: "aimed_volley", bullet: { speed: 600, radius: 8 } } },
  });
  fight.cast("shot");
  fight.place(fight.ship(2), { x, y: 0 });
  fight.ship(2).dashEndTick = dashEndTick;
  fight.until(() => (bulletsOf(fight)[0]?.y ?? -600) > -70);
  const state = snapshot(fight);
  const own = predictShip(state, 1, Array(7).fill(NO_CONTROLS));
  fight.ticks(7);
  const shown = sceneAt(state, fight.sim.tick, { own }).bullets;
  expect([shown.length, bulletsOf(fight).length]).toEqual(isStopped ? [0, 0] : [1, 1]);
});

/** The ticks on which a state from before the attack foresees a hit on the ship, and those on which it is hit. */
function foreseenAndReal(ability: object, foresees: (scene: ReturnType<typeof sceneAt>, fight: TestFight) => boolean) {
  const fight = startFight({ abilities: { it: { damage: 1, every: 0.01, telegraph: 0.5, ...ability } } });
  fight.cast("it");
  const state = snapshot(fight);
  const [foreseen, real]: [number[], number[]] = [[], []];
  for (let tick = 2; tick < 70; tick++) {
    const before = lost(fight.ship());
    fight.step();
    if (foresees(sceneAt(state, tick), fight)) foreseen.push(tick);
    if (lost(fight.ship()) > before) real.push(tick);
  }
  expect(real).not.toEqual([]);
  return [foreseen, real];
}

test.each([0, 33.3])("a beam with a sweep of %d is shown on a ship on just the ticks that it burns it", (sweep) => {
  const [foreseen, real] = foreseenAndReal({ pattern: "beam", sustain: 1, sweep }, ({ beams }, fight) =>
    beams.some((beam) => beam.progress === 1 && beamTouches({ ...beam, startTick: 0, endTick: 0 }, 0, fight.ship())),
  );
  expect(foreseen).toEqual(real);
});

test.each([0, 1])("a zone that lingers for %i is shown live on just the ticks that it hits", (linger) => {
  const [foreseen, real] = foreseenAndReal(
    { pattern: "zone", on: "self", shape: "cone", radius: 700, linger },
    ({ zones }, fight) => zones.some((zone) => zone.ticksToLand === 0 && zoneContains(zone, zone, fight.ship())),
  );
  expect(foreseen).toEqual(real);
});

test("a zone and a link move with the bodies that they are on", () => {
  const fight = startFight({
    core: {
      behaviour: "chase",
      speed: 90,
      affixes: ["burning_aura", { affix: "shielded", anchor: "dummy", count: 1 }],
    },
  });
  fight.seconds(0.5);
  const state = snapshot(fight);
  fight.ticks(7);
  const scene = sceneAt(state, fight.sim.tick);
  const boss = near(fight.boss.x, fight.boss.y, 0);
  expect([scene.enemies[0], scene.zones, scene.cues]).toMatchObject([boss, [boss], [{ ...boss, to: near(588, 0) }]]);
  expect(found(scene.zones[0]).mechanic.cause).toBe("affix:burning_aura");
});
