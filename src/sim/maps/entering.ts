import { byDistance, type Floor, type GameMap, SMALLEST_RADIUS } from "../../map/index.ts";
import { type Door, type Point, pointAt } from "../../motion/index.ts";
import { type Footprint, footprintOf } from "../arena/boss-arena.ts";
import type { Ship } from "../bodies.ts";
import type { Level } from "../definitions/content.ts";
import type { Boss, MapPlan } from "../definitions/encounter.ts";
import { presentShips, putShip } from "../ships/party.ts";
import { removeTerrain } from "../terrain.ts";
import type { World } from "../world.ts";
import { type ActiveMap, layoutAt } from "./active-map.ts";
import { bossRoomOf, bossSpotOf, entryOf } from "./boss-room.ts";
import { applyDoors, setDoor } from "./doors.ts";
import { onFloor, positionsInMap, wholeFloor } from "./floors.ts";
import { placesOf, START } from "./places.ts";

// How the party comes into a map, and into a boss's room.

const BESIDE = 80;

/** A boss's own map comes first, since its script names that one's places. */
export function mapPlanFor(level: Pick<Level, "map">, boss: Boss | undefined): MapPlan | undefined {
  if (boss?.arena.kind !== "map") return level.map;
  return {
    ...boss.arena,
    start: boss.arena.start ?? (level.map?.map === boss.arena.map ? level.map.start : undefined),
  };
}

export function startsOf({ map, start = START }: MapPlan): readonly Point[] {
  return placesOf(map).named.get(start)?.points ?? [placesOf(map).start];
}

/** At a level's start. In the map of the level before, the party and the doors stay as they are. */
export function changeMap(world: World, plan: MapPlan | undefined): void {
  if (!plan) world.map = undefined;
  if (!plan || (world.map?.kind === plan.map && plan.start === undefined)) return;
  const starts = startsOf(plan);
  const asDrawn = (): Door[] => plan.map.doors.map(({ open }) => ({ open, changeTick: 0 }));
  world.map = activate(world, plan.map, starts[0] as Point, world.map?.kind === plan.map ? world.map.doors : asDrawn());
  removeTerrain(world, () => true);
  for (const [index, ship] of world.ships.entries()) {
    const start = starts[index % starts.length] as Point;
    const isAlone = index + starts.length >= world.ships.length && index < starts.length;
    putShip(world, ship, isAlone ? onFloor(world, start, ship.radius) : beside(world, world.map, start, ship));
  }
}

export function activate(world: World, kind: GameMap, entry: Point, doors: Door[]): ActiveMap {
  const layout = layoutAt({ kind, doors }, world.tick);
  const footprint = footprintRound(wholeFloor(kind, layout));
  const positions = positionsInMap(world, footprint);
  return { kind, doors, layout, entry, sealed: [], footprint, positions, searches: { tick: 0, count: 0 } };
}

/** Closes the doors round a boss at once, and brings in each ship that is outside. */
export function sealRoom(world: World, map: ActiveMap, boss: Boss): void {
  const ships = presentShips(world);
  // The one that has come furthest leads the party.
  const { x, y } = byDistance(ships, map.entry).at(-1) ?? map.entry;
  const spot = bossSpotOf(map.kind, boss) ?? { x, y };
  const room = bossRoomOf(map.kind, boss, spot, (door) => map.doors[door]?.open === true);
  const within = ships.filter((ship) => room.holds(ship, ship.radius));
  const widest = Math.max(SMALLEST_RADIUS, ...world.ships.map(({ radius }) => radius));
  const ally = within.find(({ alive }) => alive);
  map.entry = ally ? { x: ally.x, y: ally.y } : entryOf(map.kind, room, { x, y }, spot, widest);
  map.sealed = room.doors;
  for (const door of room.doors) Object.assign(map.doors[door] as Door, { open: false, changeTick: 0 });
  applyDoors(world, map);
  for (const ship of world.ships) {
    if (within.includes(ship)) continue;
    const entry = room.inside.nearest(map.entry, Math.max(SMALLEST_RADIUS, ship.radius)) ?? map.entry;
    putShip(world, ship, beside(world, map, entry, ship));
  }

  if (!room.inside.isEmpty) Object.assign(map.footprint, footprintRound(room.inside));
  const { halfWidth, halfHeight } = map.kind;
  world.bounds = { shape: "rect", x: 0, y: 0, halfWidth, halfHeight };
  const times = { startScale: 1, startTick: world.tick, lockTick: world.tick };
  const { footprint, positions } = map;
  world.arena = { state: "locked", walls: [], footprint, positions, ...world.bounds, ...times };
}

export function unsealRoom(world: World, map: ActiveMap): void {
  for (const door of map.sealed) setDoor(world, map.doors[door] as Door, true);
  map.sealed = [];
}

/** For a ship that joins: beside a living ally, since the party may be far on or behind a door. */
export function arrivalInMap(world: World, map: ActiveMap, ship: Ship): Point {
  const others = presentShips(world);
  const ally = others.find(({ alive, side, attachment }) => alive && side === "party" && !attachment) ?? others[0];
  return beside(world, map, ally ?? map.entry, ship);
}

function beside(world: World, { layout }: ActiveMap, point: Point, { id, radius }: Ship): Point {
  const from = onFloor(world, point, radius);
  return layout.walls.stop(from, pointAt(from, id, BESIDE), radius, false);
}

function footprintRound(floor: Floor): Footprint {
  const { minX, minY, maxX, maxY } = floor.box();
  const [halfWidth, halfHeight] = [Math.max(1, maxX - minX) / 2, Math.max(1, maxY - minY) / 2];
  return footprintOf({ shape: "rect", x: (minX + maxX) / 2, y: (minY + maxY) / 2, halfWidth, halfHeight });
}
