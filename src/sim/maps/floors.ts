import { boxOf, Floor, type GameMap, indexMap, type Layout, winding } from "../../map/index.ts";
import type { Point } from "../../motion/index.ts";
import { type BossArena, createBossArena, type Footprint } from "../arena/boss-arena.ts";
import type { Actor } from "../bodies.ts";
import { between, pick } from "../random.ts";
import type { World } from "../world.ts";
import type { ActiveMap } from "./active-map.ts";
import { type NamedPlace, placesOf } from "./places.ts";

// Where things may be put in a map.

const RANDOM_TRIES = 24;
const DEFAULT_MARGIN = 20;
/** No margin or body counts as wider, against walls. */
const MAX_RADIUS = 1200;
/** What a script pays for a spot that is tested, and for one that has to be moved. */
const STEPS = { test: 4, move: 40 };

const wholeFloors = [new WeakMap<Layout, Floor>(), new WeakMap<Layout, Floor>()] as const;

/** All that can be got to from a named place, through any door. */
export function wholeFloor(map: GameMap, layout: Layout, flies = false): Floor {
  const known = wholeFloors[flies ? 1 : 0];
  const floor = known.get(layout) ?? new Floor(layout, placesOf(map).onFloor, flies, indexMap(map).openLayout);
  known.set(layout, floor);
  return floor;
}

/** The point itself or, if a body would be in a wall or off the floor there, the nearest where it would not. */
export function onFloor(world: World, point: Point, radius: number, flies = false): Point {
  const { map } = world;
  return map ? nearestOn(world, wholeFloor(map.kind, map.layout, flies), point, radius) : point;
}

/** `onFloor`, but not behind a closed door from whoever brings something there, unless the map names that spot. */
export function withinReachOf(world: World, bringer: Actor | undefined, point: Point, radius: number): Point {
  const { map } = world;
  const spot = onFloor(world, point, radius);
  if (!map || !bringer || !map.layout.walls.blocksSight(bringer, spot)) return spot;
  if (placesOf(map.kind).onFloor.some(({ x, y }) => x === point.x && y === point.y)) return spot;
  const near = new Floor(map.layout, [bringer], true);
  return near.reaches(spot) ? spot : onFloor(world, nearestOn(world, near, point, radius), radius);
}

export function randomIn(world: World, map: ActiveMap, { area, points }: NamedPlace, radius: number): Point {
  const rng = world.random.spawns;
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const polygon = pick(rng, area?.polygons ?? []);
    const { minX, minY, maxX, maxY } = boxOf(polygon);
    const spot = { x: between(rng, minX, maxX), y: between(rng, minY, maxY) };
    world.script.steps += STEPS.test;
    if (winding(polygon, spot) !== 0 && wholeFloor(map.kind, map.layout).holds(spot, radius)) return spot;
  }
  return points[0] as Point;
}

/** The arena's helpers for a map. Each point that the usual formula gives is taken to the party's floor. */
export function positionsInMap(world: World, footprint: Footprint): BossArena {
  const plain = createBossArena(footprint, () => world.random.spawns());
  const moved = (points: Point[]): Point[] => {
    const floor = partyFloor(world);
    return points.map((point) => nearestOn(world, floor, point, DEFAULT_MARGIN));
  };
  return Object.assign(Object.create(plain) as BossArena, {
    contains: (x, y) => partyFloor(world).holds({ x, y }, 0),
    clampPoint: (x, y, margin = DEFAULT_MARGIN) => nearestOn(world, partyFloor(world), { x, y }, margin),
    randomPoint: (margin = DEFAULT_MARGIN) => randomOn(world, partyFloor(world), plain, margin),
    cardinalPoints: (share) => moved(plain.cardinalPoints(share)),
    ringPoints: (count, share) => moved(plain.ringPoints(count, share)),
    edgePoints: (count) => moved(plain.edgePoints(count)),
    oppositePlayer: (x, y, reach) => moved([plain.oppositePlayer(x, y, reach)])[0] as Point,
  } satisfies Partial<BossArena>);
}

/** What can be walked to now: from the entry of the boss's room, or else from the first ship that lives. */
function partyFloor(world: World): Floor {
  const { kind, layout, entry } = world.map as ActiveMap;
  const walker = world.arena ? undefined : world.ships.find(({ alive, attachment }) => alive && !attachment);
  const floor = new Floor(layout, [walker ?? entry], false);
  world.script.steps += STEPS.test;
  return floor.isEmpty ? wholeFloor(kind, layout) : floor;
}

/** What fits nowhere goes where half of it would, and so on. */
function nearestOn(world: World, floor: Floor, point: Point, radius: number): Point {
  world.script.steps += STEPS.test;
  for (let room = Math.min(radius, MAX_RADIUS); ; room /= 2) {
    const spot = floor.nearest(point, room);
    if (spot !== point) world.script.steps += STEPS.move;
    if (spot || room < 2) return spot ?? (world.map as ActiveMap).entry;
  }
}

/** Even over the floor, unless that is so little of its box that no try lands on it. */
function randomOn(world: World, floor: Floor, plain: BossArena, margin: number): Point {
  let spot: Point | undefined;
  for (let room = margin; !spot || room >= Math.min(margin, DEFAULT_MARGIN) + 1; room /= 2) {
    for (let tries = 0; tries < RANDOM_TRIES; tries++) {
      spot = plain.randomPoint(room);
      world.script.steps += STEPS.test;
      if (floor.holds(spot, Math.min(room, MAX_RADIUS))) return spot;
    }
  }
  return nearestOn(world, floor, spot, Math.min(margin, DEFAULT_MARGIN));
}
