import {
  angleTo,
  clamp,
  cos,
  DISABLES,
  distance,
  magnitude,
  type Point,
  SECONDS_PER_TICK,
  sin,
  TICKS_PER_SECOND,
  turnBetween,
} from "../../motion/index.ts";
import type { Actor, Enemy } from "../bodies.ts";
import { landHit, type Manner } from "../combat/damage.ts";
import { opponentsOf } from "../combat/sides.ts";
import { scriptedSpeedFactor, speedFactor } from "../combat/statuses.ts";
import { chosenTarget, isHittable } from "../combat/targeting.ts";
import { CONTACT_SLACK } from "../limits.ts";
import { isBehindWall } from "../maps/active-map.ts";
import { nextLeg } from "../maps/routes.ts";
import { isSteeringTick, STEER_EVERY_TICKS, steer } from "../moving/steering.ts";
import { bodyFigure, bodyScope } from "../script/scope.ts";
import type { World } from "../world.ts";

/** One that is flying within this share of the velocity it wants keeps its course, which saves calls and bytes. */
const STEER_TOLERANCE = 0.2;
const CONTACT_EVERY_TICKS = 24;
const BY_CONTACT: Manner = { kind: "contact" };

/** Gives the enemy's body its velocity for this step. */
export function steerEnemy(world: World, enemy: Enemy): void {
  enemy.fromX = enemy.x;
  enemy.fromY = enemy.y;
  const isDue = isSteeringTick(world, enemy);
  if (isDue) selectTarget(world, enemy);
  if (enemy.attachment || enemy.kind.solid) return;
  if (world.tick < enemy.driveEndTick) {
    enemy.hasMoved = true;
    world.physics.setVelocity(enemy, enemy.driveX, enemy.driveY);
  } else if (isRooted(enemy)) world.physics.setVelocity(enemy, 0, 0);
  else if (isDue || world.tick === enemy.driveEndTick) follow(world, enemy);
  else if (world.tick === enemy.turn?.tick) takeTurn(world, enemy, enemy.turn);
}

/** Asks its own `target` selector, if it has one, whom to fight. */
export function selectTarget(world: World, enemy: Enemy): void {
  if (enemy.kind.target) [enemy.selectedTarget] = enemy.kind.target.evaluate(bodyScope(world, enemy));
}

/** After the physics step: the velocity that it really had, pushes and all. */
export function measureVelocity(enemy: Enemy): void {
  enemy.vx = (enemy.x - enemy.fromX) * TICKS_PER_SECOND;
  enemy.vy = (enemy.y - enemy.fromY) * TICKS_PER_SECOND;
}

export function hurtByContact(world: World, enemy: Enemy): void {
  if (enemy.kind.contactDamage === 0 || world.tick < enemy.contactReadyTick) return;
  for (const body of opponentsOf(world, enemy.side)) {
    const reach = enemy.radius + body.radius + CONTACT_SLACK;
    if (magnitude(body.x - enemy.x, body.y - enemy.y) <= reach) touch(world, enemy, body);
  }
}

function touch(world: World, enemy: Enemy, body: Actor): void {
  if (!isHittable(body, world.tick) || isBehindWall(world, enemy, body)) return;
  enemy.contactReadyTick = world.tick + CONTACT_EVERY_TICKS;
  const damage = bodyFigure(world, enemy, enemy.kind.contactDamage, { target: body });
  landHit(world, body, { damage }, enemy.contact, enemy, BY_CONTACT);
}

function isRooted(enemy: Enemy): boolean {
  for (const cast of enemy.casts) if (!cast.ability.mobile) return true;
  return (enemy.disables & DISABLES.move) !== 0;
}

function follow(world: World, enemy: Enemy): void {
  enemy.turn = undefined;
  const target = chosenTarget(world, enemy) ?? (enemy.side === "party" ? enemy.ship : undefined);
  if (!target) {
    world.physics.setVelocity(enemy, 0, 0);
    return;
  }
  const wanted = steer(world, enemy, enemy.forcedBehaviour ?? enemy.behaviour, target);
  const topSpeed = bodyFigure(world, enemy, enemy.kind.speed) * enemy.speedScale;
  const speed = topSpeed * wanted.throttle * speedFactor(enemy) * scriptedSpeedFactor(world, enemy);
  if (wanted.to && speed > 0 && goRound(world, enemy, wanted.to, speed)) {
    const facing = wanted.facing === wanted.heading ? enemy.heading : wanted.facing;
    if (enemy.casts.length === 0) enemy.facing = turned(enemy, enemy.facing, facing);
    return;
  }
  enemy.heading = turned(enemy, enemy.heading, wanted.heading);
  if (enemy.casts.length === 0) enemy.facing = turned(enemy, enemy.facing, wanted.facing);
  const [vx, vy] = [cos(enemy.heading) * speed, sin(enemy.heading) * speed];
  const isOnCourse = magnitude(vx - enemy.vx, vy - enemy.vy) < STEER_TOLERANCE * speed && speed === enemy.steeredSpeed;
  enemy.steeredSpeed = speed;
  enemy.hasMoved ||= speed !== 0;
  if (!isOnCourse) world.physics.setVelocity(enemy, vx, vy);
}

/** Sends it round the walls or, with no way round, stops it. Returns false if nothing is in its way. */
function goRound(world: World, enemy: Enemy, goal: Point, speed: number): boolean {
  const leg = nextLeg(world, enemy, goal);
  if (leg && !leg.isDetour) return false;
  enemy.steeredSpeed = 0;
  if (!leg) {
    world.physics.setVelocity(enemy, 0, 0);
    return true;
  }
  // It slows a little, to be on the corner at the end of a tick.
  const length = distance(enemy, leg.to);
  const ticks = Math.max(1, Math.ceil(length / (speed * SECONDS_PER_TICK)));
  if (ticks <= STEER_EVERY_TICKS) enemy.turn = { tick: world.tick + ticks, goal, speed };
  head(world, enemy, leg.to, enemy.turn ? (length * TICKS_PER_SECOND) / ticks : speed);
  return true;
}

function takeTurn(world: World, enemy: Enemy, { goal, speed }: NonNullable<Enemy["turn"]>): void {
  enemy.turn = undefined;
  if (!goRound(world, enemy, goal, speed)) head(world, enemy, goal, speed);
}

/** Whatever its turn rate, or it would circle a doorway for ever. */
function head(world: World, enemy: Enemy, to: Point, speed: number): void {
  enemy.heading = angleTo(enemy, to);
  enemy.hasMoved = true;
  world.physics.setVelocity(enemy, cos(enemy.heading) * speed, sin(enemy.heading) * speed);
}

function turned({ kind: { turnRate } }: Enemy, from: number, to: number): number {
  if (turnRate === undefined) return to;
  const most = turnRate * STEER_EVERY_TICKS * SECONDS_PER_TICK;
  return turnBetween(0, from + clamp(turnBetween(from, to), -most, most));
}
