import { clamp } from "./geometry.ts";
import { NEVER, SECONDS_PER_TICK } from "./tick.ts";

// What a button does to the ability behind it. The server and a client's prediction both run exactly this.

/** `hold` lasts while the button is down, `charge` lands when it comes up, and `toggle` lasts until the next press. */
export const PRESSES = ["tap", "hold", "charge", "toggle"] as const;
/** How a button works its ability: `tap`, `hold`, `charge` or `toggle`. */
export type Press = (typeof PRESSES)[number];

/** Whether it goes on for as long as its player says. */
export function isHeld(press: Press): boolean {
  return press === "hold" || press === "toggle";
}

/** What a cast takes from one meter: `amount` as it starts, and `perSecond` for as long as it lasts. */
export interface Cost {
  meter: string;
  amount: number;
  perSecond: number;
}

/** What a slot needs to know of an ability. */
export interface Castable<Ability> {
  press: Press;
  telegraphTicks: number;
  sustainTicks: number;
  /** It is held or toggled, with no limit on its sustain. */
  endless: boolean;
  costs: readonly Cost[];
  /** What its button casts next, if it is pressed within this long of the cast's end. */
  combo?: { next: Ability; withinTicks: number } | undefined;
}

/** A time that the player has yet to decide is `NEVER`. */
export interface CastTimes {
  startTick: number;
  releaseTick: number;
  endTick: number;
}

export interface SlotCast<Ability> extends CastTimes {
  readonly ability: Ability;
  readonly press: Press;
  cooldownTicks: number;
}

/** One ability of one body. */
export interface Slot<Ability, Cast> {
  readonly ability: Ability;
  /** Holding the button casts again and again, as it does a weapon's. */
  readonly repeats: boolean;
  /** The most that it holds. One comes back every `cooldownTicks`, and all are back at `readyTick`. */
  charges: number;
  cooldownTicks: number;
  readyTick: number;
  /** Something that only the server can judge keeps it from being cast. */
  isBlocked: boolean;
  cast: Cast | undefined;
  /** The next of a combo, up to and at `comboEndTick`. */
  combo: Ability | undefined;
  comboEndTick: number;
  /** The button has not been up since it last started or stopped a cast. */
  isPressUsed: boolean;
  /** It was pressed during a cast, for the next of the combo. */
  isQueued: boolean;
}

/** The body that a slot belongs to, at one tick. */
export interface Caster<Ability, Cast> {
  readonly tick: number;
  meter(name: string): number;
  spend(name: string, amount: number): void;
  /** Nothing if it cannot now, or has nobody to aim at. */
  start(ability: Ability): Cast | undefined;
  /** Lands a charge. */
  release(cast: Cast): void;
  /** Ends a cast early. Like any other end, that leads to `finishCast`. */
  stop(cast: Cast): void;
}

/** State rounds a meter to 32 bits, and a client must come to the server's answer. */
const METER_TOLERANCE = 0.001;

/** One tick of a slot. `isDown` is unset when the input is late, which is neither a press nor a release. */
export function pressSlot<Ability extends Castable<Ability>, Cast extends SlotCast<Ability>>(
  slot: Slot<Ability, Cast>,
  isDown: boolean | undefined,
  caster: Caster<Ability, Cast>,
): void {
  if (isDown === false) slot.isPressUsed = false;
  if (slot.cast) keepUp(slot, slot.cast, isDown, caster);
  else if (isDown !== undefined && isWanted(slot, isDown, caster.tick) && isReady(slot, caster))
    begin(slot, isDown, caster);
}

/** Call it once when a slot's cast ends, whichever way. One that never landed opens no combo. */
export function finishCast<Ability extends Castable<Ability>>(
  slot: Slot<Ability, SlotCast<Ability>>,
  tick: number,
): void {
  const { cast } = slot;
  if (!cast) return;
  const hasLanded = tick >= cast.releaseTick;
  const combo = hasLanded ? cast.ability.combo : undefined;
  if (hasLanded && isHeld(cast.press)) startCooldown(slot, cast, tick);
  // Its cooldown was set to count from its planned end.
  else if (slot.readyTick === cast.endTick + cast.cooldownTicks)
    slot.readyTick = Math.min(slot.readyTick, tick + cast.cooldownTicks);
  slot.cast = undefined;
  slot.combo = combo?.next;
  slot.comboEndTick = combo ? tick + combo.withinTicks : 0;
  slot.isQueued &&= combo !== undefined;
}

export function castTimes<Ability>(
  ability: Castable<Ability>,
  press: Press,
  tick: number,
  telegraphTicks = ability.telegraphTicks,
): CastTimes {
  const releaseTick = press === "charge" ? NEVER : tick + telegraphTicks;
  const isOpen = press === "charge" || (press !== "tap" && ability.endless);
  return { startTick: tick, releaseTick, endTick: isOpen ? NEVER : releaseTick + ability.sustainTicks };
}

