import type { Handling } from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import type { Side } from "../mechanics/fight.ts";
import type { AffixUse, BehaviourUse, BulletKind, Described, Scaled } from "./combat.ts";
import type { Figure, Formula, Scripted, Traits } from "./script.ts";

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

export interface EnemyKind extends Described, Scripted, Traits {
  health: Scaled | Formula<number>;
  radius: number;
  speed: Figure;
  weight: Weight;
  contactDamage: Figure;
  group: string | undefined;
  behaviour: BehaviourUse;
  abilities: readonly string[];
  affixes: readonly AffixUse[];
  /** Without one it is hostile, unless a ship has brought it. */
  side: Side | undefined;
  /** Whom it fights. Without one, or when that finds nobody, its nearest foe. */
  target?: Formula<readonly Actor[]> | undefined;
  lifetimeTicks: Figure;
  countsAsAdd: boolean;
  /** Living bodies that name the same one have one health. */
  healthPool?: string | undefined;
  /** Radians a second. */
  turnRate?: number | undefined;
  solid: boolean;
  /** From its edge. */
  useRange?: number | undefined;
}

export interface Weapon extends Described {
  bullet: BulletKind;
  count: number;
  spread: number;
  cooldownTicks: number;
}

export interface ShipKind extends Described, Handling, Scripted, Traits {
  role: string;
  hull: number;
  shield: number;
  shieldDelayTicks: number;
  shieldPerSecond: number;
  /** The id of a gun or, if there is none by that id, of an ability. */
  weapon: string;
  /** What the ability buttons cast. */
  abilities: readonly string[];
  /** Bits of `DISABLES` that it always has, as for having no dash. */
  disables: number;
  /** Statuses that it always has. */
  passives: readonly string[];
  /** Those that it may be offered, besides the run's. */
  upgrades: readonly string[];
  bots: BotHints;
}

/** How bots fly a kind of ship. The simulation never reads it. */
export interface BotHints {
  /** From the edge of what they fight. By default, it follows from the weapon. */
  distance?: number | undefined;
  behind: boolean;
  /** The kinds of body that they go and touch, or use. */
  collects: readonly string[];
}
