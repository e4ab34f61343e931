import { cos, distance, magnitude, sin, TICKS_PER_SECOND } from "../../motion/index.ts";
import { isHittable } from "../attacks/volleys.ts";
import type { Enemy } from "../bodies.ts";
import { landHit } from "../combat/damage.ts";
import { statusFactor } from "../combat/statuses.ts";
import { chosenTarget } from "../combat/targeting.ts";
import type { World } from "../world.ts";

/** Enemies take turns to steer. A course that holds for a while costs fewer calls into Rapier and fewer bytes. */
const STEER_EVERY_TICKS = 6;
/** One that is flying within this share of the velocity it wants keeps its course, for the same reason. */
const STEER_TOLERANCE = 0.2;
const CONTACT_EVERY_TICKS = 24;
/** Rapier keeps bodies apart, so "touching" needs a little slack. */
const CONTACT_SLACK = 3;

/** Gives the enemy's body its velocity for this step. */
export function steerEnemy(world: World, enemy: Enemy): void {
  enemy.fromX = enemy.x;
  enemy.fromY = enemy.y;
  if (world.tick < enemy.driveEndTick) world.physics.setVelocity(enemy, enemy.driveX, enemy.driveY);
  else if (isRooted(enemy)) world.physics.setVelocity(enemy, 0, 0);
  else if (world.tick === enemy.driveEndTick || (world.tick + enemy.id) % STEER_EVERY_TICKS === 0) follow(world, enemy);
}

/** After the physics step: the velocity that it really had, pushes and all. */
export function measureVelocity(enemy: Enemy): void {
  enemy.vx = (enemy.x - enemy.fromX) * TICKS_PER_SECOND;
  enemy.vy = (enemy.y - enemy.fromY) * TICKS_PER_SECOND;
}

export function hurtByContact(world: World, enemy: Enemy): void {
  if (enemy.kind.contactDamage === 0 || world.tick < enemy.contactReadyTick) return;
  for (const ship of world.ships) {
    const reach = enemy.radius + ship.radius + CONTACT_SLACK;
    if (Math.abs(enemy.x - ship.x) > reach || distance(enemy, ship) > reach || !isHittable(ship, world.tick)) continue;
    enemy.contactReadyTick = world.tick + CONTACT_EVERY_TICKS;
    landHit(world, ship, { damage: enemy.kind.contactDamage }, enemy.contact, enemy);
  }
}

function isRooted(enemy: Enemy): boolean {
  for (const cast of enemy.casts) if (!cast.ability.mobile) return true;
  return false;
}

function follow(world: World, enemy: Enemy): void {
  const target = chosenTarget(world, enemy);
  if (!target) {
    world.physics.setVelocity(enemy, 0, 0);
    return;
  }
  const { mechanic, params } = enemy.kind.behaviour;
  enemy.steering ??= { self: enemy, params, state: mechanic.state?.(), fight: world.fightFor(enemy.contact), target };
  enemy.steering.target = target;
  const { heading, throttle, facing = heading } = mechanic.steer(enemy.steering);
  if (!Number.isFinite(heading + throttle + facing)) {
    throw new RangeError(
      `behaviour:${mechanic.id} steered with heading ${heading}, throttle ${throttle}, facing ${facing}.`,
    );
  }
  const speed = enemy.speed * throttle * statusFactor(enemy, "speed");
  if (enemy.casts.length === 0) enemy.facing = facing;
  const [vx, vy] = [cos(heading) * speed, sin(heading) * speed];
  const isOnCourse = magnitude(vx - enemy.vx, vy - enemy.vy) < STEER_TOLERANCE * speed && speed === enemy.steeredSpeed;
  enemy.steeredSpeed = speed;
  if (!isOnCourse) world.physics.setVelocity(enemy, vx, vy);
}
