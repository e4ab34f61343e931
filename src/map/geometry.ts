import { type Box, distance, type Point } from "../motion/index.ts";

// A map as plain JSON, in whole world units, with its centre at the origin. Points are listed as x, y, x, y and so on.

/** A line of walls from each point to the next. */
export interface Outline {
  points: number[];
  /** Half its thickness. */
  radius: number;
  /** Its last point joins its first, and it is solid within: clockwise round what is solid, anticlockwise round a hole. */
  filled: boolean;
  /** It stops only those who walk, as a pit does. */
  low: boolean;
  /** The index of the door that it is part of. */
  door?: number | undefined;
}

/** All that a client is sent of a map. Its edge is a wall too. */
export interface MapGeometry {
  halfWidth: number;
  halfHeight: number;
  outlines: Outline[];
  /** `open` is how each starts. */
  doors: { name: string; open: boolean }[];
}

/** Something that content can name. Several may share a name. A region's points are a polygon. */
export interface Place {
  name: string;
  kind: "point" | "path" | "region";
  points: number[];
}

/** A map as the simulation knows it. */
export interface GameMap extends MapGeometry {
  /** Its path in its pack, with forward slashes. */
  id: string;
  places: Place[];
  /** The name of the asset that holds its `MapArt`. A map without images has none. */
  art?: string | undefined;
}

export function toPoints(coordinates: readonly number[]): Point[] {
  return Array.from({ length: coordinates.length / 2 }, (_, index) => ({
    x: coordinates[2 * index] as number,
    y: coordinates[2 * index + 1] as number,
  }));
}

export function boxOf(polygon: readonly number[]): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of toPoints(polygon)) {
    [box.minX, box.maxX] = [Math.min(box.minX, x), Math.max(box.maxX, x)];
    [box.minY, box.maxY] = [Math.min(box.minY, y), Math.max(box.maxY, y)];
  }
  return box;
}

export function middleOf({ minX, minY, maxX, maxY }: Box): Point {
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
}

export function byDistance<T extends Point>(points: readonly T[], from: Point): T[] {
  return points.toSorted((a, b) => distance(from, a) - distance(from, b));
}

/** How often a polygon goes clockwise round a point. */
export function winding(polygon: readonly number[], { x, y }: Point): number {
  let turns = 0;
  for (let at = 0, before = polygon.length - 2; at < polygon.length; before = at, at += 2) {
    const x1 = polygon[before] as number;
    const y1 = polygon[before + 1] as number;
    const y2 = polygon[at + 1] as number;
    if (y1 <= y === y2 <= y) continue;
    if (x < x1 + (((polygon[at] as number) - x1) * (y - y1)) / (y2 - y1)) turns += y2 > y1 ? 1 : -1;
  }
  return turns;
}

export function isInMap({ halfWidth, halfHeight }: MapGeometry, { x, y }: Point): boolean {
  return Math.abs(x) < halfWidth && Math.abs(y) < halfHeight;
}

/** Whether a point is inside a filled wall that is no door. It looks at every one, so it is not for each tick. */
export function isSolid({ outlines }: MapGeometry, point: Point, flies: boolean): boolean {
  const counts = ({ filled, door, low }: Outline): boolean => filled && door === undefined && !(low && flies);
  return outlines.reduce((turns, outline) => turns + (counts(outline) ? winding(outline.points, point) : 0), 0) !== 0;
}