/** How full a charge is, from 0 to 1. Its ability's telegraph is the time that it takes to fill. */
export function chargeAt(
  { ability, startTick }: { ability: { telegraphTicks: number }; startTick: number },
  tick: number,
): number {
  return ability.telegraphTicks > 0 ? clamp((tick - startTick) / ability.telegraphTicks, 0, 1) : 1;
}

/** What the button would cast. */
export function abilityAt<Ability>(slot: Slot<Ability, unknown>, tick: number): Ability {
  return slot.combo && tick <= slot.comboEndTick ? slot.combo : slot.ability;
}

export function chargesAt({ charges, cooldownTicks, readyTick }: Slot<unknown, unknown>, tick: number): number {
  return clamp(charges - Math.ceil((readyTick - tick) / cooldownTicks), 0, charges);
}

/** Until it can next be cast, by its cooldown alone. The next of a combo waits for none. */
export function ticksToWait(slot: Slot<unknown, unknown>, tick: number): number {
  if (abilityAt(slot, tick) !== slot.ability) return 0;
  return Math.max(0, slot.readyTick - (slot.charges - 1) * slot.cooldownTicks - tick);
}

export function canAfford(costs: readonly Cost[], meter: (name: string) => number): boolean {
  return costs.every((cost) => meter(cost.meter) + METER_TOLERANCE >= cost.amount + cost.perSecond * SECONDS_PER_TICK);
}

function isWanted<Ability extends Castable<Ability>>(
  slot: Slot<Ability, unknown>,
  isDown: boolean,
  tick: number,
): boolean {
  const ability = abilityAt(slot, tick);
  const isCombo = ability !== slot.ability;
  // One press lasts several ticks, and must not spend every charge or go through a whole combo.
  const repeats = ability.press === "tap" && (slot.repeats || (slot.charges === 1 && !isCombo));
  return (slot.isQueued && isCombo) || (isDown && (repeats || !slot.isPressUsed));
}

function isReady<Ability extends Castable<Ability>>(
  slot: Slot<Ability, unknown>,
  { tick, meter }: Pick<Caster<never, never>, "tick" | "meter">,
): boolean {
  return !slot.isBlocked && ticksToWait(slot, tick) === 0 && canAfford(abilityAt(slot, tick).costs, meter);
}

function begin<Ability extends Castable<Ability>, Cast extends SlotCast<Ability>>(
  slot: Slot<Ability, Cast>,
  isDown: boolean,
  caster: Caster<Ability, Cast>,
): void {
  const cast = caster.start(abilityAt(slot, caster.tick));
  if (!cast) return;
  Object.assign(slot, { cast, isPressUsed: isDown, isQueued: false });
  for (const { meter, amount } of cast.ability.costs) if (amount > 0) caster.spend(meter, amount);
  if (cast.ability === slot.ability) slot.cooldownTicks = cast.cooldownTicks;
  if (cast.press === "tap") startCooldown(slot, cast, cast.endTick);
}

function keepUp<Ability extends Castable<Ability>, Cast extends SlotCast<Ability>>(
  slot: Slot<Ability, Cast>,
  cast: Cast,
  isDown: boolean | undefined,
  caster: Caster<Ability, Cast>,
): void {
  const { press, ability, releaseTick } = cast;
  // A cast is not taken back on the very tick on which it lands.
  if (caster.tick === releaseTick) return;
  const isNewPress = isDown === true && !slot.isPressUsed;
  const isCharging = releaseTick === NEVER;
  const isLetGo = press === "toggle" ? isNewPress : isDown === false && (press === "hold" || isCharging);
  if (isNewPress && (isLetGo || ability.combo)) Object.assign(slot, { isPressUsed: true, isQueued: !isLetGo });
  if (!isLetGo && drain(ability.costs, caster)) return;
  if (!isCharging) {
    caster.stop(cast);
    return;
  }
  caster.release(cast);
  if (slot.cast) startCooldown(slot, cast, cast.endTick);
}

/** Returns whether there was enough for this tick. */
function drain(costs: readonly Cost[], { meter, spend }: Pick<Caster<never, never>, "meter" | "spend">): boolean {
  const due = costs.filter(({ perSecond }) => perSecond > 0).map((cost) => ({ ...cost, amount: 0 }));
  if (!canAfford(due, meter)) return false;
  for (const cost of due) spend(cost.meter, cost.perSecond * SECONDS_PER_TICK);
  return true;
}

/** The next of a combo takes no charge, and may only make the wait for a single one longer. */
function startCooldown<Ability>(
  slot: Slot<Ability, unknown>,
  { ability, cooldownTicks }: SlotCast<Ability>,
  endTick: number,
): void {
  if (ability === slot.ability) slot.readyTick = Math.max(slot.readyTick, endTick) + cooldownTicks;
  else if (slot.charges === 1) slot.readyTick = Math.max(slot.readyTick, endTick + cooldownTicks);
}
