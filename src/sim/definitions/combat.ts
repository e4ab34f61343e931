import type { Assets } from "../../assets/index.ts";
import type { Aim, BulletFlight, Castable, ZoneShape } from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import type { AbilityPattern, Affix, Behaviour } from "../mechanics/define.ts";
import type { Condition, Figure, Formula, Origin, Traits, Trigger } from "./script.ts";

/** A studio's own data about a definition, usually art. The server passes it to clients unread. */
export type Meta = Readonly<Record<string, unknown>>;

export interface Described {
  id: string;
  name: string;
  /** For players. Abilities, weapons, ships and statuses can have one. */
  description?: string | undefined;
  meta: Meta;
  /** For clients alone. It is not there when a replay is verified, so no rule may read it. */
  assets?: Assets | undefined;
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
  assets?: Assets | undefined;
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
  /** A factor on a ship's full hull. */
  hull: number;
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

/**
 * What a client shows of a ship's cast before the server has answered, and how far bots take it to reach. A `lunge` or
 * a `blink` is predicted, so the pattern must move its caster exactly as the built-in one does.
 */
export type Preview =
  | { kind: "lunge" | "blink"; reach: number }
  | { kind: "beam"; reach: number; span: number }
  | {
      kind: "zone";
      shape: ZoneShape;
      reach: number;
      span: number;
      on: "self" | "target";
      follow: boolean;
      lingerTicks?: number;
    }
  | { kind: "volley"; bullet: BulletKind; count: number; spread: number };

export function isMovement(preview: Pick<Preview, "kind"> | undefined): boolean {
  return preview?.kind === "lunge" || preview?.kind === "blink";
}

/** What bots keep an ability for. */
export const PURPOSES = ["attack", "heal", "guard", "taunt", "revive", "block", "escape", "boost"] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Ability extends Described, Configured<AbilityPattern>, Castable<Ability> {
  cooldownTicks: Figure;
  charges: Figure;
  aim: Aim;
  /** The status that its caster has for as long as the cast lasts. */
  while: string | undefined;
  purpose: Purpose;
  /** Its `reach` and `span` may be expressions. */
  preview: Preview | undefined;
  /** Content has not asked for it to heal opponents. An enemy's bullets and beams could mean nothing else, though. */
  healsOnlyAllies: "always" | "for the party" | undefined;
  startDelayTicks: number;
  /** An enemy casts only at a ship this near, and a player aims no further. */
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
