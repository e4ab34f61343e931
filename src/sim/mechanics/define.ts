import type { Meta } from "../definitions/combat.ts";
import type { Body, Fight } from "./fight.ts";
import type { ParamShape, Params, ParamValues } from "./params.ts";

/** What every hook is given. `state` belongs to this one affix, cast or enemy, and may be changed. */
export interface HookContext<Values = unknown, State = unknown> {
  /** The body that carries the affix, casts the ability or follows the behaviour. */
  readonly self: Body;
  readonly params: Values;
  readonly state: State;
  readonly fight: Fight;
}

/** What an ability pattern's hooks are given. */
export interface CastContext<Values = unknown, State = unknown> extends HookContext<Values, State> {
  /** Chosen by the ability's `target` when the cast began. May be empty. */
  readonly targets: readonly Body[];
  /** Towards the first target, or where a ship is aiming. */
  readonly angle: number;
  readonly telegraphTicks: number;
  readonly sustainTicks: number;
}

/** What a behaviour's `steer` is given. */
export interface SteerContext<Values = unknown, State = unknown> extends HookContext<Values, State> {
  /** The nearest ship, unless a taunt says otherwise. */
  readonly target: Body;
}

/** Where a behaviour wants its enemy to go. Angles are radians. */
export interface Steering {
  heading: number;
  /** A share of the enemy's speed. */
  throttle: number;
  /** By default the heading. */
  facing?: number;
}

interface MechanicSpec<Shape, State> {
  /** What content calls it. */
  id: string;
  /** One sentence, for editor completion. */
  description?: string;
  params?(p: Params): Shape;
  state?(): State;
  /** The ids of the cues that it shows. */
  cues?: readonly string[];
}

interface AffixHooks<Context> {
  name: string;
  /** Hooks run from the highest priority to the lowest. */
  priority: number;
  /** Content cannot put it in the pool that elites roll from. */
  bossOnly?: boolean;
  meta?: Meta;
  onSpawn?(context: Context): void;
  onUpdate?(context: Context): void;
  /** While true, damage stops at this point of the chain, and clients and bots see the body as immune. */
  isImmune?(context: Context): boolean;
  /** Returns what the next affix receives. Exactly 0 ends the chain. */
  filterIncomingDamage?(context: Context, damage: number): number;
  onDeath?(context: Context): void;
}

interface AbilityHooks<Context extends CastContext> {
  /** Makes it an error for an ability to give this pattern no `sustain`. */
  needsSustain?: boolean;
  /** Runs when content loads. Returns what is wrong with parameters that are each valid alone, if anything is. */
  check?(params: Context["params"]): string | undefined;
  /** The telegraph begins. Make attacks here, delayed by `telegraphTicks`, so that clients see them coming. */
  onCast?(context: Context): void;
  /** The telegraph is over. */
  onRelease?(context: Context): void;
  /** Each tick after the release, for the ability's `sustain`. */
  onSustain?(context: Context): void;
}

interface BehaviourHooks<Context> {
  /** Called five times a second while there is a ship to fight. */
  steer(context: Context): Steering;
}

type AnySpec = MechanicSpec<ParamShape, unknown>;
export type Affix = { readonly kind: "affix" } & AnySpec & AffixHooks<HookContext>;
export type AbilityPattern = { readonly kind: "pattern" } & AnySpec & AbilityHooks<CastContext>;
export type Behaviour = { readonly kind: "behaviour" } & AnySpec & BehaviourHooks<SteerContext>;
/** What `defineAffix`, `defineAbility` and `defineBehaviour` return. */
export type Mechanic = Affix | AbilityPattern | Behaviour;

/** Defines a rule that rides on an enemy, for content to name under `affixes`. */
export function defineAffix<Shape extends ParamShape, State = undefined>(
  spec: MechanicSpec<Shape, State> & AffixHooks<HookContext<ParamValues<Shape>, State>>,
): Affix {
  return { ...spec, kind: "affix" };
}

/** Defines what an ability does, for content to name as a `pattern`. Ships and enemies cast the same patterns. */
export function defineAbility<Shape extends ParamShape, State = undefined>(
  spec: MechanicSpec<Shape, State> & AbilityHooks<CastContext<ParamValues<Shape>, State>>,
): AbilityPattern {
  return { ...spec, kind: "pattern" };
}

/** Defines how an enemy moves, for content to name as a `behaviour`. */
export function defineBehaviour<Shape extends ParamShape, State = undefined>(
  spec: MechanicSpec<Shape, State> & BehaviourHooks<SteerContext<ParamValues<Shape>, State>>,
): Behaviour {
  return { ...spec, kind: "behaviour" };
}
