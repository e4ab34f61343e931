import { clamp, cos, FULL_TURN, type Point, sin } from "../../../motion/index.ts";
import { MAX_WALL_SEGMENTS } from "../limits.ts";
import type { TiledObject } from "../read/objects.ts";

/** How far a curve may be from the walls that stand in for it, in world units. */
const CURVE_ERROR = 1;
const SIDES_A_QUARTER = { min: 2, max: 16 };
/** A crossing within this share of an edge's end is only a touch. */
const TOUCH = 1e-9;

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

/** A polygon as clockwise loops, cut apart wherever it crosses itself. Without a crossing, it keeps its first corner. */
export function solidsOf(corners: readonly Point[]): Point[][] {
  const [first] = corners;
  // One with more is refused anyway, and the work grows with their square.
  if (!first || corners.length > MAX_WALL_SEGMENTS) return [[...corners]];
  const [loops, open]: [Point[][], Point[]] = [[], [first]];
  for (const to of [...corners.slice(1), first]) {
    for (let met = firstCrossing(open, to); met && loops.length < corners.length; met = firstCrossing(open, to))
      loops.push([met.point, ...open.splice(met.edge + 1, open.length, met.point)]);
    open.push(to);
  }
  return [open.slice(0, -1), ...loops].map((loop) =>
    areaOf(loop) < 0 ? [...loop.slice(0, 1), ...loop.slice(1).reverse()] : loop,
  );
}

/** Where the edge from a line's end to a point first crosses that line. To touch it is no crossing. */
function firstCrossing(line: readonly Point[], to: Point): { point: Point; edge: number } | undefined {
  const from = line.at(-1) as Point;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  let [least, edge] = [1 - TOUCH, -1];
  for (let index = 0; index < line.length - 2; index++) {
    const [a, b] = [line[index] as Point, line[index + 1] as Point];
    const slant = dx * (b.y - a.y) - dy * (b.x - a.x);
    const own = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / slant;
    const other = ((a.x - from.x) * dy - (a.y - from.y) * dx) / slant;
    if (own > TOUCH && own < least && other > TOUCH && other < 1 - TOUCH) [least, edge] = [own, index];
  }
  return edge === -1 ? undefined : { point: { x: from.x + dx * least, y: from.y + dy * least }, edge };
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
