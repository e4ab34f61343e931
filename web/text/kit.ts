import {
  ABILITY_BUTTONS,
  type Button,
  type Cost,
  DISABLES,
  type Kind,
  type Kinds,
  type MechanicKind,
  type ShipKind,
  type ShipView,
  TICKS_PER_SECOND,
} from "../../src/client/index.ts";
import { word } from "../assets/theme.ts";
import { isPermanent } from "../scene/statuses.ts";
import { capitalise, joinWithDots, withCount } from "./format.ts";

/** One part of a kit, in words. */
export interface KitEntry {
  button: Button | undefined;
  /** Undefined for the dash. */
  kind: Kind | undefined;
  name: string;
  /** Such as `Hold · 35 Stamina/s`. */
  facts: string;
  description: string;
}

const PRESS_WORDS = { tap: "", hold: "Hold", charge: "Charge", toggle: "Toggle" };

export function hasDash({ disables = 0 }: ShipKind): boolean {
  return (disables & DISABLES.dash) === 0;
}

/** A ship's default kit, for the picker. */
export function kitOfKind(ship: ShipKind, kinds: Kinds): KitEntry[] {
  return [
    ship.weaponAbility ? abilityEntry("fire", ship.weaponAbility, kinds) : entry("fire", ship.weapon, "Weapon"),
    ...ship.abilities.map((ability, index) => abilityEntry(ABILITY_BUTTONS[index], ability, kinds)),
    ...(ship.passives ?? []).map((passive) => entry(undefined, passive, "Passive")),
  ];
}

/** A ship's current kit, with its loadout and upgrades. */
export function kitOfShip(ship: ShipView, kinds: Kinds): KitEntry[] {
  const { slots = [] } = ship;
  const weapon = slots.find(({ button }) => button === "fire");
  const permanent = ship.statuses.filter((status) => isPermanent(ship, status));
  return [
    weapon ? abilityEntry("fire", weapon.kind, kinds) : entry("fire", ship.weapon, "Weapon"),
    ...slots.flatMap((slot) => (slot === weapon ? [] : abilityEntry(slot.button, slot.kind, kinds, slot.maxCharges))),
    ...permanent.map(({ kind, stacks }) => ({
      ...entry(undefined, kind, "Passive"),
      name: withCount(kind.name, stacks),
    })),
  ];
}

export function abilityEntry(
  button: Button | undefined,
  kind: MechanicKind,
  kinds: Kinds,
  charges = kind.ability?.charges ?? 1,
): KitEntry {
  const { press = "tap", costs = [], combo } = kind.ability ?? {};
  const seconds = Number((kind.cooldownTicks / TICKS_PER_SECOND).toFixed(1));
  const facts = [
    button === "fire" && "Weapon",
    PRESS_WORDS[press],
    combo && "Combo",
    ...costs.map((cost) => `${formatCost(cost)} ${meterOf(cost, kinds)?.name ?? cost.meter}`),
    charges > 1 && `${charges} charges`,
    seconds >= 1 && `${seconds} s cooldown`,
  ];
  return entry(button, kind, joinWithDots(...facts));
}

export function dashEntry(): KitEntry {
  const description = "Passes through shots, beams and enemies, but not zones.";
  return { button: "dash", kind: undefined, name: capitalise(word("dash")), facts: "", description };
}

/** Such as `40`, `35/s` or `10+5/s`. */
export function formatCost({ amount, perSecond }: Cost): string {
  const format = (value: number): string => String(Number(value.toFixed(1)));
  return [amount > 0 && format(amount), perSecond > 0 && `${format(perSecond)}/s`].filter(Boolean).join("+");
}

export function meterOf({ meter }: Cost, { meters }: Kinds): Kind | undefined {
  return meters?.find(({ id }) => id === meter);
}

function entry(button: Button | undefined, kind: Kind, facts: string): KitEntry {
  return { button, kind, name: kind.name, facts, description: kind.description ?? "" };
}
