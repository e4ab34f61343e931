import { angleTo, DISABLES, distance, type Point } from "../../motion/index.ts";
import { skip } from "../attacks/timing.ts";
import { withdrawAttacks } from "../attacks/withdraw.ts";
import type { AbilitySlot, Actor, Cast, Source } from "../bodies.ts";
import type { Ability } from "../definitions/combat.ts";
import { lookUp } from "../definitions/content.ts";
import { MAX_CASTS, MIN_WARNING_TICKS } from "../limits.ts";
import type { FightEvent } from "../script/events.ts";
import { carry, emit, endCarrier } from "../script/listeners.ts";
import { isLive, resolve } from "../script/live.ts";
import { bodyFigure, bodyScope, newCarrier } from "../script/scope.ts";
import { cut, spend } from "../script/state.ts";
import { headCount } from "../ships/party.ts";
import type { World } from "../world.ts";
import { chosenTarget, selectTargets } from "./targeting.ts";

/** What a script may decide about a cast, in place of the ability's own settings. */
export interface CastOrder {
  targets?: readonly Actor[] | undefined;
  /** A cast from a point is no longer its caster's: it holds nobody still, and outlives them. */
  from?: Point | undefined;
}

export function createSlots(world: World, abilityIds: readonly string[]): AbilitySlot[] {
  return abilityIds.map((id) => {
    const ability = lookUp(world.content.abilities, id, "ability");
    return { ability, readyTick: world.tick + ability.startDelayTicks };
  });
}

export function canCast(caster: Actor): boolean {
  return caster.alive && (caster.disables & DISABLES.cast) === 0;
}

/** Casts if the cooldown is over. A body that is no ship also waits until it is idle and has someone to cast at. */
export function castIfReady(world: World, caster: Actor, slot: AbilitySlot): Cast | undefined {
  const { ability } = slot;
  if (world.tick < slot.readyTick || !canCast(caster) || (!caster.isShip && caster.casts.length > 0)) return undefined;
  const target = chosenTarget(world, caster);
  if (!caster.isShip && !hasUse(world, caster, ability, target)) return undefined;
  if (ability.if && !ability.if.evaluate(bodyScope(world, caster, { target }))) return undefined;
  const cast = startCast(world, caster, ability);
  slot.readyTick = (cast?.endTick ?? world.tick) + bodyFigure(world, caster, ability.cooldownTicks, { target });
  return cast;
}

/** With an `order` it is a script's cast. Returns nothing at the limit, or if its figures have come out wrong. */
export function startCast(world: World, caster: Actor, ability: Ability, order?: CastOrder): Cast | undefined {
  const { mechanic, sustainTicks, tags } = ability;
  if (!spend(world, 5, ability.origin)) return undefined;
  const origin = order?.from ?? caster;
  const casts = origin === caster ? caster.casts : world.casts;
  const targets = order?.targets ?? targetsOf(world, caster, ability);
  const [target] = targets;
  const params = paramsFor(world, caster, ability, { target, here: origin });
  if (!spend(world, 0, ability.origin)) return undefined;
  if (casts.length >= MAX_CASTS) skip(world, "markings");
  if (casts.length >= MAX_CASTS || params === undefined) return undefined;

  const angle = aim(caster, origin, target, order);
  // A script runs after this tick's casts have had their turn.
  const telegraphTicks = Math.max(ability.telegraphTicks, caster.side !== "party" ? MIN_WARNING_TICKS : order ? 1 : 0);
  const { side, contact } = caster;
  const source: Source = {
    cause: `ability:${ability.id}`,
    side,
    body: caster,
    power: contact.power,
    ability: ability.id,
    tags,
  };
  if (order) source.script = origin === caster ? "body" : "point";
  const fight = world.fightFor(source);
  const state = mechanic.state?.();
  const isAimed = caster.isShip && !order?.targets;
  const context = { self: caster, origin, params, state, fight, targets, angle, isAimed, telegraphTicks, sustainTicks };
  const releaseTick = world.tick + telegraphTicks;
  const cast = { ability, source, context, startTick: world.tick, releaseTick, endTick: releaseTick + sustainTicks };
  casts.push(cast);
  if (ability.triggers.length > 0) {
    source.carrier = carry(
      world,
      { ...newCarrier("cast", source), target, ...(order?.from && { origin }) },
      ability.triggers,
    );
  }
  report(world, cast, "started");
  mechanic.onCast?.(context);
  return cast;
}

