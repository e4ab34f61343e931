import { normalAt, type Point, type Segment, SegmentGrid, Walls } from "../motion/index.ts";
import { type MapGeometry, type Outline, toPoints, winding } from "./geometry.ts";

const MAX_DOOR_STATES = 32;

/** A map's walls, with its doors one way. */
export class Layout {
  readonly walls: Walls;
  readonly map: IndexedMap;

  constructor(map: IndexedMap, walls: Walls) {
    this.walls = walls;
    this.map = map;
  }

  /** Whether a circle overlaps a closed door, or is wholly inside one. */
  isInDoor(point: Point, radius: number, flies: boolean): boolean {
    const { walls } = this;
    const overlaps = (wall: Segment): boolean => wall.door >= 0 && normalAt(wall, point.x, point.y).gap < radius;
    const holds = ({ door = -1, low, points }: Outline): boolean =>
      !walls.open[door] && !(low && flies) && winding(points, point) !== 0;
    return (
      this.map.solidDoors.some(holds) || (radius > 0 && walls.near(point.x, point.y, radius, flies).some(overlaps))
    );
  }
}

/** What is worked out from a map's geometry. Every room of a process shares it. */
export class IndexedMap {
  readonly geometry: MapGeometry;
  readonly solidDoors: readonly Outline[];
  readonly #grid: SegmentGrid;
  readonly hasLowWalls: boolean;
  readonly #layouts = new Map<string, Layout>();

  constructor(geometry: MapGeometry) {
    this.geometry = geometry;
    this.solidDoors = geometry.outlines.filter(({ door, filled }) => filled && door !== undefined);
    this.#grid = new SegmentGrid(segmentsOf(geometry), geometry.halfWidth, geometry.halfHeight);
    this.hasLowWalls = geometry.outlines.some(({ low }) => low);
  }

  /** With every door open. */
  get openLayout(): Layout {
    return this.layout(() => true);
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
  return [...outlines, edge].flatMap(segmentsOfOutline);
}

export function segmentsOfOutline({ points, radius, filled, low, door = -1 }: Outline): Segment[] {
  const corners = toPoints(points);
  return corners.flatMap(({ x: x1, y: y1 }, index) => {
    const next = corners[index + 1] ?? (filled ? corners[0] : undefined);
    return next ? { x1, y1, x2: next.x, y2: next.y, radius, low, door } : [];
  });
}
