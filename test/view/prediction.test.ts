import { expect, test } from "vitest";
import { type Controls, distance, NO_CONTROLS, obstacleAt } from "../../src/motion/index.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { predictShip, sceneAt } from "../../src/view/index.ts";
import { found, near, startFight, type TestFight } from "../support/fight.ts";
import { snapshot, Wire } from "../sync/wire.ts";

const LEAD_TICKS = 8;
/** State rounds velocity to whole units a second, which over the lead is at most 0.19 of a unit. */
const TOLERANCE = 0.2;

/** Flies for `rounds` leads, predicting each from the state before it. Returns the worst error on any tick. */
function worstError(fight: TestFight, pilot: (tick: number) => Partial<Controls>, rounds = 15, before = () => {}) {
  const wire = new Wire();
  const sync = new StateSync(fight.world, wire.state);
  const client = wire.connect();
  let worst = 0;
  for (let round = 0; round < rounds; round++) {
    before();
    sync.copy();
    wire.patch();
    const inputs = Array.from({ length: LEAD_TICKS }, (_, index) => ({
      ...NO_CONTROLS,
      ...pilot(round * LEAD_TICKS + index),
    }));
    const { path } = found(predictShip(client, 1, inputs));
    for (const [index, input] of inputs.entries()) {
      fight.hold(input);
      fight.step();
      worst = Math.max(worst, distance(found(path[index + 1]), fight.ship()));
    }
  }
  return worst;
}

const weaving = (tick: number) => ({ moveX: 1, moveY: Math.sin(tick / 11) + 0.4 });

test("along walls and into a corner, dashing, in a crowd", () => {
  const fight = startFight({ party: [{ x: 1250, y: 1000 }], enemies: { chaser: { health: 1, speed: 400 } } });
  for (let index = 0; index < 12; index++) fight.spawn("chaser", { x: 1370, y: 700 + 50 * index });
  expect(worstError(fight, (tick) => ({ ...weaving(tick), dash: true }), 20)).toBeLessThan(TOLERANCE);
  expect(fight.ship()).toMatchObject(near(1380, 1380));
});

test.each([{ radius: 400.4 }, { width: 900, height: 700.7 }])("against an arena closing to %o", (size) => {
  const fight = startFight({ boss: { arena: { ...size, closing: 3, startScale: 1.7 } }, party: [{ x: 600 }] });
  expect(worstError(fight, weaving)).toBeLessThan(TOLERANCE);
  expect(fight.world.arena?.positions.contains(fight.ship().x + 30, fight.ship().y)).toBe(false);
});

test.each(["rock", "floater"])("around a %s", (kind) => {
  const fight = startFight({ runs: { boss: { levels: [{ kind: "normal", terrain: { rocks: 5, floaters: 5 } }] } } });
  const piece = found(fight.world.terrain.all.find((other) => other.kind === kind));
  const centre = () => obstacleAt(piece, fight.sim.tick);
  let touches = 0;
  fight.watchers.push(() => {
    if (distance(centre(), fight.ship()) < piece.radius + 20.01) touches++;
  });
  const lineUp = () => fight.place(fight.ship(), { x: centre().x - piece.radius - 30, y: centre().y + 25 });
  expect(worstError(fight, (tick) => ({ moveX: 1, dash: tick > 20 }), 10, lineUp)).toBeLessThan(2 * TOLERANCE);
  expect(touches).toBeGreaterThan(20);
});

test("under knockback, and slows that run out on the way", () => {
  const fight = startFight({ statuses: { chilled: { duration: 0.13, maxStacks: 2, speed: 0.63 } } });
  const strike = () =>
    void fight.hit(fight.ship(), { status: "chilled", stacks: 2, knockback: 333 }, { x: 700, y: 500 });
  expect(worstError(fight, weaving, 15, strike)).toBeLessThan(TOLERANCE);
});

test("under a steady pull", () => {
  const fight = startFight({ core: { affixes: [{ affix: "gravity_well", radius: 2000 }] } });
  fight.step();
  expect(worstError(fight, () => ({ moveY: 0.1 }))).toBeLessThan(TOLERANCE);
  expect(fight.ship().y).toBeLessThan(-200);
});

test("a downed ship is predicted to stay put, and an empty seat not at all", () => {
  const fight = startFight({ party: [{ x: 0 }, { x: 900 }] });
  fight.kill(fight.ship());
  expect(worstError(fight, weaving, 2)).toBe(0);
  expect(predictShip(snapshot(fight), 3, [])).toBeUndefined();
});

test("own shots are shown where the server will have them", () => {
  const fight = startFight();
  const input = { ...NO_CONTROLS, moveX: 1, fire: true, aim: 2 };
  const state = snapshot(fight);
  const own = predictShip(state, 1, Array(20).fill(input));
  fight.hold(input);
  fight.ticks(20);
  const [predicted, real] = [sceneAt(state, fight.sim.tick, { own }), sceneAt(snapshot(fight), fight.sim.tick)];
  expect(real.bullets).toHaveLength(2);
  expect([...predicted.ships, ...predicted.bullets]).toMatchObject(
    [...real.ships, ...real.bullets].map(({ x, y }) => near(x, y)),
  );
});