/** Those of a body, or the world's own: the casts from a point. */
export function advanceCasts(world: World, holder: Actor | World): void {
  if (holder.casts.length === 0) return;
  for (const cast of [...holder.casts]) {
    const { ability, context, releaseTick } = cast;
    // A hook may have killed its caster, or stopped the cast.
    if (!spend(world, 0.1 + holder.casts.length / 2000, ability.origin) || !holder.casts.includes(cast)) continue;
    if (world.tick === releaseTick) {
      report(world, cast, "landed");
      ability.mechanic.onRelease?.(context);
    } else if (world.tick > releaseTick) ability.mechanic.onSustain?.(context);
  }
  endCasts(world, holder, (cast) => world.tick >= cast.endTick);
}

/** Stops some casts and takes back what they have not launched yet. */
export function cancelCasts(world: World, casts: readonly Cast[]): void {
  if (casts.length === 0) return;
  const sources = new Set(casts.map(({ source }) => source));
  withdrawAttacks(world, (source) => sources.has(source));
  const holders = new Set(casts.map(({ source }) => (source.script === "point" ? world : (source.body as Actor))));
  for (const holder of holders) endCasts(world, holder, ({ source }) => sources.has(source));
}

export function interrupt(world: World, caster: Actor): void {
  for (const cast of caster.casts) report(world, cast, "interrupted");
  if (!caster.isShip && caster.casts.length > 0) caster.driveEndTick = Math.min(caster.driveEndTick, world.tick + 1);
  cancelCasts(world, caster.casts);
}

/** For a body that is out of the fight. A cast that has ended may still have bursts waiting, and those go too. */
export function silence(world: World, caster: Actor): void {
  withdrawAttacks(world, ({ body, ability, script }) => body === caster && ability !== undefined && script !== "point");
  endCasts(world, caster, () => true);
}

/** A foe in range. With no foe left, an ability that has no `range` can still be cast at its caster or at friends. */
function hasUse(world: World, caster: Actor, ability: Ability, foe: Actor | undefined): boolean {
  if (foe) return distance(caster, foe) <= ability.range;
  return ability.range === Number.POSITIVE_INFINITY && targetsOf(world, caster, ability).length > 0;
}

function targetsOf(world: World, caster: Actor, { target, targets }: Ability): readonly Actor[] {
  if (typeof target === "object" && "evaluate" in target) return target.evaluate(bodyScope(world, caster));
  return selectTargets(world, caster, target, headCount(world, targets));
}

function paramsFor(world: World, caster: Actor, ability: Ability, event: Omit<FightEvent, "name">): unknown {
  if (!isLive(ability.params)) return ability.params;
  const params = resolve(ability.params, bodyScope(world, caster, { source: caster, ...event }));
  const fault = ability.mechanic.check?.(params);
  if (fault) cut(world, ability.origin, `an expression gave figures that do not fit: ${fault}`);
  return fault ? undefined : params;
}

/** A ship casts where it aims, unless a script says otherwise. A body with a turn rate does not spin round to cast. */
function aim(caster: Actor, origin: Point, target: Actor | undefined, order: CastOrder | undefined): number {
  if (!target || (target === caster && origin === caster) || (caster.isShip && !order?.targets)) return caster.facing;
  const angle = angleTo(origin, target);
  if (caster.isShip || origin !== caster) return angle;
  if (caster.kind.turnRate !== undefined) return order?.targets ? angle : caster.facing;
  caster.facing = angle;
  return angle;
}

function endCasts(world: World, holder: Actor | World, hasEnded: (cast: Cast) => boolean): void {
  if (!holder.casts.some(hasEnded)) return;
  for (const cast of holder.casts.filter(hasEnded)) endCarrier(world, cast.source.carrier, eventOf(cast, "ended"));
  holder.casts = holder.casts.filter((cast) => !hasEnded(cast));
}

function report(world: World, cast: Cast, name: FightEvent["name"]): void {
  if (world.script.isHeard) emit(world, eventOf(cast, name), cast.source.carrier);
}

function eventOf({ ability, context }: Cast, name: FightEvent["name"]): FightEvent {
  return { name, id: ability.id, source: context.self, target: context.targets[0], here: context.origin };
}
