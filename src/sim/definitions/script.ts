import type { Actor } from "../bodies.ts";
import type { EffectKind } from "../mechanics/define.ts";
import type { EventName, FightEvent } from "../script/events.ts";
import type { Scope } from "../script/scope.ts";
import type { Described } from "./combat.ts";

/** Where in a pack something is written. */
export interface Origin {
  readonly file: string;
  readonly line?: number | undefined;
  /** Such as `boss.triggers[0].do[1]`. */
  readonly field?: string | undefined;
}

/** An expression or a selector, checked and compiled. */
export interface Formula<T> {
  readonly text: string;
  /** The names and functions in it. */
  readonly uses: ReadonlySet<string>;
  evaluate(scope: Scope): T;
}

/** An expression that is true or false, to be asked when it matters. A mechanic gets one from `p.condition()`. @opaque */
export type Condition = Formula<boolean>;

export type Figure = number | Formula<number>;

/** One use of a verb. */
export interface Effect {
  readonly mechanic: EffectKind;
  readonly params: unknown;
  readonly if: Condition | undefined;
  readonly origin: Origin;
}

/** A list of effects, as content wrote it. A mechanic gets one from `p.effects()`. @opaque */
export class Effects {
  /** A routine may be called before it is parsed, so this is filled in later. */
  list: readonly Effect[] = [];
  bringsAdds = false;
  /** It sees none of its caller's names. */
  isRoutine = false;
}

/** Whether a selector would take a body, were it alive. */
export type Membership = (scope: Scope, body: Actor) => boolean;

/** `when` an event happens, `if` a condition holds, `do` effects. A mechanic gets them from `p.triggers()`. @opaque */
export interface Trigger {
  readonly event: EventName;
  /** Whose events: those of the status, cast or attack that carries it, those of `self`, or anyone's. */
  readonly hears: "carrier" | "self" | "anyone";
  /** Only this status, ability, signal or phase. */
  readonly id?: string | undefined;
  readonly of?: Membership | undefined;
  readonly by?: Membership | undefined;
  /** For `entered` and `left`: a region of the map, in place of the zone that carries it. */
  readonly region?: string | undefined;
  /** For `after` and `every`. */
  readonly ticks?: Figure | undefined;
  readonly becomes?: Condition | undefined;
  readonly if?: Condition | undefined;
  readonly once?: boolean;
  readonly cooldownTicks?: Figure;
  readonly chance?: Figure;
  readonly do: Effects | ((event: FightEvent) => void);
  readonly origin: Origin;
}

export interface MeterKind extends Described {
  min: number;
  max: Figure;
  /** By default 0, or the bound that is nearest to it. */
  start: Figure;
  perSecond: number;
  shown: boolean;
  /** It holds a number for each other body, as threat does. */
  perBody: boolean;
  /** A boss's, a level's or a run's meter is on the fight unless this puts one on each ship. */
  onShips: boolean;
}

/** What a body, a ship, a boss, a level and a run all can have. */
export interface Scripted {
  triggers: readonly Trigger[];
  meters: readonly MeterKind[];
}

/** What a body is by nature, or while it has a status. */
export interface Traits {
  /** Cancels each hit for which it holds. */
  guard?: Condition | undefined;
  damageTaken: Figure;
  damageDealt: Figure;
  healingTaken: Figure;
  untargetable: boolean;
  /** The share of its health below which damage cannot take it. */
  floor: Figure;
}
