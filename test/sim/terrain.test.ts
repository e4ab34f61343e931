import { expect, it } from "vitest";
import { distance, obstacleAt } from "../../src/motion/index.ts";
import { drive } from "../../src/sim/moving/push.ts";
import { addPillars } from "../../src/sim/terrain.ts";
import { found, startFight } from "../support/fight.ts";

const FIELD = { rocks: 420, floaters: 90 };
/** Rapier's contacts are soft. */
const GIVE = 3;

function inTheField(enemy: Record<string, unknown>) {
  const runs = { field: { levels: [{ kind: "normal", terrain: FIELD }] } };
  return startFight({ runs, enemies: { walker: { health: 100, ...enemy } }, options: { mode: "field" } });
}

it("the rocks outside a sealed arena are in the state and not in Rapier", () => {
  const fight = startFight({ runs: { boss: { levels: [{ kind: "boss", terrain: FIELD }] } } });
  fight.spawn("dummy", { x: 300, y: 0 });
  fight.seconds(2);
  expect(fight.world.terrain.all.length).toBeGreaterThan(300);
  // The walls, the ship, the boss and the dummy.
  expect(fight.world.physics.colliderCount).toBe(4 + 3);
});

it.each([
  { radius: 10, speed: 430 },
  { radius: 30, speed: 1500 },
  { radius: 60, speed: 200 },
])("chasers of radius $radius at $speed cross a field and enter no rock and no floater", ({ radius, speed }) => {
  const fight = inTheField({ radius, speed, behaviour: "chase" });
  const { world } = fight;
  const gapTo = (body: { x: number; y: number }) =>
    Math.min(
      ...world.terrain.all.map((piece) => distance(body, obstacleAt(piece, world.tick)) - piece.radius - radius),
    );
  const starts = Array.from({ length: 16 }, (_, at) => ({ x: 2000 * Math.cos(at), y: 2000 * Math.sin(at) }));
  const chasers = starts.filter((at) => gapTo(at) > 0).map((at) => fight.spawn("walker", at));
  let [nearest, mostHeld] = [Number.POSITIVE_INFINITY, 0];
  for (let tick = 0; tick < 150; tick++) {
    fight.step();
    nearest = Math.min(nearest, ...chasers.map(gapTo));
    mostHeld = Math.max(mostHeld, [...world.physics.obstacles].length);
  }
  expect(nearest).toBeLessThan(GIVE);
  // A contact begins only with the step after a body has arrived.
  expect(nearest).toBeGreaterThan(-GIVE - speed / 30);
  expect(mostHeld).toBeLessThan(60);

  fight.kill(...chasers);
  fight.seconds(1.1);
  expect([...world.physics.obstacles]).toEqual([]);
});

it.each([
  ["that is flung at it", 20, 9000],
  ["that is wider than the terrain's grid looks", 400, 300],
])("a pillar stops a body %s", (_, radius, speed) => {
  const fight = startFight({ enemies: { walker: { health: 100, radius, behaviour: "hold" } } });
  const { world } = fight;
  addPillars(world, [{ x: 600, y: 700 }], 100, undefined);
  const body = fight.spawn("walker", { x: -400, y: 700 });
  drive(world, body, speed, 0, 60);
  fight.seconds(2.5);
  expect(distance(body, { x: 600, y: 700 })).toBeCloseTo(100 + radius, -1);
  expect(body.x).toBeLessThan(600);
});

it("a floater pushes a body that rests in its way", () => {
  const fight = inTheField({ radius: 20, behaviour: "hold" });
  const { world } = fight;
  const isNear = (piece: { x: number; y: number }) => distance(piece, fight.ship()) < 2000;
  const floater = found(world.terrain.all.find((piece) => piece.kind === "floater" && isNear(piece)));
  const body = fight.spawn("walker", { x: floater.x + floater.driftX, y: floater.y + floater.driftY });
  for (let tick = 0; tick < floater.driftTicks / 3; tick++) {
    fight.step();
    expect(distance(body, obstacleAt(floater, world.tick))).toBeGreaterThan(floater.radius + 20 - 2 * GIVE);
  }
});
