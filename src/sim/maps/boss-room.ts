import {
  Floor,
  findPath,
  fitNear,
  type GameMap,
  hasPath,
  indexMap,
  type Layout,
  SMALLEST_RADIUS,
} from "../../map/index.ts";
import { angleTo, distance, type Point, pointAt } from "../../motion/index.ts";
import type { Boss, BossBodyPlan, Placement } from "../definitions/encounter.ts";
import { wholeFloor } from "./floors.ts";
import { BOSS, placesOf } from "./places.ts";

/** Where in a map a boss is fought. */
export interface BossRoom {
  /** Those that seal. */
  doors: number[];
  /** All that is within them, pits too. */
  inside: Floor;
  /** Whether a ship is in it, and not where the seal cuts it off from the boss, as behind a moat or a crack. */
  holds(point: Point, radius: number): boolean;
}

const STRIDE = 32;
/** How far past the door the party is put. */
const STRIDES_INSIDE = 4;

export function placementOf(map: GameMap | undefined, { at }: BossBodyPlan): Placement {
  const takesPoint = map && at.kind === "offset" && at.isDefault && placesOf(map).named.has(BOSS);
  return takesPoint ? { kind: "place", name: BOSS } : at;
}

/** The place of its first body that has one, or else the map's `boss`. Without either, it comes to the party. */
export function bossSpotOf(map: GameMap, { bodies }: Boss): Point | undefined {
  const names = bodies.flatMap(({ at }) => (at.kind === "place" ? at.name : []));
  return [...names, BOSS].flatMap((name) => placesOf(map).named.get(name)?.points ?? [])[0];
}

/** `isOpen` tells how the doors stand before the fight. */
export function bossRoomOf(map: GameMap, { arena }: Boss, spot: Point, isOpen: (door: number) => boolean): BossRoom {
  const indexed = indexMap(map);
  const closed = indexed.layout(() => false);
  // A doorway is no room.
  const beside = wholeFloor(map, closed, true).nearest(spot, SMALLEST_RADIUS) ?? spot;
  const names = arena.kind === "map" ? arena.doors : undefined;
  const doors = names
    ? map.doors.flatMap(({ name }, door) => (names.includes(name) ? door : []))
    : [...new Set([true, false].flatMap((flies) => new Floor(closed, [beside], flies).doors))];
  const inside = new Floor(
    indexed.layout((door) => !doors.includes(door)),
    [beside],
    true,
  );
  const [unsealed, sealed] = [true, false].map((open) =>
    indexed.layout((door) => (doors.includes(door) ? open : isOpen(door))),
  ) as [Layout, Layout];
  const holds = (point: Point, radius: number): boolean =>
    inside.holds(point, radius) &&
    (hasPath(sealed, point, beside, radius, false) || !hasPath(unsealed, point, beside, radius, false));
  return { doors, inside, holds };
}

/** Where a party that went from `start` to the boss would be, just after it had come into the room. */
export function entryOf(map: GameMap, room: BossRoom, start: Point, spot: Point, radius: number): Point {
  if (room.holds(start, radius)) return start;
  const open = indexMap(map).openLayout;
  const pathFor = (flies: boolean): Point[] | undefined => findPath(open, start, spot, radius, flies);
  const isEntered = (point: Point): boolean => {
    const fitted = fitNear(open.walls, point, radius, false);
    return fitted !== undefined && room.holds(fitted, radius) && wholeFloor(map, open).holds(fitted, radius);
  };
  let [entry, strides] = [spot, 0];
  for (const point of stridesAlong([start, ...(pathFor(false) ?? pathFor(true) ?? [])])) {
    if (isEntered(point)) [entry, strides] = [point, strides + 1];
    else if (strides > 0) break;
    if (strides === STRIDES_INSIDE) break;
  }
  return entry;
}

function* stridesAlong(path: readonly Point[]): Generator<Point> {
  let at = path[0] as Point;
  for (const to of path) {
    while (distance(at, to) >= STRIDE) {
      at = pointAt(at, angleTo(at, to), STRIDE);
      yield at;
    }
  }
}
