import { expect, test } from "vitest";
import { AxisSpawnPlacer, type Box, type Point } from "../../../src/sim/index.ts";
import { near } from "../../support/fight.ts";

const room = { minX: -100, minY: -50, maxX: 100, maxY: 50 };
const entity = { minX: -10, minY: -5, maxX: 10, maxY: 5 };

function line(axis: Point, origin: Point, spawnCount: number, box: Box = entity) {
  const placer = new AxisSpawnPlacer(axis, origin);
  return Array.from({ length: spawnCount }, (_, position) => placer.getPosition(box, room, { position, spawnCount }));
}

test("spreads a batch from the origin to the edge, less the entity's half-size", () => {
  expect(line({ x: 1, y: 0 }, { x: -100, y: 0 }, 5).map(({ x }) => x)).toEqual([-100, -52.5, -5, 42.5, 90]);
  expect(line({ x: 0, y: -1 }, { x: 7, y: 15 }, 3)).toEqual([near(7, 15), near(7, -15), near(7, -45)]);
});

test("a slanted axis stops at the first edge, less the entity's size along it", () => {
  // The edge y = 50 is 62.5 away, and the entity reaches 10 x 0.6 + 5 x 0.8 = 10 along the axis.
  expect(line({ x: -0.6, y: 0.8 }, { x: 0, y: 0 }, 2)).toEqual([near(0, 0), near(-31.5, 42, 6)]);
});

test("with no room, or only one entity, all stand on the origin", () => {
  expect(line({ x: 1, y: 0 }, { x: 95, y: 3 }, 2)).toEqual([near(95, 3), near(95, 3)]);
  expect(line({ x: 1, y: 0 }, { x: -20, y: 3 }, 1)).toEqual([near(-20, 3)]);
});

test("the entity box's own centre is added", () => {
  const offCentre = { minX: 0, minY: 10, maxX: 20, maxY: 20 };
  expect(line({ x: 1, y: 0 }, { x: 0, y: 0 }, 2, offCentre)).toEqual([near(10, 15), near(100, 15)]);
});

test.each([2, 0, Number.NaN])("an axis of length %d is refused", (x) => {
  expect(() => new AxisSpawnPlacer({ x, y: 0 }, { x: 0, y: 0 })).toThrow("must be a unit vector");
});

test("an origin outside the box is refused", () => {
  expect(() => line({ x: 1, y: 0 }, { x: 0, y: 51 }, 2)).toThrow("The origin (0, 51) must be inside");
});
