import type { Point } from "../../motion/index.ts";
import type { Meta, Preview } from "../definitions/combat.ts";
import type { Condition, Effects } from "../definitions/script.ts";
import type { FightEvent } from "../script/events.ts";
import type { Value } from "../script/values.ts";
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
  /** Where its attacks start: `self`, unless a script cast it `from` a point. */
  readonly origin: Point;
  /** Towards the first target, or where a ship is aiming. */
  readonly angle: number;
  /** A player aims it, so it goes along `angle` and not at its targets. */
  readonly isAimed: boolean;
  /** The spot or the ally's place that a player picked, for an ability that is aimed at one. */
  readonly goal: Point | undefined;
  /** A player holds or has toggled it, so it may end on any tick, and `angle` follows their aim. */
  readonly isHeld: boolean;
  /** How full a charged cast was, from 0 to 1. Any other has 1. */
  readonly charge: number;
  readonly telegraphTicks: number;
  /** For one that is held, the longest that it can last. */
  readonly sustainTicks: number;
}

/** What a behaviour's `steer` is given. */
export interface SteerContext<Values = unknown, State = unknown> extends HookContext<Values, State> {
  /** The nearest foe, unless a taunt says otherwise. With none, a ship's pet or turret gets that ship. */
  readonly target: Body;
}

/** What an effect's `run` is given. Expressions and selectors in its parameters have been worked out. */
export interface EffectContext<Values = unknown> {
  /** The body that carries the trigger or, in a boss's timeline, its first living one. A level has none. */
  readonly self: Body | undefined;
  readonly params: Values;
  /** What set the trigger off. In a timeline it is empty. */
  readonly event: Partial<FightEvent>;
  readonly fight: Fight;
}

/** What an effect may return, to say how its list goes on. */
export interface Next {
  waitTicks?: number;
  /** Ends the wait, or the loop, early. */
  until?: Condition | undefined;
  /** Effects to run before the next in the list. */
  run?: Effects | undefined;
  /** Runs them once for each of these, as `it`, or this many times. */
  each?: readonly Value[];
  times?: number;
  /** Names from `p.name()`, for each round's item and for its number. */
  as?: string | undefined;
  index?: string | undefined;
  /** Values for names from `p.name()`. They hold in `run` or, without that, for the rest of the list. */
  names?: Readonly<Record<string, Value>>;
  /** It cannot be done yet. A timeline tries again on the next tick, and a trigger goes on without it. */
  retry?: boolean;
}

/** Where a behaviour wants its enemy to go. Angles are radians. */
export interface Steering {
  heading: number;
  /** A share of the enemy's speed. */
  throttle: number;
  /** By default the heading. */
  facing?: number;
  /** Where it is going. In a map, it is led round the walls to there. By default its target, if it heads for that. */
  to?: Point | undefined;
}

/** True, or what it is that needs it, such as "a zone that grows". */
type NeedAnswer = boolean | string | undefined;

// As a method, so that a mechanic with parameters of its own is still a `Mechanic`.
type NeedTest<Values> = { test(params: Values): NeedAnswer }["test"];

interface MechanicSpec<Shape extends ParamShape, State> {
  /** What content calls it. */
  id: string;
  /** One sentence, for editor completion. */
  description?: string;
  /** Part of the content's hash. Change it with any code or data that the hash cannot see, such as a file that is read. */
  version?: string | number;
  params?(p: Params): Shape;
  state?(): State;
  /** The ids of the cues that it shows. */
  cues?: readonly string[];
  /** The signals that it sends and the tags that it gives to hits, so that content may ask for them. */
  signals?: readonly string[];
  tags?: readonly string[];
  /**
   * Whether it makes something that a protocol 1 client cannot draw, predict or press. A function runs when content
   * loads, with expressions not yet worked out.
   */
  needsProtocol2?: NeedAnswer | NeedTest<ParamValues<Shape>>;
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
  /** Asked while it is immune: the tick on which that ends, for players to see a timer. */
  immuneUntil?(context: Context): number | undefined;
  /** Returns what the next affix receives. Exactly 0 ends the chain. */
  filterIncomingDamage?(context: Context, damage: number): number;
  /** The health below which damage cannot take the body for now. */
  healthFloor?(context: Context): number;
  onDeath?(context: Context): void;
}

interface AbilityHooks<Context extends CastContext> {
  /** Makes it an error for an ability to give this pattern no `sustain`. */
  needsSustain?: boolean;
  /** Runs when content loads. Returns what is wrong with parameters that are each valid alone, if anything is. */
  check?(params: Context["params"]): string | undefined;
  /** Runs when content loads. A parameter that is an expression may be passed on as it is, but not computed with. */
  preview?(params: Context["params"]): Preview | undefined;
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

interface EffectHooks<Context extends EffectContext> {
  /** Runs when content loads, with expressions not yet worked out. Returns what is wrong, if anything is. */
  check?(params: Context["params"]): string | undefined;
  // biome-ignore lint/suspicious/noConfusingVoidType: most effects return nothing, and should not have to say so.
  run(context: Context): Next | void;
}

type AnySpec = MechanicSpec<ParamShape, unknown>;
export type Affix = { readonly kind: "affix" } & AnySpec & AffixHooks<HookContext>;
export type AbilityPattern = { readonly kind: "pattern" } & AnySpec & AbilityHooks<CastContext>;
export type Behaviour = { readonly kind: "behaviour" } & AnySpec & BehaviourHooks<SteerContext>;
export type EffectKind = { readonly kind: "effect" } & AnySpec & EffectHooks<EffectContext>;
/** What `defineAffix`, `defineAbility`, `defineBehaviour` and `defineEffect` return. */
export type Mechanic = Affix | AbilityPattern | Behaviour | EffectKind;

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

/**
 * Defines a verb for timelines and triggers. Content writes `{ id: value, ... }`, where the value is that of the
 * parameter with the effect's own name, or the bare id if no parameter is required.
 */
export function defineEffect<Shape extends ParamShape>(
  spec: Omit<MechanicSpec<Shape, never>, "state"> & EffectHooks<EffectContext<ParamValues<Shape>>>,
): EffectKind {
  return { ...spec, kind: "effect" };
}
