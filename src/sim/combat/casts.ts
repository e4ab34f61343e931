import {
  angleTo,
  castTimes,
  chargeAt,
  DISABLES,
  finishCast,
  isHeld,
  NEVER,
  type Point,
  type Press,
} from "../../motion/index.ts";
import { skip } from "../attacks/timing.ts";
import { withdrawAttacks } from "../attacks/withdraw.ts";
import { type Actor, type Cast, latest, type Source } from "../bodies.ts";
import type { Ability } from "../definitions/combat.ts";
import { MAX_CASTS } from "../limits.ts";
import type { FightEvent } from "../script/events.ts";
import { carry, emit, endCarrier } from "../script/listeners.ts";
import { isLive, resolve } from "../script/live.ts";
import { bodyScope, newCarrier, scopeOf } from "../script/scope.ts";
import { cut, spend } from "../script/state.ts";
import { headCount } from "../ships/party.ts";
import type { World } from "../world.ts";
import { applyStatus, endStatuses } from "./statuses.ts";
import { selectTargets } from "./targeting.ts";

/** What a script or a player may decide about a cast, in place of the ability's own settings. */
export interface CastOrder {
  targets?: readonly Actor[] | undefined;
  /** A cast from a point is no longer its caster's: it holds nobody still, and outlives them. */
  from?: Point | undefined;
  /** The spot or the ally that a player aimed at. */
  goal?: Point | undefined;
  /** Only a player holds, charges or toggles. */
  press?: Press;
  isScripted?: boolean;
}

export function canCast(caster: Actor): boolean {
  return caster.alive && (caster.disables & DISABLES.cast) === 0;
}

/** Returns nothing at the limit, or if its figures have come out wrong. */
export function startCast(world: World, caster: Actor, ability: Ability, order: CastOrder = {}): Cast | undefined {
  if (!spend(world, 5, ability.origin)) return undefined;
  const holder = order.from ? world : caster;
  if (holder.casts.length >= MAX_CASTS) {
    skip(world, "markings");
    return undefined;
  }
  const cast = newCast(world, caster, ability, order);
  const { source, context, press } = cast;
  if (press !== "charge" && !aimCast(world, cast, order)) return undefined;

  holder.casts = [...holder.casts, cast];
  if (ability.triggers.length > 0) {
    const [target] = context.targets as readonly Actor[];
    const carrier = { ...newCarrier("cast", source), target, ...(order.from && { origin: order.from }) };
    source.carrier = carry(world, carrier, ability.triggers);
  }
  if (ability.while && !order.from) applyStatus(world, caster, ability.while, 1, source, NEVER);
  report(world, cast, "started");
  if (press !== "charge") ability.mechanic.onCast?.(context);
  return cast;
}

/** Its targets and its figures are only worked out now, when it is known how full it is. */
export function releaseCharge(world: World, cast: Cast, order: CastOrder): void {
  const { source, context } = cast;
  source.charge = chargeAt(cast, world.tick);
  if (!aimCast(world, cast, order)) {
    cancelCasts(world, [cast]);
    return;
  }
  if (source.carrier) [source.carrier.target] = context.targets as readonly Actor[];
  cast.ability.mechanic.onCast?.(context);
}

/** Those of a body, or the world's own: the casts from a point. */
export function advanceCasts(world: World, holder: Actor | World): void {
  if (holder.casts.length === 0) return;
  for (const cast of holder.casts) {
    const { ability, context, releaseTick } = cast;
    // A hook may have killed its caster, or stopped the cast.
    if (!spend(world, 0.1 + holder.casts.length / 2000, ability.origin) || !holder.casts.includes(cast)) continue;
    if (context.isHeld && context.isAimed) context.angle = context.self.facing;
    if (hasLostStatus(cast)) stopCast(world, cast);
    else if (world.tick === releaseTick) {
      report(world, cast, "landed");
      ability.mechanic.onRelease?.(context);
    } else if (world.tick > releaseTick) ability.mechanic.onSustain?.(context);
  }
  endCasts(world, holder, (cast) => world.tick >= cast.endTick);
}

/** Ends a cast before its time. One that has yet to land counts as interrupted. */
export function stopCast(world: World, cast: Cast): void {
  if (world.tick <= cast.releaseTick) report(world, cast, "interrupted");
  if (cast.ability.preview?.kind === "lunge") endDrive(world, cast.context.self as Actor);
  cancelCasts(world, [cast]);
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
  if (caster.casts.length > 0) endDrive(world, caster);
  cancelCasts(world, caster.casts);
}

/** For a body that is out of the fight. A cast that has ended may still have bursts waiting, and those go too. */
export function silence(world: World, caster: Actor): void {
  withdrawAttacks(world, ({ body, ability, script }) => body === caster && ability !== undefined && script !== "point");
  endCasts(world, caster, () => true);
  if (caster.isShip) endDrive(world, caster);
}

export function targetsOf(world: World, caster: Actor, { target, targets }: Ability): readonly Actor[] {
  if (typeof target === "object" && "evaluate" in target) return target.evaluate(bodyScope(world, caster));
  return selectTargets(world, caster, target, headCount(world, targets));
}

