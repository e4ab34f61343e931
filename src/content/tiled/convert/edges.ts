import { magnitude, type Point } from "../../../motion/index.ts";

export type Edge = readonly [from: Point, to: Point];

/** Whole coordinates within this range either way make one number. */
const KEY_RANGE = 1 << 17;

/**
 * Adds up edges between whole coordinates, so that those in a row become one. Only where their sum changes along a line
 * is kept, so an edge that two tiles share costs nothing.
 */
export class EdgeSum {
  /** By direction, then by point. */
  readonly #changes = new Map<number, Map<number, number>>();
  readonly #isDirected: boolean;

  /** If it `isDirected`, edges that run opposite ways cancel. */
  constructor(isDirected: boolean) {
    this.#isDirected = isDirected;
  }

  /** Returns by how much the number of points that are kept has grown. */
  add(from: Point, to: Point): number {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (dx === 0 && dy === 0) return 0;
    const sign = Math.sign(dx || dy);
    const divisor = sign * greatestDivisor(Math.abs(dx), Math.abs(dy));
    const direction = keyOf({ x: dx / divisor, y: dy / divisor });
    const changes = this.#changes.get(direction) ?? new Map<number, number>();
    this.#changes.set(direction, changes);
    const before = changes.size;
    change(changes, keyOf(from), this.#isDirected ? 1 : sign);
    change(changes, keyOf(to), this.#isDirected ? -1 : -sign);
    return changes.size - before;
  }

  /** What is left, each as long as it can be. */
  edges(): Edge[] {
    const edges: Edge[] = [];
    for (const [direction, changes] of this.#changes) {
      const unit = pointOf(direction);
      const aside = ({ x, y }: Point): number => x * unit.y - y * unit.x;
      const points = Array.from(changes.keys(), pointOf).sort((a, b) => aside(a) - aside(b) || a.x - b.x || a.y - b.y);
      let [start, sum] = [points[0] as Point, 0];
      for (const point of points) {
        const next = sum + (changes.get(keyOf(point)) as number);
        if (this.#isDirected)
          for (let left = Math.abs(sum); left > 0; left--) edges.push(sum > 0 ? [start, point] : [point, start]);
        else if (next === 0) edges.push([start, point]);
        if (this.#isDirected || sum === 0) start = point;
        sum = next;
      }
    }
    return edges.sort(([a], [b]) => a.y - b.y || a.x - b.x);
  }
}

/** Joins what is left of some polygons' edges into closed loops, each from the start of its first edge. */
export function loopsOf(edges: readonly Edge[]): Point[][] {
  const leaving = new Map<number, Point[]>();
  for (const [from, to] of edges) if (!leaving.get(keyOf(from))?.push(to)) leaving.set(keyOf(from), [to]);
  const loops: Point[][] = [];
  for (const [first, ends] of leaving) {
    for (let at = ends.pop(); at; at = ends.pop()) {
      const loop = [pointOf(first)];
      while (keyOf(at) !== first) {
        const [before, corner]: Edge = [loop.at(-1) as Point, at];
        loop.push(corner);
        // The sharpest turn to the right keeps apart two solids that only touch at a corner.
        const choices = leaving.get(keyOf(corner)) as Point[];
        at = choices.sort((a, b) => turn(before, corner, a) - turn(before, corner, b)).pop() as Point;
      }
      loops.push(loop);
    }
  }
  return loops;
}

/** Grows with the angle to the right, from -2 to 2. */
function turn(before: Point, corner: Point, after: Point): number {
  const [inX, inY, outX, outY] = [corner.x - before.x, corner.y - before.y, after.x - corner.x, after.y - corner.y];
  const cosine = (inX * outX + inY * outY) / (magnitude(inX, inY) * magnitude(outX, outY));
  return inX * outY - inY * outX > 0 ? 1 - cosine : cosine - 1;
}

function change(changes: Map<number, number>, key: number, by: number): void {
  const sum = (changes.get(key) ?? 0) + by;
  if (sum === 0) changes.delete(key);
  else changes.set(key, sum);
}

function keyOf({ x, y }: Point): number {
  return x * KEY_RANGE + y;
}

function pointOf(key: number): Point {
  const x = Math.floor(key / KEY_RANGE + 0.5);
  return { x, y: key - x * KEY_RANGE };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
