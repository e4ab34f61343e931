import {
  ABILITY_BUTTONS,
  abilityAt,
  BUTTONS,
  type Button,
  canAfford,
  chargeAt,
  chargesAt,
  DISABLES,
  isDisabled,
  isHeld,
  type MeterCourse,
  meterAt,
  NEVER,
  type Point,
  type Slot,
  type SlotCast,
  ticksToWait,
} from "../motion/index.ts";
import type { BossRoomState, ShipState, SlotState } from "../schema/index.ts";
import { type AbilityKind, isMovement, type PreviewKind } from "./abilities.ts";
import { entryAt, type Kinds } from "./catalogue.ts";
import type { SlotView } from "./scene.ts";

export interface KnownCast extends SlotCast<AbilityKind> {
  angle: number;
  goal: Point | undefined;
}

export interface KnownSlot extends Slot<AbilityKind, KnownCast> {
  readonly button: Button;
  /** What the expressions of one ability's preview came to. */
  readonly size: { of: AbilityKind; reach: number | undefined; span: number | undefined };
}

/** By name, the shown meters that a ship pays from. `key` is each one's in the state. */
export type Purse = Map<string, MeterCourse & { key: string }>;

type SlotFields = Pick<SlotState, "button" | "ability" | "charges" | "cooldownTicks" | "readyTick"> &
  Partial<SlotState>;

/** Copies, for a prediction to change. */
export function slotsOf(ship: ShipState, kinds: Kinds, tick: number): KnownSlot[] {
  const slots = ship.slots.length > 0 ? Array.from(ship.slots) : slotsOfRelease1(ship, kinds);
  return slots.flatMap((slot) => knownSlot(slot, ship, kinds, tick) ?? []);
}

export function purseOf(state: BossRoomState, kinds: Kinds, seat: number): Purse {
  const purse: Purse = new Map();
  for (const [key, { kind, on, min, max, value, tick, perSecond }] of state.meters) {
    const { id } = entryAt(kinds.meters ?? [], kind);
    if (on === seat || (on === 0 && !purse.has(id))) purse.set(id, { key, min, max, value, tick, perSecond });
  }
  return purse;
}

/** A meter that is not shown is the server's to judge, which it does with `isBlocked`. */
export function amountIn(purse: Purse, name: string, tick: number): number {
  const meter = purse.get(name);
  return meter ? meterAt(meter, tick) : Number.POSITIVE_INFINITY;
}

export function previewIn({ size }: KnownSlot, ability: AbilityKind): (PreviewKind & { reach: number }) | undefined {
  const { preview } = ability;
  if (!preview) return undefined;
  const { reach, span } = size.of === ability ? size : { reach: undefined, span: undefined };
  return { ...preview, reach: preview.reach ?? reach ?? 0, span: preview.span || (span ?? 0) };
}

/** What keeps a ship's buttons from working, as bits of `DISABLES`. One that is rooted or carried counts as unable to move. */
export function hindranceOf(ship: ShipState, disables: number, speedFactor: number): number {
  return speedFactor === 0 || ship.attachedTo ? disables | DISABLES.move : disables;
}

export function isHeldBack(button: Button, ability: AbilityKind, hindrance: number): boolean {
  return isDisabled(button, hindrance) || (isMovement(ability) && (hindrance & DISABLES.move) !== 0);
}

export function viewSlot(slot: KnownSlot, kinds: Kinds, purse: Purse, hindrance: number, tick: number): SlotView {
  const { button, cast } = slot;
  const ability = cast?.ability ?? abilityAt(slot, tick);
  const ticksLeft = ticksToWait(slot, tick);
  const affordable = canAfford(ability.costs, (name) => amountIn(purse, name, tick));
  const blocked = slot.isBlocked || isHeldBack(button, ability, hindrance);
  // A cooldown counts from the end of its cast, and a predicted one from the next whole tick. Before, it would take two.
  const charges = chargesAt(slot, Math.max(Math.ceil(tick), cast?.press === "tap" ? cast.endTick : 0));
  return {
    button,
    kind: entryAt(kinds.mechanics, ability.index),
    ability,
    preview: previewIn(slot, ability),
    ticksLeft,
    cooldownTicks: slot.cooldownTicks,
    charges,
    maxCharges: slot.charges,
    ticksToCharge: Math.max(0, slot.readyTick - Math.max(0, slot.charges - charges - 1) * slot.cooldownTicks - tick),
    comboTicksLeft: !cast && ability !== slot.ability ? slot.comboEndTick - tick : undefined,
    affordable,
    blocked,
    ready: !cast && ticksLeft === 0 && affordable && !blocked,
    pressUsed: slot.isPressUsed,
    cast: cast && {
      progress: cast.releaseTick <= tick ? 1 : chargeAt(cast, tick),
      charging: cast.releaseTick === NEVER,
      ticksLeft: cast.endTick === NEVER ? undefined : Math.max(0, cast.endTick - tick),
      angle: cast.angle,
      goal: cast.goal,
    },
  };
}

/** Its replays have only the two buttons' own fields. */
function slotsOfRelease1(ship: ShipState, kinds: Kinds): SlotFields[] {
  const { ability1, ability1ReadyTick, ability2, ability2ReadyTick } = ship;
  const pairs = [
    [ability1, ability1ReadyTick],
    [ability2, ability2ReadyTick],
  ] as const;
  return pairs.flatMap(([ability, readyTick], position) => {
    if (ability < 0) return [];
    const button = BUTTONS.indexOf(ABILITY_BUTTONS[position] as Button);
    return { button, ability, charges: 1, cooldownTicks: entryAt(kinds.mechanics, ability).cooldownTicks, readyTick };
  });
}

/** Nothing for a button that only a later release knows. */
function knownSlot(slot: SlotFields, ship: ShipState, kinds: Kinds, tick: number): KnownSlot | undefined {
  const abilityOf = (index = -1): AbilityKind | undefined => kinds.mechanics[index]?.ability;
  const [button, ability] = [BUTTONS[slot.button], abilityOf(slot.ability)];
  if (!button || !ability) return undefined;
  const { charges, cooldownTicks, readyTick, comboEndTick = 0, castTick = 0, releaseTick = 0, endTick = 0 } = slot;
  const [combo, casting] = [
    comboEndTick > 0 ? abilityOf(slot.combo) : undefined,
    castTick > 0 ? abilityOf(slot.cast) : undefined,
  ];
  const hasGoal = casting?.aim !== "direction" && casting?.aim !== "self" && releaseTick !== NEVER;
  return {
    button,
    ability,
    charges,
    cooldownTicks,
    readyTick,
    combo,
    comboEndTick,
    repeats: button === "fire",
    isBlocked: slot.blocked === true,
    isPressUsed: slot.pressUsed === true,
    isQueued: slot.queued === true,
    size: { of: casting ?? (combo && tick <= comboEndTick ? combo : ability), reach: slot.reach, span: slot.span },
    cast: casting && {
      ability: casting,
      press: casting.press,
      startTick: castTick,
      releaseTick,
      endTick,
      cooldownTicks: casting === ability ? cooldownTicks : casting.cooldownTicks,
      angle: !isHeld(casting.press) || hasGoal ? (slot.angle ?? 0) : ship.aim,
      goal: hasGoal ? { x: slot.x ?? 0, y: slot.y ?? 0 } : undefined,
    },
  };
}