function endDrive({ tick }: World, body: Actor): void {
  if (body.driveEndTick <= tick + 1) return;
  body.driveEndTick = tick + 1;
  if (body.isShip) Object.assign(body, { vx: 0, vy: 0 });
}

function newCast(world: World, caster: Actor, ability: Ability, { from, isScripted, press = "tap" }: CastOrder): Cast {
  const { id, tags, mechanic, healsOnlyAllies } = ability;
  const { side, contact } = caster;
  const source: Source = { cause: `ability:${id}`, side, body: caster, power: contact.power, ability: id, tags };
  if (isScripted) source.script = from ? "point" : "body";
  if (healsOnlyAllies === "always" || (healsOnlyAllies && side === "party")) source.healsOnlyAllies = true;
  const context = {
    self: caster,
    origin: from ?? caster,
    params: undefined,
    state: mechanic.state?.(),
    fight: world.fightFor(source),
    targets: [],
    angle: caster.facing,
    goal: undefined,
    isAimed: false,
    isHeld: isHeld(press),
    charge: 1,
    telegraphTicks: 0,
    sustainTicks: 0,
  };
  const { startTick, releaseTick, endTick } = castTimes(ability, press, world.tick);
  return { ability, press, source, context, startTick, releaseTick, endTick, cooldownTicks: 0, slot: undefined };
}

/** Gives a cast its targets, its figures and its times. Returns whether its figures fit. */
function aimCast(world: World, cast: Cast, order: CastOrder): boolean {
  const { ability, source, context, press } = cast;
  const caster = context.self as Actor;
  const targets = order.targets ?? targetsOf(world, caster, ability);
  const params = paramsFor(world, cast, { source: caster, target: targets[0], here: context.origin });
  if (!spend(world, 0, ability.origin) || params === undefined) return false;

  // Only a button comes before this tick's casts have had their turn.
  const leastTicks = caster.side !== "party" ? world.content.rules.minWarningTicks : order.press ? 0 : 1;
  const telegraphTicks = Math.max(press === "charge" ? 0 : ability.telegraphTicks, leastTicks);
  const { releaseTick, endTick } = castTimes(ability, context.isHeld ? press : "tap", world.tick, telegraphTicks);
  const isAimed = caster.isShip && (!order.targets || (!order.isScripted && ability.aim === "point"));
  const angle = isAimed ? caster.facing : aim(caster, context.origin, targets[0], order);
  Object.assign(context, { params, targets, angle, isAimed, goal: order.goal, charge: source.charge ?? 1 });
  Object.assign(context, { telegraphTicks, sustainTicks: endTick - releaseTick });
  Object.assign(cast, { releaseTick, endTick });
  return true;
}

function paramsFor(world: World, { ability, source }: Cast, event: Omit<FightEvent, "name">): unknown {
  if (!isLive(ability.params)) return ability.params;
  const params = resolve(ability.params, scopeOf(world, newCarrier("cast", source), event));
  const fault = ability.mechanic.check?.(params);
  if (fault) cut(world, ability.origin, `an expression gave figures that do not fit: ${fault}`);
  return fault ? undefined : params;
}

/** A body with a turn rate does not spin round to cast. */
function aim(caster: Actor, origin: Point, target: Actor | undefined, order: CastOrder): number {
  if (!target || (target === caster && origin === caster)) return caster.facing;
  const angle = angleTo(origin, target);
  if (caster.isShip || origin !== caster) return angle;
  if (caster.kind.turnRate !== undefined) return order.targets ? angle : caster.facing;
  caster.facing = angle;
  return angle;
}

/** A cast and the status that it gives end together, whichever goes first. */
function hasLostStatus({ ability, source, context }: Cast): boolean {
  if (!ability.while || source.script === "point") return false;
  return !(context.self as Actor).statuses.some(({ kind }) => kind.id === ability.while);
}

function endCasts(world: World, holder: Actor | World, hasEnded: (cast: Cast) => boolean): void {
  if (!holder.casts.some(hasEnded)) return;
  const ended = holder.casts.filter(hasEnded);
  holder.casts = holder.casts.filter((cast) => !ended.includes(cast));
  for (const cast of ended) {
    if (cast.slot) finishCast(cast.slot, world.tick);
    endCarrier(world, cast.source.carrier, eventOf(cast, "ended"));
    if (holder !== world) takeStatusBack(world, latest(holder as Actor), cast.ability.while);
  }
}

function takeStatusBack(world: World, caster: Actor, id: string | undefined): void {
  if (id === undefined || caster.casts.some(({ ability }) => ability.while === id)) return;
  endStatuses(world, caster, "expired", ({ kind }) => kind.id === id);
}

function report(world: World, cast: Cast, name: FightEvent["name"]): void {
  if (world.script.isHeard) emit(world, eventOf(cast, name), cast.source.carrier);
}

function eventOf({ ability, context }: Cast, name: FightEvent["name"]): FightEvent {
  return { name, id: ability.id, source: context.self, target: context.targets[0], here: context.origin };
}
