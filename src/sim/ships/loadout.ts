import type { ShipKind } from "../definitions/bodies.ts";

/** What a studio's backend may change about a player's ship. Ids are from the content; modifiers are factors. */
export interface Loadout {
  weapon?: string | undefined;
  abilities?: string[] | undefined;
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
