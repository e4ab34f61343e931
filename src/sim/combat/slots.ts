import { abilityAt, type Button, type Caster, distance, pressSlot, ticksToWait } from "../../motion/index.ts";
import type { AbilitySlot, Actor, Cast } from "../bodies.ts";
import type { Ability } from "../definitions/combat.ts";
import { lookUp } from "../definitions/content.ts";
import { isBehindWall } from "../maps/active-map.ts";
import { isSteeringTick, STEER_EVERY_TICKS } from "../moving/steering.ts";
import { changeMeter, findMeter, type Meter, readMeter } from "../script/meters.ts";
import { bodyFigure, bodyScope } from "../script/scope.ts";
import type { World } from "../world.ts";
import { type CastOrder, canCast, releaseCharge, startCast, stopCast, targetsOf } from "./casts.ts";
import { chosenTarget } from "./targeting.ts";

/** A body that is no ship casts as if it held its weapon's button. */
export function createSlot(world: World, id: string, button: Button = "fire"): AbilitySlot {
  const ability = lookUp(world.content.abilities, id, "ability");
  const { charges, cooldownTicks } = ability;
  const slot: AbilitySlot = {
    ability,
    button,
    repeats: button === "fire",
    // An expression needs a body, and is worked out once there is one.
    charges: typeof charges === "number" ? charges : 1,
    cooldownTicks: typeof cooldownTicks === "number" ? cooldownTicks : 1,
    readyTick: 0,
    isBlocked: false,
    cast: undefined,
    combo: undefined,
    comboEndTick: 0,
    isPressUsed: false,
    isQueued: false,
    preview: undefined,
  };
  setWait(world, slot, ability.startDelayTicks);
  return slot;
}

/** With no wait it has all its charges. Otherwise it has none until then. */
export function setWait(world: World, slot: AbilitySlot, ticks: number): void {
  slot.readyTick = world.tick + (ticks > 0 ? ticks + (slot.charges - 1) * slot.cooldownTicks : 0);
}

/** For a body that no player flies: casts once it is idle, has a charge, and has someone to cast at. */
export function castIfReady(world: World, body: Actor, slot: AbilitySlot): Cast | undefined {
  const { cast } = slot;
  if (cast && cast.ability.costs.length > 0)
    pressSlot(slot, undefined, casterFor(world, cast.context.self as Actor, slot));
  if (cast || body.casts.length > 0) return undefined;
  countCharges(world, body, slot);
  if (ticksToWait(slot, world.tick) > 0 || !canCast(body)) return undefined;
  // One that waits for a line of fire would look for it on every tick.
  if (world.map && world.tick > slot.readyTick + STEER_EVERY_TICKS && !isSteeringTick(world, body)) return undefined;
  const ability = abilityAt(slot, world.tick);
  const target = chosenTarget(world, body);
  if (!hasUse(world, body, ability, target)) return undefined;
  // A phase casts whoever hides, as its timeline does.
  if (world.map && target && body.abilities.includes(slot) && isBehindWall(world, body, target)) return undefined;
  if (ability.if && !ability.if.evaluate(bodyScope(world, body, { target }))) return undefined;
  slot.isPressUsed = false;
  pressSlot(slot, true, casterFor(world, body, slot));
  return slot.cast;
}

export function countCharges(world: World, body: Actor, slot: AbilitySlot): void {
  slot.charges = bodyFigure(world, body, slot.ability.charges);
}

/** `orderFor` says how a cast is aimed, or that there can be none now. */
export function casterFor(
  world: World,
  body: Actor,
  slot: AbilitySlot,
  orderFor: (ability: Ability) => CastOrder | undefined = () => ({}),
): Caster<Ability, Cast> {
  return {
    tick: world.tick,
    meter: (name) => readMeter(world, meterToPayFrom(world, body, name)),
    spend(name, amount) {
      const meter = meterToPayFrom(world, body, name);
      if (meter) changeMeter(world, meter, { add: -amount });
    },
    start(ability) {
      const order = orderFor(ability);
      return order && startInSlot(world, body, slot, ability, order);
    },
    release(cast) {
      const order = orderFor(cast.ability);
      if (order) releaseCharge(world, cast, order);
      else stopCast(world, cast);
    },
    stop: (cast) => stopCast(world, cast),
  };
}

/** The body's own or, if it has none of that name, the fight's. */
export function meterToPayFrom(world: World, body: Actor, name: string): Meter | undefined {
  return findMeter(world, body, name) ?? findMeter(world, undefined, name);
}

function startInSlot(
  world: World,
  body: Actor,
  slot: AbilitySlot,
  ability: Ability,
  order: CastOrder,
): Cast | undefined {
  const cast = startCast(world, body, ability, order);
  const target = typeof ability.cooldownTicks === "number" ? undefined : chosenTarget(world, body);
  const cooldownTicks = bodyFigure(world, body, ability.cooldownTicks, { target });
  if (cast && body.casts.includes(cast)) return Object.assign(cast, { slot, cooldownTicks });
  // It has failed, or its own hook has ended it. Without a wait it would do so again on every tick.
  slot.combo = undefined;
  setWait(world, slot, cooldownTicks);
  return undefined;
}

/** A foe in range. With no foe left, an ability that has no `range` can still be cast at its caster or at friends. */
function hasUse(world: World, caster: Actor, ability: Ability, foe: Actor | undefined): boolean {
  if (foe) return distance(caster, foe) <= ability.range;
  return ability.range === Number.POSITIVE_INFINITY && targetsOf(world, caster, ability).length > 0;
}
