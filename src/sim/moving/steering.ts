import { angleTo, turnBetween } from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import type { BehaviourUse } from "../definitions/combat.ts";
import type { Steering } from "../mechanics/define.ts";
import { resolve } from "../script/live.ts";
import { bodyScope } from "../script/scope.ts";
import type { World } from "../world.ts";

/** Bodies take turns to steer. A course that holds for a while costs fewer calls into Rapier and fewer bytes. */
export const STEER_EVERY_TICKS = 6;

/** A behaviour that does not say where it is going counts as going for its target, if it heads this nearly at it. */
const TOWARDS_TARGET = Math.PI / 3;

export function isSteeringTick(world: World, body: Actor): boolean {
  return (world.tick + body.id) % STEER_EVERY_TICKS === 0;
}

/** Asks a behaviour where the body should go. Its state starts afresh whenever the body's behaviour changes. */
export function steer(world: World, body: Actor, use: BehaviourUse, target: Actor): Steering & { facing: number } {
  const { mechanic } = use;
  if (body.steering?.use !== use) {
    const params = resolve(use.params, bodyScope(world, body));
    const context = { self: body, params, state: mechanic.state?.(), fight: world.fightFor(body.contact), target };
    body.steering = { use, context };
  }
  body.steering.context.target = target;
  const { heading, throttle, facing = heading, to } = mechanic.steer(body.steering.context);
  if (!Number.isFinite(heading + throttle + facing)) {
    throw new RangeError(
      `behaviour:${mechanic.id} steered with heading ${heading}, throttle ${throttle}, facing ${facing}.`,
    );
  }
  if (!world.map || throttle <= 0) return { heading, throttle, facing };
  if (to && !Number.isFinite(to.x + to.y))
    throw new RangeError(`behaviour:${mechanic.id} steered to (${to.x}, ${to.y}).`);
  const isAtTarget = Math.abs(turnBetween(heading, angleTo(body, target))) <= TOWARDS_TARGET;
  return { heading, throttle, facing, to: to ?? (isAtTarget ? target : undefined) };
}
