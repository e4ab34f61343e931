import type { z } from "zod";
import type { AffixUse, BehaviourUse, BulletKind, Hit, Scaled } from "../definitions/combat.ts";
import type { Placement, Spawn } from "../definitions/encounter.ts";
import type { Condition, Effects, Trigger } from "../definitions/script.ts";
import type { EventField } from "../script/events.ts";
import type { Value, ValueType, ValueTypes } from "../script/values.ts";
import type { Body } from "./fight.ts";

/** One parameter. It is a zod schema, so `.optional()`, `.describe()` and `.refine()` all work. */
export type Param<T> = z.ZodType<T>;
export type ParamShape = Readonly<Record<string, Param<unknown>>>;
export type ParamValues<Shape extends ParamShape> = { readonly [Key in keyof Shape]: z.output<Shape[Key]> };

export type HitParams = {
  damage: Param<number>;
  heal: Param<number>;
  status: Param<string | undefined>;
  stacks: Param<number>;
  knockback: Param<number>;
};

/** A default for a parameter that is more than a number, as content would write it. */
type Written = string | Readonly<Record<string, unknown>>;

/** What `p.id()` can name. */
export type IdKind =
  "ability" | "affix" | "award" | "body" | "cue" | "door" | "meter" | "phase" | "place" | "status or group";

/** A signal or a routine, with its arguments. */
export interface Call {
  readonly id: string;
  readonly args: Readonly<Record<string, Value>>;
}

/**
 * The parameter types that a mechanic can ask content for. The first argument is the default, in the units that
 * content uses; without one the parameter is required. Ids are checked against the pack when it loads.
 * Content may write an expression for any number or placement. Hooks read its value, worked out before the first runs.
 */
export interface Params {
  number(fallback?: number, range?: { min?: number; max?: number }): Param<number>;
  /** Zero or more: damage, healing, a speed. */
  amount(fallback?: number): Param<number>;
  /** World units, zero or more. */
  distance(fallback?: number): Param<number>;
  /** From 0 to 1. */
  fraction(fallback?: number): Param<number>;
  /** A whole number, by default from 1 to 256. */
  count(fallback?: number, range?: { min?: number; max?: number }): Param<number>;
  /** A count that may grow with the party. Read it with `fight.count`. */
  scaled(fallback?: number | Scaled): Param<Scaled>;
  /** Written in seconds, read in ticks. */
  duration(fallback?: number): Param<number>;
  /** A duration of at least one tick. */
  interval(fallback?: number): Param<number>;
  /** Written in degrees, read in radians. */
  angle(fallback?: number): Param<number>;
  flag(fallback?: boolean): Param<boolean>;
  text(fallback?: string): Param<string>;
  choice<const Option extends string>(options: readonly Option[], fallback?: NoInfer<Option>): Param<Option>;
  list<T>(item: Param<T>, fallback?: readonly unknown[]): Param<T[]>;
  group<Shape extends ParamShape>(shape: Shape, fallback?: Written): Param<ParamValues<Shape>>;
  /** The type id of an enemy that the mechanic may spawn, such as `orb` or `orb_rare`. */
  enemy(fallback?: string): Param<string>;
  /** An enemy `group` whose death the mechanic waits for. A pack in which that can never come is refused. */
  gate(fallback?: string): Param<string>;
  status(fallback?: string): Param<string>;
  bullet(fallback?: Written): Param<BulletKind>;
  /** Read it with `fight.place`. */
  placement(fallback?: Written): Param<Placement>;
  spawn(fallback?: Written): Param<Spawn>;
  /** The fields of a `Hit`. Spread them into the shape, and the parameters themselves can be passed as one. */
  hit(fallback?: Hit): HitParams;

  /** The id of something else that content defines. */
  id(kind: IdKind, fallback?: string): Param<string>;
  affix(fallback?: Written): Param<AffixUse>;
  behaviour(fallback?: Written): Param<BehaviourUse>;
  /** Names that a guard or a trigger can ask a hit for. By default none. */
  tags(): Param<string[]>;
  /** Text in which `${expression}` stands for its value. */
  template(fallback?: string): Param<string>;
  /** Any way of choosing bodies. */
  selector(fallback?: Written): Param<readonly Body[]>;
  /** An expression, or a selector, of this type. */
  value<Type extends ValueType>(type: Type, fallback?: Written | number | boolean): Param<ValueTypes[Type]>;
  /** Ask it with `fight.holds`. */
  condition(fallback?: string | boolean): Param<Condition>;
  /** For `fight.run`, or for an effect to return. By default none. They may use the `names` that you will give them. */
  effects(names?: readonly EventField[]): Param<Effects>;
  /** For `fight.zone`. By default none. */
  triggers(carrier: "zone"): Param<readonly Trigger[]>;
  /** Either of two ways of writing it: the first, when it is one of these words. */
  wordOr<const Word extends string, T>(words: readonly Word[], other: Param<T>): Param<Word | T>;

  // For effects that give names. Each holds in the effect's own `p.effects()` or, without any, for the rest of the list.

  /** Any list. Its items are `it` in the effects after it. */
  items(): Param<readonly Value[]>;
  /** A name for a value of this type, or for an `item` of the `p.items()` before it. */
  name(type: ValueType | "item", fallback?: string): Param<string>;
  /** `{ name: expression }`: new names, or values for the pack's `variables`. */
  bindings(of: "names" | "variables"): Param<Readonly<Record<string, Value>>>;
  /** An id, or `{ id: { argument: expression } }`. */
  signal(): Param<Call>;
  routine(): Param<Call & { readonly effects: Effects }>;
}
