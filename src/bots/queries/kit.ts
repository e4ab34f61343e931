import { DISABLES, FULL_TURN, flightOffset, isDisabled, magnitude } from "../../motion/index.ts";
import type { BulletKind, ShipView, SlotView, WeaponKind } from "../../view/index.ts";

// What a ship's weapon and abilities can do, as far as a scene tells.

/** A weapon that reaches no further than this is fought with at close quarters. */
const MELEE_RANGE = 260;
/** For an ability that gives no sign of how far it reaches. */
const USUAL_REACH = 400;

const flightRanges = new WeakMap<BulletKind, number>();

export type Shots = Pick<WeaponKind, "bullet" | "count" | "spread">;

export function slotsFor({ slots = [] }: ShipView, purpose: string): SlotView[] {
  return slots.filter(({ ability }) => ability.purpose === purpose);
}

export function isWeapon({ button }: SlotView): boolean {
  return button === "fire";
}

/** Unset if its weapon is a gun. */
export function weaponSlot({ slots }: ShipView): SlotView | undefined {
  return slots?.find(isWeapon);
}

export function weaponRange(self: ShipView): number {
  const slot = weaponSlot(self);
  return slot ? (statedRange(slot) ?? shownReach(slot) ?? USUAL_REACH) : flightRange(self.weapon.bullet);
}

export function isMelee(self: ShipView): boolean {
  return (self.kind.bots?.distance ?? weaponRange(self)) <= MELEE_RANGE;
}

/** What its weapon sends out. A swing or a beam has a bullet with no speed. */
export function shotsOf(self: ShipView): Shots {
  const preview = weaponSlot(self)?.preview;
  if (!preview) return self.weapon;
  if (preview.bullet) return { bullet: preview.bullet, count: preview.count, spread: preview.span };
  const isWide = preview.kind === "zone" && preview.onSelf && preview.shape !== "line";
  return isWide
    ? { ...self.weapon, count: 2, spread: preview.shape === "cone" ? preview.span : FULL_TURN }
    : self.weapon;
}

/** How far off a body may be for the slot's ability to be of use on it. */
export function reachOf(slot: SlotView, self: ShipView): number {
  const stated = statedRange(slot);
  if (stated !== undefined) return stated;
  if (picksAlly(slot)) return Number.POSITIVE_INFINITY;
  const [shown, range] = [shownReach(slot), weaponRange(self)];
  if (shown === undefined) return Math.max(range, USUAL_REACH);
  // A gunner keeps its abilities for what it is shooting at.
  return weaponSlot(self) ? shown : Math.min(shown, Math.max(range, USUAL_REACH));
}

export function canDash({ dashTicksLeft, disables = 0 }: ShipView): boolean {
  return dashTicksLeft === 0 && !isDisabled("dash", disables);
}

export function picksAlly({ ability: { aim } }: SlotView): boolean {
  return aim === "ally" || aim === "downed";
}

export function movesCaster({ preview }: SlotView): boolean {
  return preview?.kind === "lunge" || preview?.kind === "blink";
}

export function rootsCaster({ ability: { status } }: SlotView): boolean {
  return status !== undefined && (status.speed === 0 || ((status.disables ?? 0) & DISABLES.move) !== 0);
}

/** Whether what it makes goes the way that the ship faces. */
export function goesOneWay({ ability, preview }: SlotView): boolean {
  if (ability.aim !== "direction" || !preview) return false;
  return preview.kind !== "zone" || (preview.onSelf && (preview.shape === "cone" || preview.shape === "line"));
}

function statedRange({ ability: { range } }: SlotView): number | undefined {
  return Number.isFinite(range) ? range : undefined;
}

function shownReach({ ability, preview }: SlotView): number | undefined {
  if (preview?.bullet) return flightRange(preview.bullet);
  const isElsewhere = preview?.kind === "zone" && !preview.onSelf && ability.aim !== "self";
  return isElsewhere ? undefined : preview?.reach;
}

function flightRange(bullet: BulletKind): number {
  const known = flightRanges.get(bullet);
  if (known !== undefined) return known;
  const end = flightOffset(bullet, bullet.lifeTicks);
  const range = magnitude(end.x, end.y);
  flightRanges.set(bullet, range);
  return range;
}
