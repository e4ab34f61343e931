import type { BulletFlight } from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import type { AbilityPattern, Affix, Behaviour } from "../mechanics/define.ts";
import type { Condition, Figure, Formula, Origin, Traits, Trigger } from "./script.ts";

/** A studio's own data about a definition, usually art. The server passes it to clients unread. */
export type Meta = Readonly<Record<string, unknown>>;

export interface Described {
  id: string;
  name: string;
  meta: Meta;
}

/** A figure that grows with the party: `base` for one ship, plus `perPlayer` for each further one. */
export interface Scaled {
  base: number;
  perPlayer: number;
}

/** What happens to a body that a bullet, beam or zone reaches. */
export interface Hit {
  damage?: number;
  heal?: number;
  status?: string | undefined;
  stacks?: number;
  /** Speed added away from the attack, in units a second. */
  knockback?: number;
}

/** How a bullet flies and what it does. A mechanic gets one from `p.bullet()`. */
export interface BulletKind extends BulletFlight {
  hit: Hit;
  meta: Meta;
  /** How many bodies it passes through. */
  pierce?: number;
  /** How often it comes back off a wall or terrain. */
  bounces?: number;
  /** How fast it turns towards its target, in radians a second. */
  homing?: number;
  tags?: readonly string[];
  triggers?: readonly Trigger[];
}

/** A factor or a rate that is a number is for each stack. */
export interface StatusKind extends Described, Traits {
  durationTicks: Figure;
  /** Such a status has no time, and stays on a ship that goes down. */
  lasts: "level" | "run" | undefined;
  maxStacks: number;
  group?: string | undefined;
  /** Applying it removes the others of its group. */
  exclusive: boolean;
  /** Bits of `DISABLES`. */
  disables: number;
  /** Steers its bearer, a ship too. */
  behaviour?: BehaviourUse | undefined;
  triggers: readonly Trigger[];
  /** Of its damage over time. */
  tags: readonly string[];
  speed: Figure;
  damagePerSecond: Figure;
  healPerSecond: Figure;
  shield: Figure;
  taunt: boolean;
}

/** Which opponents an ability aims at. A role that nobody has falls back to `random`. */
export type Selector = "nearest" | "farthest" | "random" | "everyone" | "self" | { role: string };

/** A mechanic together with the parameters that content gave it. */
export interface Configured<Mechanic> {
  mechanic: Mechanic;
  params: unknown;
}

export type AffixUse = Configured<Affix>;
export type BehaviourUse = Configured<Behaviour>;

/** An affix as elites roll it and as clients show it. One with required parameters has no `defaults`. */
export interface AffixKind extends Described {
  defaults: AffixUse | undefined;
}

export interface Ability extends Described, Configured<AbilityPattern> {
  telegraphTicks: number;
  sustainTicks: number;
  cooldownTicks: Figure;
  startDelayTicks: number;
  /** On a cooldown, an enemy casts only at a ship this near. */
  range: number;
  /** And only while this holds. */
  if?: Condition | undefined;
  target: Selector | Formula<readonly Actor[]>;
  targets: Scaled;
  /** Whether an enemy keeps moving while it casts. */
  mobile: boolean;
  tags: readonly string[];
  triggers: readonly Trigger[];
  bringsAdds: boolean;
  origin: Origin;
}
