import { normalAt, type Point, type Segment, SegmentGrid, Walls } from "../motion/index.ts";
import { type MapGeometry, type Outline, toPoints, winding } from "./geometry.ts";
import { PathGraph } from "./path-graph.ts";
import { Waypoints } from "./waypoints.ts";

/** A gap that this does not fit through joins nothing, so walls that were drawn a few pixels apart still make a room. */
export const SMALLEST_RADIUS = 12;

const MAX_DOOR_STATES = 64;

/** A map's walls and paths, with its doors one way. */
export class Layout {
  readonly walls: Walls;
  readonly #map: IndexedMap;
  readonly #graphs = new Map<Waypoints, PathGraph>();

  constructor(map: IndexedMap, walls: Walls) {
    this.walls = walls;
    this.#map = map;
  }

  graphFor(radius: number, flies: boolean): PathGraph {
    const waypoints = this.#map.waypointsFor(radius, flies);
    const graph = this.#graphs.get(waypoints) ?? new PathGraph(this.walls, waypoints);
    this.#graphs.set(waypoints, graph);
    return graph;
  }

  /** Whether a circle overlaps a closed door, or is wholly inside one. */
  isInDoor(point: Point, radius: number, flies: boolean): boolean {
    const { walls } = this;
    const overlaps = (wall: Segment): boolean => wall.door >= 0 && normalAt(wall, point.x, point.y).gap < radius;
    const holds = ({ door = -1, low, points }: Outline): boolean =>
      !walls.open[door] && !(low && flies) && winding(points, point) !== 0;
    return this.#map.solidDoors.some(holds) || walls.near(point.x, point.y, radius, flies).some(overlaps);
  }
}

/** What is worked out from a map's geometry. Every room of a process shares it. */
export class IndexedMap {
  readonly geometry: MapGeometry;
  readonly solidDoors: readonly Outline[];
  readonly #grid: SegmentGrid;
  readonly #hasLowWalls: boolean;
  readonly #layouts = new Map<string, Layout>();
  readonly #waypoints = new Map<number, Waypoints>();

  constructor(geometry: MapGeometry) {
    this.geometry = geometry;
    this.solidDoors = geometry.outlines.filter(({ door, filled }) => filled && door !== undefined);
    this.#grid = new SegmentGrid(segmentsOf(geometry), geometry.halfWidth, geometry.halfHeight);
    this.#hasLowWalls = geometry.outlines.some(({ low }) => low);
  }

  layout(isOpen: (door: number) => boolean): Layout {
    const open = this.geometry.doors.map((_, door) => isOpen(door));
    const key = open.map(Number).join("");
    const layout = this.#layouts.get(key) ?? new Layout(this, new Walls(this.#grid, open));
    // The one that was used least lately comes first.
    this.#layouts.delete(key);
    this.#layouts.set(key, layout);
    if (this.#layouts.size > MAX_DOOR_STATES) this.#layouts.delete(this.#layouts.keys().next().value as string);
    return layout;
  }

  waypointsFor(exactRadius: number, flies: boolean): Waypoints {
    const [radius, isFlying] = [Math.ceil(exactRadius), flies && this.#hasLowWalls];
    const key = isFlying ? -radius : radius;
    const known = this.#waypoints.get(key);
    if (known) return known;
    const all = (open: boolean): Walls => this.layout(() => open).walls;
    const waypoints = new Waypoints(this.geometry, all(true), all(false), radius, isFlying);
    this.#waypoints.set(key, waypoints);
    return waypoints;
  }
}

const indexes = new WeakMap<MapGeometry, IndexedMap>();

export function indexMap(geometry: MapGeometry): IndexedMap {
  const indexed = indexes.get(geometry) ?? new IndexedMap(geometry);
  indexes.set(geometry, indexed);
  return indexed;
}

/** The outlines' walls in order, and then the map's edge: top, right, bottom and left. */
export function segmentsOf({ outlines, halfWidth: x, halfHeight: y }: MapGeometry): Segment[] {
  const edge: Outline = { points: [-x, -y, x, -y, x, y, -x, y], radius: 0, filled: true, low: false };
  return [...outlines, edge].flatMap(({ points, radius, filled, low, door = -1 }) => {
    const corners = toPoints(points);
    return corners.flatMap(({ x: x1, y: y1 }, index) => {
      const next = corners[index + 1] ?? (filled ? corners[0] : undefined);
      return next ? { x1, y1, x2: next.x, y2: next.y, radius, low, door } : [];
    });
  });
}
