import type { Handling } from "../../motion/index.ts";
import type { AffixUse, BehaviourUse, BulletKind, Described, Scaled } from "./combat.ts";

export const RARITIES = ["common", "uncommon", "rare", "epic", "legendary"] as const;
/** Scales an enemy's health, damage, speed and size, and sets how many affixes an elite rolls. */
export type Rarity = (typeof RARITIES)[number];

export interface RarityFactors {
  health: number;
  damage: number;
  speed: number;
  radius: number;
}

/** A `heavy` body shoves the rest aside and ignores terrain and knockback. A `ghost` touches only walls. */
export const WEIGHTS = ["normal", "heavy", "ghost"] as const;
export type Weight = (typeof WEIGHTS)[number];

export interface EnemyKind extends Described {
  health: Scaled;
  radius: number;
  speed: number;
  weight: Weight;
  contactDamage: number;
  group: string | undefined;
  behaviour: BehaviourUse;
  abilities: readonly string[];
  affixes: readonly AffixUse[];
}

export interface Weapon extends Described {
  bullet: BulletKind;
  count: number;
  spread: number;
  cooldownTicks: number;
}

export interface ShipKind extends Described, Handling {
  role: string;
  hull: number;
  shield: number;
  shieldDelayTicks: number;
  shieldPerSecond: number;
  weapon: string;
  /** What the two ability buttons cast. */
  abilities: readonly string[];
}
