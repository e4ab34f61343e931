import type { ShipKind } from "../definitions/bodies.ts";
import type { Ability } from "../definitions/combat.ts";
import type { Content } from "../definitions/content.ts";

/** What a studio's backend may change about a player's ship. Ids are from the content; modifiers are factors. */
export interface Loadout {
  /** A gun, or any ability. */
  weapon?: string | undefined;
  /** Up to six. */
  abilities?: string[] | undefined;
  /** Statuses that last the run. One that is named twice has two stacks. */
  upgrades?: string[] | undefined;
  modifiers?: Partial<Record<"hull" | "shield" | "speed" | "damage", number | undefined>> | undefined;
}

/** A kind of ship as one player flies it. */
export interface FittedShip extends ShipKind {
  /** A factor on the damage of its weapon and abilities. */
  power: number;
}

export function outfit(kind: ShipKind, { weapon, abilities, modifiers = {} }: Loadout = {}): FittedShip {
  const { hull = 1, shield = 1, speed = 1, damage = 1 } = modifiers;
  return {
    power: damage,
    ...kind,
    hull: kind.hull * hull,
    shield: kind.shield * shield,
    speed: kind.speed * speed,
    weapon: weapon ?? kind.weapon,
    abilities: abilities ?? kind.abilities,
  };
}

/** All that its buttons can cast, the steps of combos too. */
export function abilitiesOf(
  content: Pick<Content, "abilities" | "weapons">,
  { weapon, abilities }: ShipKind,
): Ability[] {
  const ids = content.weapons.has(weapon) ? abilities : [weapon, ...abilities];
  // A set that grows while it is walked is a queue.
  const all = new Set(ids.flatMap((id) => content.abilities.get(id) ?? []));
  for (const { combo } of all) if (combo) all.add(combo.next);
  return [...all];
}

/** Says which ability of a kit could never be cast, since neither its ship nor any fight has a meter that it costs. */
export function findUnpaidMeter(
  content: Pick<Content, "abilities" | "weapons" | "runs" | "bosses">,
  ship: ShipKind,
): string | undefined {
  const runs = [...content.runs.values()];
  const holders = [ship, ...runs, ...runs.flatMap(({ levels }) => levels), ...content.bosses.values()];
  for (const { id, costs } of abilitiesOf(content, ship)) {
    const unpaid = costs.find(
      ({ meter }) => !holders.some(({ meters }) => meters.some((kind) => kind.id === meter && !kind.perBody)),
    );
    if (unpaid) return `The ability "${id}" costs "${unpaid.meter}", and the ship "${ship.id}" has no such meter`;
  }
  return undefined;
}
