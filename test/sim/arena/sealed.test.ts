import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bulletPosition, isSpent, type Point } from "../../../src/motion/index.ts";
import { enforceBounds } from "../../../src/sim/arena/lifecycle.ts";
import {
  defineAffix,
  SEALED_ARENA_HALF_SIZE,
  SEALED_ARENA_WALL_THICKNESS,
  sealedArenaWalls,
} from "../../../src/sim/index.ts";
import { countLiveWorlds } from "../../../src/sim/physics.ts";
import { tearDown } from "../../../src/sim/teardown.ts";
import { addTerrain } from "../../../src/sim/terrain.ts";
import { compileTestPack, type FightSetup, found, near, startFight, TestFight } from "../../support/fight.ts";

const wallsAround = (x: number, y: number) => [
  { x, y: y - 2400, halfWidth: 2400, halfHeight: 1000 },
  { x, y: y + 2400, halfWidth: 2400, halfHeight: 1000 },
  { x: x - 2400, y, halfWidth: 1000, halfHeight: 2400 },
  { x: x + 2400, y, halfWidth: 1000, halfHeight: 2400 },
];
const reachOf = ({ x, y }: Point) => Math.max(Math.abs(x), Math.abs(y));

/** Stops on the last tick of open field, before the arena seals. */
function aboutToSeal(party: FightSetup["party"] & {}) {
  const runs = { boss: { levels: [{ kind: "normal", duration: 0.1 }, { kind: "boss" }] } };
  const fight = startFight({ party, runs, rules: { victoryPause: 0.1 } });
  fight.until(() => fight.world.progress?.nextLevelTick === fight.sim.tick + 1);
  return fight;
}

describe("sealing", () => {
  test("the walls are top, bottom, left and right, flush at 1400", () => {
    expect([SEALED_ARENA_HALF_SIZE, SEALED_ARENA_WALL_THICKNESS]).toEqual([1400, 2000]);
    expect(sealedArenaWalls(30, -70)).toEqual(wallsAround(30, -70));
  });

  test("four cuboids enter Rapier around a lone ship, locked at once", () => {
    const fight = aboutToSeal([{ x: 3000, y: -2000 }]);
    expect(fight.world.physics.walls).toEqual([]);
    fight.step();
    expect(fight.world.physics.walls).toEqual(wallsAround(3000, -2000));
    expect(fight.world.arena?.state).toBe("locked");
    expect(fight.world.arena?.footprint).toMatchObject({
      shape: "rect",
      targetW: 2800,
      targetH: 2800,
      targetR: 1400,
      currentR: 1400,
    });
    expect([fight.ship(), fight.boss]).toMatchObject([near(3000, -2000), near(3000, -2600)]);
  });

  test("a scattered party snaps to a small ring on its centroid", () => {
    const fight = aboutToSeal([
      { x: -4000, y: 0 },
      { x: 5000, y: 300 },
      { x: 2000, y: 6000 },
    ]);
    fight.step();
    expect(fight.world.physics.walls).toEqual(wallsAround(1000, 2100));
    for (const { x, y } of fight.world.ships) expect(Math.hypot(x - 1000, y - 2100)).toBeCloseTo(80, 1);
  });

  test("at the edge of the world, the arena moves in until it fits", () => {
    const fight = aboutToSeal([{ x: 7900, y: 0 }]);
    fight.step();
    expect([fight.world.bounds, fight.ship()]).toMatchObject([near(6600, 0), near(6600, 0)]);
  });

  test("terrain goes if its centre is within 1.1 x half, on both axes", () => {
    const fight = aboutToSeal([{ x: 1000, y: 1000 }]);
    const offsets = [
      [300, 0],
      [1540, 0],
      [-1535, 1535],
      [1541, 0],
      [0, -1541],
    ] as const;
    const rock = { kind: "rock", radius: 100, driftX: 0, driftY: 0, driftTicks: 0, hp: 1, maxHp: 1 } as const;
    addTerrain(
      fight.world,
      offsets.map(([x, y], id) => ({ ...rock, id, x: 1000 + x, y: 1000 + y })),
    );
    fight.step();
    expect(fight.world.terrain.all).toMatchObject([near(2541, 1000), near(1000, -541)]);
  });

  test("a floater goes if it would drift in", () => {
    const fight = aboutToSeal([{ x: 0 }]);
    const floater = { kind: "floater", x: 1700, radius: 30, driftY: 0, driftTicks: 600, hp: 1, maxHp: 1 } as const;
    addTerrain(fight.world, [
      { ...floater, id: 0, y: 0, driftX: 300 },
      { ...floater, id: 1, y: 500, driftX: 100 },
    ]);
    fight.step();
    expect(fight.world.terrain.all).toMatchObject([{ id: 1 }]);
  });

  test("strays of the level before are gone", () => {
    const runs = {
      boss: { levels: [{ kind: "normal", duration: 0.2, waves: [{ enemy: "dummy", count: 5 }] }, { kind: "boss" }] },
    };
    const fight = startFight({ runs, rules: { victoryPause: 0.1 } });
    expect(fight.adds).toHaveLength(5);
    fight.until(() => fight.world.arena);
    expect(fight.world.enemies).toEqual([fight.boss]);
    expect(fight.world.physics.colliderCount).toBe(4 + 2);
  });

  test("it belongs to one simulation", () => {
    const [won, going] = [startFight(), startFight()];
    won.kill(won.boss);
    going.step();
    expect([won.world.physics.walls.length, going.world.physics.walls.length]).toEqual([0, 4]);
  });
});

