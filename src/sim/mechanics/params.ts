import type { z } from "zod";
import type { BulletKind, Scaled } from "../definitions/combat.ts";
import type { Placement, Spawn } from "../definitions/encounter.ts";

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

/**
 * The parameter types that a mechanic can ask content for. The first argument is the default, in the units that
 * content uses; without one the parameter is required. Ids are checked against the pack when it loads.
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
  scaled(fallback?: number): Param<Scaled>;
  /** Written in seconds, read in ticks. */
  duration(fallback?: number): Param<number>;
  /** A duration of at least one tick. */
  interval(fallback?: number): Param<number>;
  /** Written in degrees, read in radians. */
  angle(fallback?: number): Param<number>;
  flag(fallback?: boolean): Param<boolean>;
  text(fallback?: string): Param<string>;
  choice<const Option extends string>(options: readonly Option[], fallback?: NoInfer<Option>): Param<Option>;
  list<T>(item: Param<T>): Param<T[]>;
  group<Shape extends ParamShape>(shape: Shape): Param<ParamValues<Shape>>;
  /** The type id of an enemy that the mechanic may spawn, such as `orb` or `orb_rare`. */
  enemy(): Param<string>;
  /** An enemy `group` whose death the mechanic waits for. A pack in which that can never come is refused. */
  gate(): Param<string>;
  status(): Param<string>;
  bullet(): Param<BulletKind>;
  /** Read it with `fight.place`. */
  placement(): Param<Placement>;
  spawn(): Param<Spawn>;
  /** The fields of a `Hit`. Spread them into the shape, and the parameters themselves can be passed as one. */
  hit(): HitParams;
}
