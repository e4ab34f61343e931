import { clamp, cos, nearestInside, OPEN_WORLD, type Point, pointAt, sin } from "../../motion/index.ts";
import { type Actor, shipBehind } from "../bodies.ts";
import type { Placement } from "../definitions/encounter.ts";
import { MAX_LIST_LENGTH } from "../limits.ts";
import type { ActiveMap } from "../maps/active-map.ts";
import { onFloor, randomIn, wholeFloor, withinReachOf } from "../maps/floors.ts";
import { alongPath, placesOf } from "../maps/places.ts";
import { partyCentre } from "../ships/party.ts";
import type { World } from "../world.ts";
import { AxisSpawnPlacer, type SpawnPlacer } from "./axis-placer.ts";
import { type BossArena, createBossArena, footprintOf } from "./boss-arena.ts";

/** Just out of sight, so that waves in the open field fly in from off screen. */
const FIELD_RADIUS = 1100;
/** `edge` picks its start among this many spots between two neighbours, so that a wave does not always come from one. */
const EDGE_OFFSETS = 8;
const HUDDLE_RADIUS = 60;
const LANE_SPARE = 8;

/** The arena's helpers or, in the open field, those of a circle around the party. */
export function arenaPositions(world: World): BossArena {
  if (world.map) return world.map.positions;
  if (world.arena) return world.arena.positions;
  const party = partyCentre(world);
  const centre = nearestInside(OPEN_WORLD, party.x, party.y, FIELD_RADIUS);
  const footprint = footprintOf({ ...centre, shape: "circle", halfWidth: FIELD_RADIUS, halfHeight: FIELD_RADIUS });
  return createBossArena(footprint, world.random.spawns);
}

/** `count` positions that leave room for a body of `radius`. */
export function place(world: World, placement: Placement, count: number, radius: number, bringer?: Actor): Point[] {
  const arena = arenaPositions(world);
  world.script.steps += count / 10;
  const inMap = world.map && placeInMap(world, world.map, placement, count, radius, bringer);
  if (inMap) return inMap;
  return candidates(world, arena, placement, count, radius).map(({ x, y }) => arena.clampPoint(x, y, radius));
}

/** Where content has not said, what a ship or its pet brings comes in front of it, and not from the arena's edge. */
export function placementFor(placement: Placement, bringer: Actor | undefined): Placement {
  if (!bringer || !shipBehind(bringer) || !isUnwritten(placement)) return placement;
  return { kind: "points", points: [pointAt(bringer, bringer.facing, bringer.radius + HUDDLE_RADIUS)] };
}

export function isUnwritten(placement: Placement): boolean {
  return placement.kind === "edge" && placement.isDefault === true;
}

/** In a map, a pillar leaves room for a ship on every side or is left out, unless the map names its spot. */
export function placePillars(world: World, placement: Placement, count: number, radius: number): Point[] {
  const { map, content } = world;
  if (!map || placement.kind === "place") return place(world, placement, count, radius);
  const room = radius + 2 * Math.max(...Array.from(content.ships.values(), (ship) => ship.radius)) + LANE_SPARE;
  return place(world, placement, count, room).filter((spot) => wholeFloor(map.kind, map.layout).holds(spot, room));
}

/** For the placements that name their own spots. A huddle stays on one side of every wall. */
function placeInMap(
  world: World,
  map: ActiveMap,
  placement: Placement,
  count: number,
  radius: number,
  bringer: Actor | undefined,
): Point[] | undefined {
  const huddle = (centre: Point): Point[] =>
    ringAround(centre, count, HUDDLE_RADIUS).map((spot) => map.layout.walls.stop(centre, spot, radius, false));
  const huddles = (points: readonly Point[]): Point[] =>
    points
      .slice(0, Math.ceil(MAX_LIST_LENGTH / count))
      .flatMap((point) => huddle(withinReachOf(world, bringer, point, radius)))
      .slice(0, MAX_LIST_LENGTH);
  if (placement.kind === "points") return huddles(placement.points);
  const named = placement.kind === "place" ? placesOf(map.kind).named.get(placement.name) : undefined;
  if (!named) return undefined;
  if (named.kind === "point") return huddles(named.points);
  const spots =
    named.kind === "path" ? alongPath(named, count) : times(count, () => randomIn(world, map, named, radius));
  return spots.map((spot) => onFloor(world, spot, radius));
}

function candidates(world: World, arena: BossArena, placement: Placement, count: number, radius: number): Point[] {
  switch (placement.kind) {
    // A place that this map lacks, or one outside a map.
    case "place":
    case "random":
      return times(count, () => arena.randomPoint());
    case "ring":
      return arena.ringPoints(count, placement.fraction);
    case "cardinal": {
      const points = arena.cardinalPoints(placement.fraction);
      return times(count, (index) => points[index % points.length] as Point);
    }
    case "edge": {
      const offset = Math.floor(world.random.spawns() * EDGE_OFFSETS);
      return arena.edgePoints(count * EDGE_OFFSETS).filter((_, index) => index % EDGE_OFFSETS === offset);
    }
    case "opposite": {
      const party = partyCentre(world);
      return ringAround(
        arena.oppositePlayer(party.x, party.y, arena.radius() * placement.fraction),
        count,
        HUDDLE_RADIUS,
      );
    }
    case "offset":
      return ringAround({ x: arena.cx + placement.offset.x, y: arena.cy + placement.offset.y }, count, HUDDLE_RADIUS);
    case "points":
      return placement.points
        .slice(0, Math.ceil(MAX_LIST_LENGTH / count))
        .flatMap((point) => ringAround(point, count, HUDDLE_RADIUS))
        .slice(0, MAX_LIST_LENGTH);
    case "axis":
      return inFormation(lineFrom(arena, placement.from, placement.angle), arena, count, radius);
  }
}

/** Evenly around a point, clockwise from east. A single position is the point itself. */
export function ringAround(centre: Point, count: number, radius: number): Point[] {
  return times(count, (index) => pointAt(centre, (2 * Math.PI * index) / count, count > 1 ? radius : 0));
}

function lineFrom(arena: BossArena, from: Point, angle: number): SpawnPlacer {
  const { minX, minY, maxX, maxY } = arena.bounds();
  const origin = { x: clamp(arena.cx + from.x, minX, maxX), y: clamp(arena.cy + from.y, minY, maxY) };
  // cos(90°) is 6e-17, not 0, and a line that runs along an edge would leave the box at once.
  const exact = (component: number): number => (Math.abs(component) < 1e-9 ? 0 : component);
  return new AxisSpawnPlacer({ x: exact(cos(angle)), y: exact(sin(angle)) }, origin);
}

function inFormation(placer: SpawnPlacer, arena: BossArena, spawnCount: number, radius: number): Point[] {
  const entityBox = { minX: -radius, minY: -radius, maxX: radius, maxY: radius };
  return times(spawnCount, (position) => placer.getPosition(entityBox, arena.bounds(), { position, spawnCount }));
}

function times(count: number, make: (index: number) => Point): Point[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
