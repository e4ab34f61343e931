import { clamp, cos, FULL_TURN, type Point, sin } from "../../../motion/index.ts";
import type { TiledObject } from "../read/objects.ts";

/** How far a curve may be from the walls that stand in for it, in world units. */
const CURVE_ERROR = 1;
const SIDES_A_QUARTER = { min: 2, max: 16 };

/** Before Tiled 1.1, a point was a rectangle without a size. */
export function isPoint({ form, width, height, gid }: TiledObject): boolean {
  return form === "point" || (form === "rectangle" && width === 0 && height === 0 && gid === 0);
}

export function hasShape(object: TiledObject): boolean {
  return !isPoint(object) && object.form !== "text";
}

/** In the pixels of the layer or tile that holds it. `scale` decides how many corners a curve gets. */
export function cornersOf(object: TiledObject, scale: number): Point[] {
  return ownCorners(object, scale).map((corner) => fromObject(object, corner));
}

/** Turns a point with its object, and moves it there. */
export function fromObject(object: TiledObject, { x, y }: Point): Point {
  const angle = angleOf(object);
  return { x: object.x + x * cos(angle) - y * sin(angle), y: object.y + x * sin(angle) + y * cos(angle) };
}

export function angleOf({ rotation }: TiledObject): number {
  return ((rotation % 360) / 360) * FULL_TURN;
}

export function rectangle(left: number, top: number, width: number, height: number): Point[] {
  const [right, bottom] = [left + width, top + height];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** Positive if it runs clockwise. */
export function areaOf(corners: readonly Point[]): number {
  const twice = corners.reduce((sum, { x, y }, index) => {
    const next = corners[(index + 1) % corners.length] as Point;
    return sum + x * next.y - next.x * y;
  }, 0);
  return twice / 2;
}

/** From the same first corner. */
export function clockwise(corners: readonly Point[]): Point[] {
  return areaOf(corners) < 0 ? [...corners.slice(0, 1), ...corners.slice(1).reverse()] : [...corners];
}

/** Leaves out each corner that is where the one before it is. */
export function withoutRepeats(corners: readonly Point[], isClosed: boolean): Point[] {
  const differ = (a: Point, b: Point | undefined): boolean => a.x !== b?.x || a.y !== b.y;
  const kept = corners.filter((corner, index) => differ(corner, corners[index - 1]));
  return isClosed && kept.length > 1 && !differ(kept[0] as Point, kept.at(-1)) ? kept.slice(0, -1) : kept;
}

export function flatten(corners: readonly Point[]): number[] {
  return corners.flatMap(({ x, y }) => [x, y]);
}

function ownCorners(object: TiledObject, scale: number): Point[] {
  const { form, width, height } = object;
  if (isPoint(object)) return [{ x: 0, y: 0 }];
  if (form === "polygon" || form === "polyline") return object.points;
  if (form !== "ellipse" && form !== "capsule") return rectangle(0, 0, width, height);
  const least = Math.min(width, height) / 2;
  const [radiusX, radiusY] = form === "ellipse" ? [width / 2, height / 2] : [least, least];
  const wanted = (FULL_TURN / 8) * Math.sqrt((Math.max(radiusX, radiusY, 0) * scale) / (2 * CURVE_ERROR));
  const sides = clamp(Math.ceil(wanted), SIDES_A_QUARTER.min, SIDES_A_QUARTER.max);
  // A quarter of the curve at each corner, from the top left.
  return rectangle(radiusX, radiusY, width - 2 * radiusX, height - 2 * radiusY).flatMap((centre, quarter) =>
    Array.from({ length: sides + 1 }, (_, step) => {
      const angle = ((quarter + 2 + step / sides) * FULL_TURN) / 4;
      return { x: centre.x + radiusX * cos(angle), y: centre.y + radiusY * sin(angle) };
    }),
  );
}
