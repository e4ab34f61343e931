import type { MapGeometry, Outline } from "../../../src/client/index.ts";
import type { Context2D } from "../../art/canvas.ts";
import { type Box, widened } from "../../geometry.ts";
import { BoxGrid } from "./box-grid.ts";

export interface WallShape extends Outline {
  box: Box;
}

export interface WallShapes {
  walls: BoxGrid<WallShape>;
  pits: BoxGrid<WallShape>;
  doors: BoxGrid<WallShape & { door: number }>;
}

const known = new WeakMap<MapGeometry, WallShapes>();

/** A map's outlines, sorted by how they are drawn. It is worked out once for a map. */
export function shapesOf(map: MapGeometry): WallShapes {
  const found = known.get(map);
  if (found) return found;
  const all = map.outlines.filter(({ points }) => points.length >= 2).map((one) => ({ ...one, box: boxOf(one) }));
  const shapes = {
    walls: new BoxGrid(all.filter(({ door, low }) => door === undefined && !low)),
    pits: new BoxGrid(all.filter(({ door, low }) => door === undefined && low)),
    doors: new BoxGrid(all.flatMap(({ door, ...shape }) => (door === undefined ? [] : { ...shape, door }))),
  };
  known.set(map, shapes);
  return shapes;
}

/** Wall shapes as canvas paths. They are right only within the box that they were traced for. */
export interface WallPaths {
  /** All that is filled, as one path, since a hole is an outline of its own. */
  inside: Path2D;
  /** By radius. */
  lines: Map<number, Path2D>;
}

export function trace(shapes: readonly WallShape[], box: Box): WallPaths {
  const paths: WallPaths = { inside: new Path2D(), lines: new Map() };
  for (const { points, radius, filled } of shapes) {
    const path = pathOf(points, widened(box, radius));
    if (filled) {
      path.closePath();
      paths.inside.addPath(path);
    }
    const line = paths.lines.get(radius) ?? new Path2D();
    line.addPath(path);
    paths.lines.set(radius, line);
  }
  return paths;
}

/** Paints exactly what is solid, and `margin` units more all round. */
export function fillSolid(ctx: Context2D, paths: WallPaths, colour: string, margin = 0): void {
  ctx.fillStyle = colour;
  ctx.fill(paths.inside, "nonzero");
  strokeLines(ctx, paths, colour, margin);
}

export function strokeLines(ctx: Context2D, { lines }: WallPaths, colour: string, margin: number): void {
  Object.assign(ctx, { strokeStyle: colour, lineCap: "round", lineJoin: "round" });
  for (const [radius, line] of lines) {
    if (radius + margin <= 0) continue;
    ctx.lineWidth = 2 * (radius + margin);
    ctx.stroke(line);
  }
}

/** One outline may go round a whole dungeon, so a run of points beyond one side of the box is cut to its ends. */
function pathOf(points: readonly number[], { left, top, right, bottom }: Box): Path2D {
  const sidesOf = (at: number): number => {
    const [x, y] = [points[at], points[at + 1]];
    if (x === undefined || y === undefined) return 0;
    return (x < left ? 1 : x > right ? 2 : 0) | (y < top ? 4 : y > bottom ? 8 : 0);
  };
  const path = new Path2D();
  path.moveTo(points[0] as number, points[1] as number);
  for (let at = 0, shared = 0; at < points.length; at += 2) {
    shared &= sidesOf(at + 2);
    if (shared !== 0) continue;
    // A line of no length is not drawn, and a round pillar may be one.
    path.lineTo((points[at] as number) + (at === 0 ? 0.01 : 0), points[at + 1] as number);
    shared = sidesOf(at) & sidesOf(at + 2);
  }
  return path;
}

function boxOf({ points, radius }: Outline): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [at, value] of points.entries()) {
    if (at % 2 === 0) [box.left, box.right] = [Math.min(box.left, value), Math.max(box.right, value)];
    else [box.top, box.bottom] = [Math.min(box.top, value), Math.max(box.bottom, value)];
  }
  return widened(box, radius);
}
