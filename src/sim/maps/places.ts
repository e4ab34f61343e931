import {
  boxOf,
  byDistance,
  fits,
  type GameMap,
  indexMap,
  isInMap,
  isSolid,
  middleOf,
  type Place,
  SMALLEST_RADIUS,
  toPoints,
  winding,
} from "../../map/index.ts";
import { type Box, distance, type Point } from "../../motion/index.ts";
import type { Area } from "../script/values.ts";

/** The names that mean something in every map. */
export const START = "start";
export const BOSS = "boss";

/** All of a map's objects of one name. The first decides their kind. */
export interface NamedPlace {
  readonly kind: Place["kind"] | "door";
  /** Each point, a path's corners, or the middle of a region or a door. */
  readonly points: readonly Point[];
  readonly area: Area | undefined;
}

export interface Places {
  readonly named: ReadonlyMap<string, NamedPlace>;
  /** The place `start` or, without one, the free spot that is nearest to the centre. */
  readonly start: Point;
  /** The floor is all that can be walked to from these. */
  readonly onFloor: readonly Point[];
}

/** A free spot is looked for among this many each way. */
const REGION_SAMPLES = 9;
const MAP_SAMPLES = 63;
const ORIGIN: Point = { x: 0, y: 0 };

const known = new WeakMap<GameMap, Places>();

export function placesOf(map: GameMap): Places {
  const places = known.get(map) ?? readPlaces(map);
  known.set(map, places);
  return places;
}

/** Whether a point is clear of every wall, with all doors open. */
export function isFree(map: GameMap, point: Point, radius: number, flies = false): boolean {
  const { walls } = indexMap(map).openLayout;
  return isInMap(map, point) && fits(walls, point, radius, flies) && !isSolid(map, point, flies);
}

/** Evenly from one end to the other. A single one is at the start. */
export function alongPath({ points }: NamedPlace, count: number): Point[] {
  const lengths = points.map((point, index) => distance(point, points[index + 1] ?? point));
  const whole = lengths.reduce((sum, length) => sum + length, 0);
  return Array.from({ length: count }, (_, index) => {
    let [leg, left] = [0, (whole * index) / Math.max(1, count - 1)];
    while (leg < points.length - 1 && left >= (lengths[leg] as number)) left -= lengths[leg++] as number;
    const [from, to] = [points[leg] as Point, points[leg + 1] ?? (points[leg] as Point)];
    const share = left / (lengths[leg] || 1);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}

function readPlaces(map: GameMap): Places {
  const groups = new Map<string, Place[]>();
  for (const place of map.places) if (!groups.get(place.name)?.push(place)) groups.set(place.name, [place]);
  const named = new Map(Array.from(groups, ([name, group]) => [name, readGroup(map, group)]));
  const marked = [...named.values()].flatMap(({ points }) => points).filter((point) => isFree(map, point, 1));
  const start = named.get(START)?.points[0] ?? freeSpot(map);
  for (const [door, { name }] of map.doors.entries()) {
    const corners = map.outlines.flatMap((outline) => (outline.door === door ? outline.points : []));
    if (!named.has(name)) named.set(name, { kind: "door", points: [middleOf(boxOf(corners))], area: undefined });
  }
  return { named, start, onFloor: [start, ...marked] };
}

function readGroup(map: GameMap, group: readonly Place[]): NamedPlace {
  const { kind } = group[0] as Place;
  const shapes = group.filter((place) => place.kind === kind).map(({ points }) => points);
  if (kind !== "region") return { kind, points: shapes.flatMap(toPoints), area: undefined };
  const { x, y } = freeMiddleOf(map, shapes[0] as number[]);
  const reach = shapes.flatMap(toPoints).reduce((most, corner) => Math.max(most, distance({ x, y }, corner)), 0);
  return { kind, points: [{ x, y }], area: { shape: "circle", x, y, reach, span: 0, angle: 0, polygons: shapes } };
}

/** The middle of a region may be in a pillar or, if it is bent, outside it. */
function freeMiddleOf(map: GameMap, polygon: readonly number[]): Point {
  const box = boxOf(polygon);
  const inside = byDistance(latticeIn(box, REGION_SAMPLES), middleOf(box)).filter(
    (point) => winding(polygon, point) !== 0,
  );
  return inside.find((point) => isFree(map, point, SMALLEST_RADIUS)) ?? inside[0] ?? middleOf(box);
}

function freeSpot(map: GameMap): Point {
  if (isFree(map, ORIGIN, SMALLEST_RADIUS)) return ORIGIN;
  const { halfWidth: x, halfHeight: y } = map;
  const spots = byDistance(latticeIn({ minX: -x, minY: -y, maxX: x, maxY: y }, MAP_SAMPLES), ORIGIN);
  return (
    spots.find((point) => isFree(map, point, 2 * SMALLEST_RADIUS)) ??
    spots.find((point) => isFree(map, point, 1)) ??
    ORIGIN
  );
}

function latticeIn({ minX, minY, maxX, maxY }: Box, count: number): Point[] {
  return Array.from({ length: count * count }, (_, index) => ({
    x: minX + ((maxX - minX) * ((index % count) + 0.5)) / count,
    y: minY + ((maxY - minY) * (Math.floor(index / count) + 0.5)) / count,
  }));
}
