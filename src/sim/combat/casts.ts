import { angleTo, distance } from "../../motion/index.ts";
import { withdrawAttacks } from "../attacks/withdraw.ts";
import type { AbilitySlot, Actor, Cast } from "../bodies.ts";
import type { Ability } from "../definitions/combat.ts";
import { countForParty, lookUp } from "../definitions/content.ts";
import { MIN_WARNING_TICKS } from "../limits.ts";
import type { World } from "../world.ts";
import { chosenTarget, selectTargets } from "./targeting.ts";

export function createSlots(world: World, abilityIds: readonly string[]): AbilitySlot[] {
  return abilityIds.map((id) => {
    const ability = lookUp(world.content.abilities, id, "ability");
    return { ability, readyTick: world.tick + ability.startDelayTicks };
  });
}

/** Casts if the cooldown is over. An enemy also waits until it is idle and has a ship in range. */
export function castIfReady(world: World, caster: Actor, slot: AbilitySlot): Cast | undefined {
  if (world.tick < slot.readyTick || !caster.alive) return undefined;
  if (caster.side === "hostile") {
    const target = caster.casts.length === 0 ? chosenTarget(world, caster) : undefined;
    if (!target || distance(caster, target) > slot.ability.range) return undefined;
  }
  const cast = startCast(world, caster, slot.ability);
  slot.readyTick = cast.endTick + slot.ability.cooldownTicks;
  return cast;
}

export function startCast(world: World, caster: Actor, ability: Ability): Cast {
  const isHostile = caster.side === "hostile";
  const telegraphTicks = Math.max(ability.telegraphTicks, isHostile ? MIN_WARNING_TICKS : 0);
  const targets = selectTargets(world, caster, ability.target, countForParty(ability.targets, world.partySize));
  if (isHostile && targets[0] && targets[0] !== caster) caster.facing = angleTo(caster, targets[0]);

  const power = isHostile ? caster.contact.power : caster.kind.power;
  const source = { cause: `ability:${ability.id}`, side: caster.side, body: caster, power };
  const { params, mechanic, sustainTicks } = ability;
  const fight = world.fightFor(source);
  const state = mechanic.state?.();
  const context = { self: caster, params, state, fight, targets, angle: caster.facing, telegraphTicks, sustainTicks };
  const releaseTick = world.tick + telegraphTicks;
  const cast = { ability, source, context, startTick: world.tick, releaseTick, endTick: releaseTick + sustainTicks };
  caster.casts.push(cast);
  mechanic.onCast?.(context);
  return cast;
}

export function advanceCasts(world: World, caster: Actor): void {
  if (caster.casts.length === 0) return;
  for (const { ability, context, releaseTick } of caster.casts) {
    if (!caster.alive) return;
    if (world.tick === releaseTick) ability.mechanic.onRelease?.(context);
    else if (world.tick > releaseTick) ability.mechanic.onSustain?.(context);
  }
  caster.casts = caster.casts.filter((cast) => world.tick < cast.endTick);
}

/** Stops some casts and takes back what they have not launched yet. */
export function cancelCasts(world: World, caster: Actor, which: readonly Cast[]): void {
  withdrawAttacks(world, (source) => which.some((cast) => cast.source === source));
  caster.casts = caster.casts.filter((cast) => !which.includes(cast));
}

/** For a body that is out of the fight. A cast that has ended may still have bursts waiting, and those go too. */
export function silence(world: World, caster: Actor): void {
  withdrawAttacks(world, ({ body, cause }) => body === caster && cause.startsWith("ability:"));
  caster.casts = [];
}
