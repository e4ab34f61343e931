import { normalAt, type Point, type Walls } from "../motion/index.ts";

const MAX_PUSHES = 8;
/** So that rounding a position does not put it back into the wall. */
const SPARE = 1;

/** Whether a circle overlaps no wall by more than `depth`. That it is not deep inside a solid is for `Floor` to tell. */
export function fits(walls: Walls, { x, y }: Point, radius: number, flies: boolean, depth = 0.02): boolean {
  return walls.near(x, y, radius, flies).every((wall) => normalAt(wall, x, y).gap >= radius - depth);
}

/** The point itself or one close by, on the same side of every wall, where a circle fits. */
export function fitNear(walls: Walls, point: Point, radius: number, flies: boolean): Point | undefined {
  let { x, y } = point;
  for (let pushes = 0; pushes <= MAX_PUSHES; pushes++) {
    let deepest = { x: 0, y: 0, gap: radius - 0.02 };
    for (const wall of walls.near(x, y, radius, flies)) {
      const normal = normalAt(wall, x, y);
      if (normal.gap < deepest.gap) deepest = normal;
    }
    if (deepest.x === 0 && deepest.y === 0) {
      return pushes === 0 ? point : walls.isClear(point, { x, y }, SPARE / 2, flies) ? { x, y } : undefined;
    }
    x += deepest.x * (radius + SPARE - deepest.gap);
    y += deepest.y * (radius + SPARE - deepest.gap);
  }
  return undefined;
}
