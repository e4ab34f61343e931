import {
  blocksSight,
  type Circle,
  cos,
  distance,
  FULL_TURN,
  magnitude,
  obstacleAt,
  type Point,
  sin,
  Terrain,
  toTicks,
  WORLD_HALF_SIZE,
} from "../motion/index.ts";
import type { Enemy } from "./bodies.ts";
import type { FieldPlan } from "./definitions/content.ts";
import { isBehindWall } from "./maps/active-map.ts";
import { between } from "./random.ts";
import type { TerrainPiece, World } from "./world.ts";

/** Radii stay under the 140 units that a sealed arena strips beyond its walls. */
const ROCK = { minRadius: 45, maxRadius: 130, maxDrift: 0 };
const FLOATER = { minRadius: 25, maxRadius: 55, maxDrift: 320 };
const DRIFT_SECONDS = { min: 14, max: 26 };
/** Wider than any ship, so that no gap between two pieces can trap one. */
const PASSAGE = 140;
const TRIES_PER_PIECE = 4;
const STILL = { driftX: 0, driftY: 0, driftTicks: 0 };

/** Replaces the terrain with a seeded scatter over the whole world, clear of the ships. */
export function scatterTerrain(world: World, plan: FieldPlan): void {
  removeTerrain(world, () => true);
  const taken: Circle[] = world.ships.map(({ x, y }) => ({ x, y, radius: PASSAGE }));
  const pieces: TerrainPiece[] = [];
  for (let index = 0; index < plan.floaters + plan.rocks; index++) {
    for (let attempt = 0; attempt < TRIES_PER_PIECE; attempt++) {
      const piece = randomPiece(world, index < plan.floaters ? "floater" : "rock");
      const room = { x: piece.x, y: piece.y, radius: piece.radius + magnitude(piece.driftX, piece.driftY) };
      if (taken.some((other) => distance(room, other) < room.radius + other.radius + PASSAGE)) continue;
      taken.push(room);
      pieces.push(piece);
      break;
    }
  }
  addTerrain(world, pieces);
}

export function addPillars(world: World, spots: readonly Point[], radius: number, health: number | undefined): void {
  const hp = health ?? Number.POSITIVE_INFINITY;
  const pillarAt = ({ x, y }: Point): TerrainPiece => {
    return { id: world.nextId++, kind: "pillar", x: Math.round(x), y: Math.round(y), radius, ...STILL, hp, maxHp: hp };
  };
  addTerrain(world, spots.map(pillarAt));
}

export function addFootprint(world: World, body: Enemy): void {
  const { x, y, radius } = body;
  const whole = { hp: Number.POSITIVE_INFINITY, maxHp: Number.POSITIVE_INFINITY };
  addTerrain(world, [{ id: world.nextId++, kind: "pillar", x, y, radius, ...STILL, ...whole, body }]);
  world.script.steps += world.terrain.all.length / 20;
}

/** Whether no wall, no terrain and no solid body stands between two points. */
export function sees(world: World, from: Point, to: Point): boolean {
  world.script.steps += world.terrain.all.length / 20;
  if (world.map) world.script.steps++;
  if (isBehindWall(world, from, to)) return false;
  return !world.terrain.all.some((piece) => {
    return blocksSight(piece.driftTicks === 0 ? piece : { ...piece, ...obstacleAt(piece, world.tick) }, from, to);
  });
}

/** Removes each piece whose centre is in the box, or would drift into it. */
export function stripTerrain(world: World, centre: Point, halfWidth: number, halfHeight: number): void {
  removeTerrain(
    world,
    (piece) =>
      Math.abs(piece.x - centre.x) - Math.abs(piece.driftX) <= halfWidth &&
      Math.abs(piece.y - centre.y) - Math.abs(piece.driftY) <= halfHeight,
  );
}

export function damageTerrain(world: World, piece: TerrainPiece, damage: number): void {
  piece.hp -= damage;
  if (piece.hp <= 0) removeTerrain(world, (other) => other === piece);
}

export function addTerrain(world: World, pieces: readonly TerrainPiece[]): void {
  const all = [...world.terrain.all, ...pieces];
  world.terrain = new Terrain(all.sort((a, b) => a.id - b.id));
}

export function removeTerrain(world: World, shouldGo: (piece: TerrainPiece) => boolean): void {
  const gone = world.terrain.all.filter(shouldGo);
  if (gone.length === 0) return;
  world.script.steps += world.terrain.all.length / 10;
  for (const piece of gone) world.physics.removeObstacle(piece);
  world.terrain = new Terrain(world.terrain.all.filter((piece) => !shouldGo(piece)));
}

// Whole numbers, so that state carries them exactly and a client predicts against the same shapes.
function randomPiece(world: World, kind: "rock" | "floater"): TerrainPiece {
  const rng = world.random.terrain;
  const { minRadius, maxRadius, maxDrift } = kind === "rock" ? ROCK : FLOATER;
  const reach = WORLD_HALF_SIZE - maxRadius - maxDrift - PASSAGE;
  const heading = rng() * FULL_TURN;
  const drift = between(rng, maxDrift / 2, maxDrift);
  return {
    id: world.nextId++,
    kind,
    x: Math.round(between(rng, -reach, reach)),
    y: Math.round(between(rng, -reach, reach)),
    radius: Math.round(between(rng, minRadius, maxRadius)),
    driftX: Math.round(cos(heading) * drift),
    driftY: Math.round(sin(heading) * drift),
    driftTicks: kind === "rock" ? 0 : toTicks(between(rng, DRIFT_SECONDS.min, DRIFT_SECONDS.max)),
    hp: Number.POSITIVE_INFINITY,
    maxHp: Number.POSITIVE_INFINITY,
  };
}
