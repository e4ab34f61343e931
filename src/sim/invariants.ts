import { fits, isSolid } from "../map/index.ts";
import { bulletPosition, isInside, isSpent } from "../motion/index.ts";
import type { Actor } from "./bodies.ts";
import { MAX_BULLETS, MAX_ENEMIES } from "./limits.ts";
import { type ActiveMap, flies } from "./maps/active-map.ts";
import type { World } from "./world.ts";

/** Rapier works in 32-bit floats. */
const TOLERANCE = 0.05;

/** Describes each thing that should never be true between two ticks. An empty list means all is well. */
export function findViolations(world: World): string[] {
  return [
    ...checkBodies(world),
    ...checkBullets(world),
    ...checkOrder(world),
    ...checkOwnership(world),
    ...checkPhysics(world),
  ];
}

function* checkBodies(world: World): Generator<string> {
  if (world.enemies.length > MAX_ENEMIES) yield `${world.enemies.length} enemies are over the limit`;
  for (const body of [...world.ships.filter((ship) => ship.present), ...world.enemies]) {
    const name = `${body.typeId} ${body.id}`;
    if (!Number.isFinite(body.x + body.y + body.vx + body.vy + body.facing + body.hp)) yield `${name} is not finite`;
    if (body.hp < 0 || body.hp > body.maxHp) yield `${name} has ${body.hp} of ${body.maxHp} health`;
    if (body.alive !== body.hp > 0) yield `${name} is ${body.alive ? "alive" : "dead"} with ${body.hp} health`;
    if (body.meters.some(({ value, min, max }) => !(value >= min && value <= max)))
      yield `${name} has a meter out of bounds`;
    if (body.abilities.some(({ cast }) => cast && !body.casts.includes(cast)))
      yield `${name} has a slot whose cast is over`;
    if (isOutside(world, body)) yield `${name} is outside, at (${body.x}, ${body.y})`;
    if (world.map && isInWall(world.map, body)) yield `${name} is in a wall, at (${body.x}, ${body.y})`;
  }
}

/** An enemy may be too large for every spot of its map, so only its centre counts. */
function isInWall({ kind, layout }: ActiveMap, body: Actor): boolean {
  const isAloft = flies(body) || body.attachment !== undefined;
  const isClear = fits(layout.walls, body, body.isShip ? body.radius : 1, isAloft, TOLERANCE);
  return !isClear || isSolid(kind, body, isAloft) || layout.isInDoor(body, 0, isAloft);
}

function isOutside(world: World, body: Actor): boolean {
  const inset = body.isShip ? body.radius : 0;
  // An enemy that spawns past the edge of the open world is brought in on its first step.
  return (body.isShip || world.arena !== undefined) && !isInside(world.bounds, body.x, body.y, inset - TOLERANCE);
}

function* checkBullets(world: World): Generator<string> {
  let live = 0;
  for (const volley of world.volleys) {
    for (let index = 0; index < volley.count; index++) {
      if (isSpent(volley.spent, index)) continue;
      live++;
      if (world.tick <= volley.startTick) continue;
      const { x, y } = bulletPosition(volley, index, volley.offset);
      if (!isInside(world.bounds, x, y, -TOLERANCE))
        yield `a bullet of ${volley.source.cause} is outside, at (${x}, ${y})`;
    }
  }
  if (live !== world.liveBullets) yield `${live} bullets are live, but ${world.liveBullets} are counted`;
  if (live > MAX_BULLETS) yield `${live} bullets are over the limit`;
}

/** Sync relies on it. */
function* checkOrder({ ships, enemies, volleys, beams, zones, cues, advice, meters, pings }: World): Generator<string> {
  for (const list of [ships, enemies, volleys, beams, zones, cues, advice, meters, pings]) {
    const stray = list.find(({ id }, index) => index > 0 && id <= (list[index - 1]?.id ?? 0));
    if (stray) yield `id ${stray.id} is out of order`;
  }
}

function* checkOwnership(world: World): Generator<string> {
  if (Boolean(world.arena) !== Boolean(world.encounter)) yield "an arena and its encounter did not end together";
  if (!world.encounter && world.terrain.all.some(({ kind, body }) => kind === "pillar" && !body))
    yield "a pillar outlived its encounter";
  if (world.terrain.all.some(({ body }) => body && !body.alive)) yield "a footprint outlived its solid body";
  if (!world.outcome && world.progress?.nextLevelTick === undefined) return;
  if (world.arena) yield "the arena outlived its level";
  if (world.enemies.length > 0) yield `${world.enemies.length} enemies outlived their level`;
  const { sequences, queue, timers, watchers } = world.script;
  const leftovers = [
    ...sequences,
    ...queue,
    ...world.attached,
    ...[...timers, ...watchers].filter(({ carrier }) => !carrier.outlastsLevel && !carrier.self?.isShip),
  ];
  if (leftovers.length + world.advice.length > 0) yield "a script outlived its level";
  for (const { source } of [...world.volleys, ...world.beams, ...world.zones, ...world.cues]) {
    if (source.side === "hostile") yield `an attack of ${source.cause} outlived its level`;
  }
}

function* checkPhysics(world: World): Generator<string> {
  const ships = world.ships.filter((ship) => ship.present).length;
  const obstacles = world.terrain.all.filter((piece) => world.physics.hasObstacle(piece)).length;
  const expected = ships + world.enemies.length + obstacles + (world.arena?.walls.length ?? 0);
  const { colliderCount } = world.physics;
  if (colliderCount !== expected) yield `Rapier holds ${colliderCount} colliders for ${expected} things`;
}
