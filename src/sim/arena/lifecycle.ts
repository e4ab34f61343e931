import {
  boundsAt,
  type ClosingBounds,
  clamp,
  confine,
  isInside,
  nearestInside,
  OPEN_WORLD,
  type Walls,
} from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import { isAdd } from "../combat/sides.ts";
import type { ArenaPlan, Boss } from "../definitions/encounter.ts";
import { despawn, removeEnemy } from "../enemies/remove.ts";
import { flies } from "../maps/active-map.ts";
import { sealRoom, unsealRoom } from "../maps/entering.ts";
import { teleport } from "../moving/place.ts";
import { partyCentre, putShip } from "../ships/party.ts";
import { stripTerrain } from "../terrain.ts";
import type { World } from "../world.ts";
import { createBossArena, footprintOf } from "./boss-arena.ts";
import { ringAround } from "./placement.ts";
import { SEALED_ARENA_HALF_SIZE, sealedArenaWalls } from "./sealed-walls.ts";

/** A little more than the arena, so that no rock is left half inside a wall. */
const TERRAIN_STRIP_SCALE = 1.1;
const SHIP_RING_RADIUS = 80;
const MIN_HALF_SIZE = 100;
/** A body resting on a wall sinks this far into it in Rapier's soft contacts. That is not worth a teleport. */
const RESTING_DEPTH = 0.01;

const SEALED = {
  shape: "rect",
  halfWidth: SEALED_ARENA_HALF_SIZE,
  halfHeight: SEALED_ARENA_HALF_SIZE,
  startScale: 1,
  closingTicks: 0,
} as const;

/** Raises an arena with nothing in it but the ships. In a map, that is the boss's room. */
export function raiseArena(world: World, boss: Boss): void {
  if (world.map) sealRoom(world, world.map, boss);
  else raiseAroundParty(world, boss.arena);
}

function raiseAroundParty(world: World, plan: ArenaPlan): void {
  const { closingTicks, ...size } = plan.kind === "shrinking" ? plan : SEALED;
  const party = partyCentre(world);
  const startReach = Math.max(size.halfWidth, size.halfHeight) * size.startScale;
  const centre = nearestInside(OPEN_WORLD, Math.fround(party.x), Math.fround(party.y), startReach);
  const closing: ClosingBounds = { ...size, ...centre, startTick: world.tick, lockTick: world.tick + closingTicks };

  const footprint = footprintOf(closing);
  const walls = plan.kind === "sealed" ? sealedArenaWalls(centre.x, centre.y) : [];
  const positions = createBossArena(footprint, world.random.spawns);
  world.arena = { state: "closing", walls, footprint, positions, ...closing };
  world.physics.setWalls(walls);
  closeArena(world);

  const { halfWidth, halfHeight } = world.bounds;
  stripTerrain(world, centre, halfWidth * TERRAIN_STRIP_SCALE, halfHeight * TERRAIN_STRIP_SCALE);
  for (const enemy of world.enemies) removeEnemy(world, enemy);
  const ships = world.ships.filter((ship) => ship.present);
  const spots = ringAround(centre, ships.length, SHIP_RING_RADIUS);
  for (const ship of world.ships) putShip(world, ship, spots[ships.indexOf(ship)] ?? centre);
}

/**
 * Takes an arena without walls to a share of the size that its boss gave it, at a steady rate. It stays the same arena
 * to clients: `startScale` becomes whatever makes `boundsAt` pass through the size that it has now.
 */
export function resizeArena(world: World, scale: number, ticks: number): void {
  const { arena, tick } = world;
  const plan = world.encounter?.boss.arena;
  if (!arena || world.map || plan?.kind !== "shrinking") return;
  const share = clamp(scale, MIN_HALF_SIZE / Math.min(plan.halfWidth, plan.halfHeight), plan.startScale);
  const size = { halfWidth: plan.halfWidth * share, halfHeight: plan.halfHeight * share };
  const lockTick = tick + Math.max(world.content.rules.minWarningTicks, Math.round(ticks));
  const remaining = (lockTick - tick) / (lockTick - arena.startTick);
  const startScale = 1 + (world.bounds.halfWidth / size.halfWidth - 1) / remaining;
  Object.assign(arena, size, { state: "closing", startScale, lockTick });
  const { targetR, targetW, targetH } = footprintOf(arena);
  Object.assign(arena.footprint, { targetR, targetW, targetH });
}

/** Drops the walls. Does nothing if there is no arena. */
export function dropArena(world: World): void {
  if (world.map) unsealRoom(world, world.map);
  world.physics.setWalls([]);
  world.arena = undefined;
  world.bounds = OPEN_WORLD;
}

/** Brings the current footprint up to this tick. */
export function closeArena(world: World): void {
  const { arena } = world;
  if (arena?.state !== "closing") return;
  world.bounds = boundsAt(arena, world.tick);
  const { currentR, currentW, currentH } = footprintOf(world.bounds);
  Object.assign(arena.footprint, { currentR, currentW, currentH });
  if (world.tick >= arena.lockTick) arena.state = "locked";
}

/**
 * The last line of defence, whatever the colliders did. Ships, bosses and anchors are leashed. So are adds, except in
 * an arena without walls, which culls those that have flown to where it leaves them outside.
 */
export function enforceBounds(world: World): void {
  if (world.map) {
    slideEnemies(world, world.map.layout.walls);
    return;
  }
  const culls = world.arena?.walls.length === 0;
  for (const ship of world.ships) {
    if (ship.present) leash(world, ship);
  }
  for (const enemy of world.enemies) {
    if (culls && enemy.hasMoved && isAdd(enemy) && !enemy.attachment) {
      if (!isInside(world.bounds, enemy.x, enemy.y, 0)) despawn(world, enemy);
    } else if (!enemy.kind.solid) leash(world, enemy);
    else if (!isInside(world.bounds, enemy.x, enemy.y, 0)) teleport(world, enemy, enemy);
  }
}

/** Rapier knows nothing of a map's walls. So a thousand cost it nothing, and no shove takes a body through one. */
function slideEnemies(world: World, walls: Walls): void {
  for (const enemy of world.enemies) {
    if (!enemy.attachment && walls.slide(enemy, enemy.fromX, enemy.fromY, enemy.radius, flies(enemy)))
      world.physics.teleport(enemy, enemy);
  }
}

function leash(world: World, body: Actor): void {
  if (isInside(world.bounds, body.x, body.y, body.radius - RESTING_DEPTH)) return;
  confine(body, body.radius, world.bounds);
  world.physics.teleport(body, body);
}