describe("each defence on its own", () => {
  test.each([
    [9000, 0],
    [0, -20_000],
    [-15_000, 15_000],
  ])("the colliders stop a body at (%i, %i) a second, with no clamp", (vx, vy) => {
    const fight = startFight();
    const { physics } = fight.world;
    for (const body of [fight.ship(), fight.boss, fight.spawn("dummy", { x: 300, y: 700 })]) {
      physics.setVelocity(body, vx, vy);
      for (let tick = 0; tick < 60; tick++) {
        physics.step();
        expect(reachOf(body)).toBeLessThan(2400);
      }
      expect(reachOf(body)).toBeCloseTo(1400 - body.radius, -0.5);
      physics.removeBody(body);
    }
  });

  test("the clamp recovers a ship put anywhere, with no colliders and no step", () => {
    const fight = startFight();
    fight.world.physics.setWalls([]);
    const anywhere = fc.integer({ min: -50_000, max: 50_000 });
    const kept = (value: number) => Math.max(-1380, Math.min(1380, value));
    fc.assert(
      fc.property(anywhere, anywhere, (x, y) => {
        fight.place(fight.ship(), { x, y });
        enforceBounds(fight.world);
        fight.world.physics.step();
        expect(fight.ship()).toMatchObject(near(kept(x), kept(y)));
      }),
    );
  });

  test.each([1500, 2400, 3500, 7000, 50_000])("a whole tick recovers a ship, a boss and an add put at x = %i", (x) => {
    const fight = startFight();
    const bodies = [fight.ship(), fight.boss, fight.spawn("dummy", { x: 0, y: 500 })];
    for (const body of bodies) fight.place(body, { x, y: body.y });
    fight.ticks(3);
    expect(bodies).toMatchObject([near(1380, 0), near(1350, -600), near(1380, 500)]);
  });
});

describe("nothing gets out", () => {
  const shoves = defineAffix({ id: "shoves", name: "Shoves", priority: 1 });
  const bullet = { speed: 4000, life: 1, radius: 1 };
  const content = compileTestPack({
    mechanics: [shoves],
    core: { affixes: ["shoves"] },
    enemies: { chaser: { health: 1e6, speed: 2000 }, ghost: { health: 1e6, speed: 2000, weight: "ghost" } },
    weapons: { gun: { cooldown: 0.03, count: 3, spread: 2, bullet } },
    abilities: { nova: { pattern: "radial_burst", count: 8, bullet: { ...bullet, wave: { amplitude: 200 } } } },
  });
  const side = fc.constantFrom(-1, 0, 1);
  const speed = fc.integer({ min: -30_000, max: 30_000 });
  const move = fc.record({
    moveX: side,
    moveY: side,
    dash: fc.boolean(),
    vx: speed,
    vy: speed,
    knockback: fc.nat(3000),
  });

  test("whatever pushes, knocks back or shoots into a corner", () => {
    fc.assert(
      fc.property(side, side, fc.array(move, { minLength: 4, maxLength: 8 }), (cornerX, cornerY, moves) => {
        const corner = { x: 1370 * cornerX, y: 1370 * cornerY };
        const fight = startFight({ options: { content }, party: [corner, {}] });
        const pusher = found(fight.boss.affixes[0]).context.fight;
        for (const typeId of ["chaser", "chaser", "chaser", "dummy", "ghost"]) fight.spawn(typeId, corner);
        let farthest = 0;
        fight.watchers.push(() => {
          for (const body of [...fight.world.ships, ...fight.world.enemies])
            farthest = Math.max(farthest, reachOf(body) + body.radius);
          for (const volley of fight.world.volleys) {
            for (let index = 0; index < volley.count; index++) {
              if (!isSpent(volley.spent, index))
                farthest = Math.max(farthest, reachOf(bulletPosition(volley, index, volley.offset)));
            }
          }
        });
        for (const { vx, vy, knockback, ...controls } of moves) {
          fight.hold({ ...controls, fire: true, aim: Math.atan2(cornerY, cornerX) });
          fight.cast("nova");
          for (const body of [fight.ship(), ...fight.adds]) fight.hit(body, { knockback }, { x: 0, y: 0 });
          pusher.pull(fight.ship(2), vx, vy);
          pusher.drive(fight.boss, vx, vy, 4);
          fight.ticks(4);
        }
        expect(farthest).toBeLessThan(1400.05);
      }),
      { numRuns: 30 },
    );
  });
});

