import { clamp, magnitude, normalAt, type Point } from "../motion/index.ts";
import { fitNear } from "./fit.ts";
import type { Layout } from "./layout.ts";
import { type Mesh, meshOf, nextEdge, triangleOf, widthFor } from "./mesh.ts";
import { CheapestFirst } from "./queue.ts";
import { SMALLEST_RADIUS } from "./samples.ts";

/** Where a path comes into a triangle. */
interface Visit extends Point {
  readonly edge: number;
  readonly triangle: number;
  readonly before: Visit | undefined;
  readonly travelled: number;
  readonly cost: number;
}

/** Where a path starts and ends, and in which triangles. */
interface Ends {
  mesh: Mesh;
  start: Point;
  end: Point;
  first: number;
  last: number;
}

/** Overrating what is left makes a search head for its goal, at the price of a path that is not quite the shortest. */
const HASTE = 1.5;
/** A path keeps this much more than a body's radius from a corner, where there is room. */
const SPARE = { share: 0.2, units: 4 };

/** For each triangle, the last search that has been through it. Scratch space that every search shares. */
let visited = new Uint32Array(0);
let searches = 0;

/**
 * A way for a circle between two points, by A* over the mesh. It ends at `to` or, if the circle does not fit there, just
 * beside it. Nothing if there is no way. Its points are close together, so a body heads for the furthest that it can.
 */
export function findPath(layout: Layout, from: Point, to: Point, radius: number, flies: boolean): Point[] | undefined {
  const ends = endsOf(layout, from, to, radius, flies);
  if (!ends) return undefined;
  const { mesh, start, end, first, last } = ends;
  const path: Point[] = [{ x: end.x, y: end.y }];
  const origin = { x: start.x, y: start.y, edge: -1, triangle: first, before: undefined, travelled: 0, cost: 0 };
  for (let at = search(mesh, origin, path[0] as Point, last, radius); at?.before; at = at.before)
    path.push(offWalls(mesh, at, radius));
  return path.reverse();
}

/** Whether `findPath` would find one. It takes no search. */
export function hasPath(layout: Layout, from: Point, to: Point, radius: number, flies: boolean): boolean {
  return endsOf(layout, from, to, radius, flies) !== undefined;
}

function endsOf(layout: Layout, from: Point, to: Point, radius: number, flies: boolean): Ends | undefined {
  const mesh = meshOf(layout, flies);
  const room = Math.max(SMALLEST_RADIUS, radius);
  const [start, end] = [fitNear(layout.walls, from, room, flies) ?? from, fitNear(layout.walls, to, room, flies)];
  if (!end) return undefined;
  const [first, last, enclosures] = [mesh.triangleAt(start), mesh.triangleAt(end), mesh.enclosuresFor(radius)];
  return first !== -1 && enclosures[first] === enclosures[last] ? { mesh, start, end, first, last } : undefined;
}

function search(mesh: Mesh, origin: Visit, goal: Point, last: number, radius: number): Visit | undefined {
  if (visited.length < mesh.triangleCount || searches === 0xffffffff) {
    visited = new Uint32Array(Math.max(visited.length, mesh.triangleCount));
    searches = 0;
  }
  const [search, width, queue] = [++searches, widthFor(radius), new CheapestFirst<Visit>()];
  const clearance = radius * (1 + SPARE.share) + SPARE.units;
  for (let at: Visit | undefined = origin; at; at = queue.pop()) {
    if (at.triangle === last) return at;
    if (visited[at.triangle] === search) continue;
    visited[at.triangle] = search;
    for (let edge = 3 * at.triangle; edge < 3 * at.triangle + 3; edge++) {
      const isOpen = (mesh.widths[edge] as number) >= width;
      if (isOpen && visited[triangleOf(mesh.twins[edge] as number)] !== search)
        queue.push(cross(mesh, edge, at, goal, clearance));
    }
  }
  return undefined;
}

/** Crosses an edge where the way on to the goal is shortest, clear of both its ends. */
function cross(mesh: Mesh, edge: number, before: Visit, goal: Point, clearance: number): Visit {
  const other = nextEdge(edge);
  const startX = mesh.x(edge);
  const startY = mesh.y(edge);
  const length = magnitude(mesh.x(other) - startX, mesh.y(other) - startY);
  const unitX = (mesh.x(other) - startX) / length;
  const unitY = (mesh.y(other) - startY) / length;
  const beforeAlong = (before.x - startX) * unitX + (before.y - startY) * unitY;
  const goalAlong = (goal.x - startX) * unitX + (goal.y - startY) * unitY;
  const beforeAside = Math.abs((before.y - startY) * unitX - (before.x - startX) * unitY);
  const goalAside = Math.abs((goal.y - startY) * unitX - (goal.x - startX) * unitY);
  const best = beforeAlong + ((goalAlong - beforeAlong) * beforeAside) / (beforeAside + goalAside || 1);
  const least = mesh.wall(edge).radius + clearance;
  const most = length - mesh.wall(other).radius - clearance;
  const along = least < most ? clamp(best, least, most) : (least + most) / 2;
  const x = startX + unitX * along;
  const y = startY + unitY * along;
  const travelled = before.travelled + magnitude(x - before.x, y - before.y);
  const cost = travelled + HASTE * magnitude(goal.x - x, goal.y - y);
  return { x, y, edge, triangle: triangleOf(mesh.twins[edge] as number), before, travelled, cost };
}

/** An edge may leave a wall at so flat an angle that a point well along it is still in that wall. */
function offWalls(mesh: Mesh, { x, y, edge }: Visit, radius: number): Point {
  const point = { x, y };
  for (const end of [edge, nextEdge(edge)]) {
    const normal = normalAt(mesh.wall(end), point.x, point.y);
    const depth = Math.max(0, radius - normal.gap);
    point.x += normal.x * depth;
    point.y += normal.y * depth;
  }
  return point;
}
