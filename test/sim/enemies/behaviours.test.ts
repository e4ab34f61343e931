import { expect, test } from "vitest";
import { distance } from "../../../src/sim/index.ts";
import { near, startFight } from "../../support/fight.ts";

/** The ship is at the centre and aims east. The enemy starts `x` east of it and flies 300 a second. */
function flying(behaviour: unknown, x: number, seconds: number, weight = "ghost") {
  const fight = startFight({ enemies: { it: { health: 1, speed: 300, weight, behaviour } } });
  const enemy = fight.spawn("it", { x, y: 0 });
  const trail: { x: number; y: number; gap: number }[] = [];
  fight.watchers.push(() => trail.push({ x: enemy.x, y: enemy.y, gap: distance(enemy, fight.ship()) }));
  fight.seconds(seconds);
  const range = (key: "x" | "y" | "gap") =>
    [Math.min(...trail.map((spot) => spot[key])), Math.max(...trail.map((spot) => spot[key]))] as const;
  return { fight, enemy, range };
}

// An enemy steers five times a second, so it may run 60 past a mark.
const between = (min: number, max: number) => (value: number) => value >= min && value <= max;

test("chase closes in and waits at `stopAt`, swerving if it weaves", () => {
  const { enemy, range } = flying({ behaviour: "chase", stopAt: 200 }, 900, 4);
  expect(enemy.x).toSatisfy(between(140, 200));
  expect(range("y")).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  const [top, bottom] = flying({ behaviour: "chase", weave: 60 }, 1200, 3).range("y");
  expect(bottom - top).toBeGreaterThan(60);
});

test("hold stays put and watches its target", () => {
  const { fight, enemy } = flying("hold", 500, 1);
  fight.place(fight.ship(), { x: 500, y: 300 });
  fight.seconds(0.2);
  expect(enemy).toMatchObject({ ...near(500, 0), facing: expect.closeTo(Math.PI / 2) });
});

test.each([100, 1200])("kite finds its distance from %i away, and circles only if it strafes", (start) => {
  const { enemy } = flying({ behaviour: "kite", distance: 500 }, start, 3);
  expect(enemy.x).toSatisfy(between(350, 600));
  expect(Math.hypot(enemy.y, enemy.vx)).toBeCloseTo(0);
  expect(Math.abs(flying({ behaviour: "kite", distance: 500, strafe: 1 }, start, 4).enemy.y)).toBeGreaterThan(300);
});

test("flank works round behind a ship without crossing it", () => {
  const { enemy, range } = flying({ behaviour: "flank", distance: 400 }, 400, 6);
  expect(distance(enemy, { x: -400, y: 0 })).toBeLessThan(60);
  expect(range("gap")[0]).toBeGreaterThan(300);
});

test.each([true, false])("orbit circles the centre (clockwise: %s)", (clockwise) => {
  const { enemy, range } = flying({ behaviour: "orbit", ring: 0.5, clockwise }, 700, 3.7);
  for (const gap of range("gap")) expect(gap).toSatisfy(between(660, 710));
  expect(enemy.y * (clockwise ? 1 : -1)).toBeGreaterThan(650);
});

test("patrol wanders, keeping its margin from the walls", () => {
  const { range } = flying({ behaviour: "patrol", margin: 800 }, 0, 20);
  for (const [min, max] of [range("x"), range("y")]) {
    expect(max - min).toBeGreaterThan(300);
    expect(Math.max(-min, max)).toBeLessThan(600);
  }
});

test("strafing_run flies through, overshoots and comes back", () => {
  const { enemy, range } = flying({ behaviour: "strafing_run", overshoot: 400 }, 500, 5.5);
  expect(range("x")[0]).toSatisfy(between(-460, -400));
  expect(enemy.x).toBeGreaterThan(0);
});

test.each([
  ["normal", 620],
  ["heavy", 500],
  ["ghost", 500],
])("knockback leaves a %s enemy at %i", (weight, x) => {
  const { fight, enemy } = flying("hold", 500, 0, weight);
  fight.hit(enemy, { knockback: 600 }, fight.ship());
  fight.seconds(1);
  expect(enemy).toMatchObject(near(x, 0));
});
