import { circlesTouch, nearestInside, type Point, pointAt } from "../../motion/index.ts";
import type { Actor, Enemy } from "../bodies.ts";
import { noCourses } from "../enemies/courses.ts";
import { flies } from "../maps/active-map.ts";
import { onFloor } from "../maps/floors.ts";
import type { BodyClass } from "../physics.ts";
import { putShip } from "../ships/party.ts";
import { addFootprint, removeTerrain } from "../terrain.ts";
import type { World } from "../world.ts";

/** Rapier's work grows with the square of the bodies on one spot, so a newcomer may overlap fewer than this. */
const MAX_OVERLAPS = 4;
const SEARCH_TRIES = 24;
const SEARCH_GROWTH = 1.25;
const STEPS_PER_FITTING = 40;
/** Successive turns by it never line up. */
const GOLDEN_ANGLE = 2.399963229728653;

/** Gives a new enemy its place in the physics world: where it is or, if that is crowded, near by. */
export function placeEnemy(world: World, enemy: Enemy): void {
  const wanted = { x: enemy.x, y: enemy.y };
  let reach = 2 * enemy.radius;
  for (let tries = 0; isCrowded(world, enemy); tries++, reach *= SEARCH_GROWTH) {
    // With no room anywhere, it stays out of the crush by touching nothing.
    enemy.isCrowdedOut = tries === SEARCH_TRIES;
    const { x, y } = enemy.isCrowdedOut ? wanted : pointAt(wanted, (enemy.id + tries) * GOLDEN_ANGLE, reach);
    const spot = nearestInside(world.bounds, x, y, enemy.radius);
    Object.assign(enemy, world.map?.layout.walls.stop(wanted, spot, enemy.radius, flies(enemy)) ?? spot);
  }
  if (enemy.kind.solid) Object.assign(enemy, { x: Math.round(enemy.x), y: Math.round(enemy.y) });
  Object.assign(enemy, { fromX: enemy.x, fromY: enemy.y });
  if (enemy.kind.solid) addFootprint(world, enemy);
  refitBody(world, enemy);
}

/** Rapier copes with this many bodies, even on one spot. */
const SMALL_CROWD = 128;
/** In a square about as wide as their radius, where two would fit. */
const MAX_IN_CELL = 6;

/** Bodies can be piled up after they are placed: driven to one spot, or pressed by walls. The rest then pass through. */
export function thinCrowds(world: World): void {
  if (world.enemies.length <= SMALL_CROWD) return;
  const counts = new Map<number, number>();
  for (const enemy of world.enemies) {
    if (weightOf(enemy) === "loose") continue;
    const scale = 32 - Math.clz32(enemy.radius - 1);
    const cell = ((((enemy.x >> scale) << 12) + (enemy.y >> scale)) << 4) + scale;
    const count = (counts.get(cell) ?? 0) + 1;
    counts.set(cell, count);
    if (count <= MAX_IN_CELL) continue;
    enemy.isCrowdedOut = true;
    refitBody(world, enemy);
  }
}

/** Makes its Rapier body anew, since what it collides with has changed. */
export function refitBody(world: World, body: Actor): void {
  world.script.steps += STEPS_PER_FITTING;
  world.physics.removeBody(body);
  if (body.isShip ? body.present : body.alive || world.enemies.includes(body)) {
    world.physics.addBody(body, body.isShip && !body.attachment ? "ship" : weightOf(body));
  }
}

export function teleport(world: World, body: Actor, to: Point): void {
  if (!(body.isShip ? body.present : body.alive)) return;
  const { x, y } = onFloor(world, nearestInside(world.bounds, to.x, to.y, body.radius), body.radius, flies(body));
  const spot = { x, y };
  if (body.isShip) putShip(world, body, spot);
  else {
    if (body.kind.solid) removeTerrain(world, (piece) => piece.body === body);
    placeEnemy(world, Object.assign(body, spot, { isCrowdedOut: false, courses: noCourses() }));
  }
}

export function weightOf(body: Actor): BodyClass {
  return body.isShip || body.attachment || body.isCrowdedOut || body.kind.solid ? "loose" : body.kind.weight;
}

function isCrowded(world: World, enemy: Enemy): boolean {
  const weight = weightOf(enemy);
  if (weight === "ghost" || weight === "loose") return false;
  let overlaps = 0;
  for (const other of world.enemies) {
    world.script.steps += 0.005;
    if (other === enemy || !other.alive || !circlesTouch(enemy, other)) continue;
    const collides = weightOf(other) === "normal" || (weightOf(other) === "heavy" && weight === "normal");
    if (collides && ++overlaps === MAX_OVERLAPS) return true;
  }
  return false;
}