describe("teardown", () => {
  test("on victory the colliders leave Rapier, and ships fly out past where they stood", () => {
    const fight = startFight({ party: [{ x: 1300 }] });
    fight.hold({ moveX: 1 });
    fight.seconds(1);
    expect(fight.ship().x).toBeCloseTo(1380, 1);
    fight.kill(fight.boss);
    expect([fight.sim.outcome, fight.sim.isFinished, fight.world.physics.walls]).toEqual(["victory", false, []]);
    expect(fight.until(() => fight.sim.isFinished)).toBe(150);
    expect(fight.ship().x).toBeCloseTo(1380 + 5 * 300 - 10, 0);
  });

  test.each<[string, (fight: TestFight) => void]>([
    ["victory", (fight) => fight.kill(fight.boss)],
    ["defeat", (fight) => fight.kill(fight.ship())],
    ["abandoned", (fight) => fight.step({ type: "abandon" })],
    ["abandoned", (fight) => fight.step({ type: "leave", seat: 1 })],
  ])("takes all that the encounter brought when it ends as %s", (outcome, end) => {
    const fight = startFight({
      core: { affixes: ["burning_aura", "volatile"] },
      abilities: {
        nova: { pattern: "radial_burst", rings: 9, bullet: { speed: 10 } },
        ray: { pattern: "beam", sustain: 9 },
      },
      boss: {
        terrain: [{ pillars: 3 }, { pads: 2, damage: 1 }],
        phases: { only: { timeline: [{ announce: "Hello" }, { cast: "nova" }, { cast: "ray" }] } },
        waves: [{ enemy: "dummy", every: 0.2, affixes: ["volatile"] }],
      },
    });
    fight.seconds(1);
    const brought = () => {
      const { enemies, volleys, beams, zones, cues, terrain, physics } = fight.world;
      return [enemies, volleys, beams, zones, cues, terrain.all, physics.walls].map(({ length }) => length);
    };
    expect(brought()).not.toContain(0);
    end(fight);
    fight.seconds(1);
    expect(fight.sim.outcome).toBe(outcome);
    expect(brought()).toEqual([0, 0, 0, 0, 0, 0, 0]);
  });

  test("nothing can be spawned once the level is over", () => {
    const fight = startFight({ abilities: { call: { pattern: "summon", telegraph: 0.1, spawn: { enemy: "dummy" } } } });
    fight.kill(fight.boss);
    fight.cast("call", fight.ship());
    fight.seconds(1);
    expect(fight.world.enemies).toEqual([]);
  });

  test("is safe before an arena, and twice over", () => {
    const idle = new TestFight({ content: compileTestPack(), seed: "idle", mode: "boss" });
    for (const { world, sim } of [idle, startFight()]) {
      tearDown(world);
      tearDown(world);
      expect([world.physics.walls, sim.violations()]).toEqual([[], []]);
    }
  });

  test("disposal frees the world once, and a later step is refused", () => {
    const before = countLiveWorlds();
    const { sim } = startFight();
    expect(countLiveWorlds()).toBe(before + 1);
    sim.dispose();
    sim.dispose();
    expect(countLiveWorlds()).toBe(before);
    expect(() => sim.step()).toThrow("disposed");
  });
});
