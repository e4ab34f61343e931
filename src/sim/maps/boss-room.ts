import { Floor, findPath, type GameMap, indexMap, SMALLEST_RADIUS } from "../../map/index.ts";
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

export function bossRoomOf(map: GameMap, { arena }: Boss, spot: Point): BossRoom {
  // A doorway is no room.
  const closed = indexMap(map).layout(() => false);
  const beside = wholeFloor(map, closed, true).nearest(spot, SMALLEST_RADIUS) ?? spot;
  const within = (isOpen: (door: number) => boolean): Floor => new Floor(indexMap(map).layout(isOpen), [beside], true);
  const names = arena.kind === "map" ? arena.doors : undefined;
  const doors = names
    ? map.doors.flatMap(({ name }, door) => (names.includes(name) ? door : []))
    : within(() => false).doors;
  return { doors, inside: within((door) => !doors.includes(door)) };
}

/** Where a party that went from `start` to the boss would be, just after it had come into the room. */
export function entryOf(map: GameMap, { inside }: BossRoom, start: Point, spot: Point): Point {
  if (inside.holds(start, SMALLEST_RADIUS)) return start;
  const open = indexMap(map).layout(() => true);
  const pathFor = (flies: boolean): Point[] | undefined => findPath(open, start, spot, SMALLEST_RADIUS, flies);
  const isEntered = (point: Point): boolean =>
    inside.holds(point, SMALLEST_RADIUS) && wholeFloor(map, open).holds(point, SMALLEST_RADIUS);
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
