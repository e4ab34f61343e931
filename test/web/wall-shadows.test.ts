import { expect, it } from "vitest";
import { type Outline, type Point, type Walls, wallsIn, zoneContains } from "../../src/client/index.ts";
import { winding } from "../../src/map/index.ts";
import { type WallShadow, wallShadows } from "../../web/render/attacks/wall-shadows.ts";

const EYE = { x: 0, y: 0 };
const REACH = 800;

function block(x: number, y: number, rest: Partial<Outline> = {}): Outline {
  const points = [x - 50, y - 50, x + 50, y - 50, x + 50, y + 50, x - 50, y + 50];
  return { points, radius: 0, filled: true, low: false, ...rest };
}

function wallsWith(open: boolean): Walls {
  const pillar = { points: [0, 300, 0, 300], radius: 40, filled: false, low: false };
  const outlines = [block(200, 0), block(400, 90), block(-200, 0, { low: true }), block(0, -200, { door: 0 }), pillar];
  const doors = [{ name: "gate", open, ticksToChange: undefined }];
  return wallsIn({
    map: { kind: { id: "a", art: undefined, halfWidth: 900, halfHeight: 900, outlines, doors }, doors },
  }) as Walls;
}

function layersAt(shadows: WallShadow[], point: Point): number {
  const polygons = shadows.map(({ near, far }) => [...near, ...far.toReversed()].flatMap(({ x, y }) => [x, y]));
  return polygons.filter((polygon) => winding(polygon, point) !== 0).length;
}

it("shades once what walls, pillars and closed doors hide, and nothing behind a pit or an open door", () => {
  const spots = [
    { x: 600, y: 130 },
    { x: 60, y: 600 },
    { x: 5, y: -500 },
    { x: -500, y: 5 },
    { x: 100, y: 5 },
    { x: 100, y: 600 },
  ];
  const layers = (open: boolean) => spots.map((spot) => layersAt(wallShadows(wallsWith(open), EYE, REACH), spot));
  expect(layers(false)).toEqual([1, 1, 1, 0, 0, 0]);
  expect(layers(true)).toEqual([1, 1, 0, 0, 0, 0]);
});

it.each([
  { shape: "cone", angle: 0.1, span: 0.3 },
  { shape: "line", angle: 0.1, span: 120 },
] as const)("keeps a shadow within a $shape", (area) => {
  const shadows = wallShadows(wallsWith(false), EYE, REACH, area);
  const corners = shadows.flatMap(({ near, far }) => [...near, ...far]);
  const zone = { ...area, reach: REACH + 1, span: area.span * 1.01 };
  expect(corners.filter((corner) => !zoneContains(zone, EYE, corner))).toEqual([]);
  expect(layersAt(shadows, { x: 600, y: 60 })).toBe(1);
});
