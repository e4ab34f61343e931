import fc from "fast-check";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { createBossArena, type Footprint } from "../../../src/sim/index.ts";
import { near } from "../../support/fight.ts";

const sizes = {
  cx: 100,
  cy: -200,
  targetR: 500,
  targetW: 800,
  targetH: 600,
  currentR: 1000,
  currentW: 1600,
  currentH: 1200,
};
const circle = (rng = () => 0.5, more: Partial<Footprint> = {}) =>
  createBossArena({ shape: "circle", ...sizes, ...more }, rng);
const rect = (rng = () => 0.5, more: Partial<Footprint> = {}) =>
  createBossArena({ shape: "rect", ...sizes, ...more }, rng);
const draws =
  (...values: number[]) =>
  () =>
    values.shift() ?? Number.NaN;
const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => near(x, y, 6));

describe("placement helpers use the target footprint", () => {
  test("radius, diagonal and bounds", () => {
    expect([circle().radius(), circle().diagonal()]).toEqual([500, 1000]);
    expect(circle().bounds()).toEqual({ minX: -400, minY: -700, maxX: 600, maxY: 300 });
    expect([rect().radius(), rect().diagonal()]).toEqual([300, 1000]);
    expect(rect().bounds()).toEqual({ minX: -300, minY: -500, maxX: 500, maxY: 100 });
  });

  test("ring points run clockwise from east, on a circle whatever the shape", () => {
    const rise = 150 * Math.sqrt(3);
    const ring = points([400, -200], [-50, -200 + rise], [-50, -200 - rise]);
    expect(circle().ringPoints(3, 0.6)).toEqual(ring);
    expect(rect().ringPoints(3, 1)).toEqual(ring);
  });

  test.each([0, -3])("a count of %i gives no points", (count) => {
    expect([circle().ringPoints(count, 1), circle().edgePoints(count), rect().edgePoints(count)]).toEqual([[], [], []]);
  });

  test("cardinal points are east, south, west, north", () => {
    expect(circle().cardinalPoints(0.5)).toEqual(points([350, -200], [100, 50], [-150, -200], [100, -450]));
    expect(rect().cardinalPoints(0.5)).toEqual(points([250, -200], [100, -50], [-50, -200], [100, -350]));
  });

  test("a circle's edge points are on the full radius", () => {
    expect(circle().edgePoints(2)).toEqual(points([600, -200], [-400, -200]));
  });

  test("a rectangle's edge points walk its perimeter clockwise from the top-left corner", () => {
    expect(rect().edgePoints(7)).toEqual(
      points([-300, -500], [100, -500], [500, -500], [500, -100], [300, 100], [-100, 100], [-300, -100]),
    );
  });

  test("a random point keeps a margin, by default 20", () => {
    expect(circle(draws(0.25, 0.25)).randomPoint()).toEqual(near(100, 40));
    expect(circle(draws(0.25, 0.25)).randomPoint(100)).toEqual(near(100, 0));
    expect(rect(draws(0, 0.75)).randomPoint()).toEqual(near(-280, -60));
  });

  test("random points cover a disc evenly", () => {
    const arena = circle(seedrandom.alea("disc"));
    const spots = Array.from({ length: 10_000 }, () => arena.randomPoint(0));
    expect(spots.filter(({ x, y }) => Math.hypot(x - 100, y + 200) < 250).length / 10_000).toBeCloseTo(0.25, 1);
    expect(spots.filter(({ x, y }) => x > 100 && y > -200).length / 10_000).toBeCloseTo(0.25, 1);
  });
});

describe("contains and clampPoint use the current footprint", () => {
  test("the edge is inside", () => {
    expect([circle().contains(700, 600), circle().contains(700, 601)]).toEqual([true, false]);
    expect([rect().contains(900, 400), rect().contains(901, 0), rect().contains(0, 401)]).toEqual([true, false, false]);
  });

  test("a circle clamps along the radius, and a rectangle on each axis", () => {
    expect(circle().clampPoint(3100, 3800)).toEqual(near(100 + 0.6 * 980, -200 + 0.8 * 980));
    expect(circle().clampPoint(900, -200)).toEqual({ x: 900, y: -200 });
    expect(rect().clampPoint(5000, 0)).toEqual({ x: 880, y: 0 });
    expect(rect().clampPoint(-5000, -5000, 100)).toEqual({ x: -600, y: -700 });
  });

  test("any clamped point is contained", () => {
    const far = fc.double({ min: -1e6, max: 1e6, noNaN: true });
    fc.assert(
      fc.property(
        fc.constantFrom(circle(), rect()),
        far,
        far,
        fc.integer({ min: 1, max: 3000 }),
        (arena, x, y, margin) => {
          const clamped = arena.clampPoint(x, y, margin);
          return arena.contains(clamped.x, clamped.y);
        },
      ),
    );
  });

  test("a margin wider than the arena gives the centre, on each axis that has no room", () => {
    expect(circle().clampPoint(700, 0, 1500)).toEqual({ x: 100, y: -200 });
    expect(rect().clampPoint(700, 300, 700)).toEqual({ x: 200, y: -200 });
    expect(circle().randomPoint(900)).toEqual(near(100, -200));
    expect(rect(draws(0, 0)).randomPoint(350)).toEqual(near(50, -200));
  });
});

describe("oppositePlayer", () => {
  test("mirrors the player to a distance from the centre, then clamps", () => {
    expect(circle().oppositePlayer(130, -160, 400)).toEqual(near(-140, -520));
    expect(circle().oppositePlayer(100, -300, 5000)).toEqual(near(100, 780));
    expect(rect().oppositePlayer(100, -300, 5000)).toEqual(near(100, 380));
  });

  test("is east for a player at the centre", () => {
    expect(circle().oppositePlayer(100, -200, 400)).toEqual(near(500, -200));
    expect(circle(undefined, { cx: -0, cy: 0 }).oppositePlayer(0, 0, 400)).toEqual(near(400, 0));
  });
});

test("the footprint is read live", () => {
  const footprint: Footprint = { shape: "circle", ...sizes };
  const arena = createBossArena(footprint, () => 0);
  footprint.currentR = 600;
  expect([arena.contains(800, -200), arena.radius()]).toEqual([false, 500]);
  Object.assign(footprint, { shape: "rect", cx: 7, cy: 9, targetH: 100 });
  expect([arena.shape, arena.cx, arena.cy, arena.radius()]).toEqual(["rect", 7, 9, 50]);
});

test("the rng is required", () => {
  expect(() => createBossArena({ shape: "rect", ...sizes }, undefined as never)).toThrow("needs an rng");
});
