import type { Point } from "../../motion/index.ts";
import type { Condition, Effects } from "../definitions/script.ts";
import type { EventName, FightEvent } from "../script/events.ts";
import type { Area, Value } from "../script/values.ts";
import type { Body, Side } from "./fight.ts";

export const ADVICE_KINDS = ["go", "avoid", "hide", "attack", "spare", "heal", "use"] as const;
/** Go to, keep away from, hide from, attack, spare, heal or use. */
export type AdviceKind = (typeof ADVICE_KINDS)[number];

/** For `fight.advise`. The HUD shows it and bots follow it. */
export interface AdviceOrder {
  kind: AdviceKind;
  /** Advice about a body moves with it, and goes when it does. */
  at: Body | Point;
  /** By default every ship, those that join later too. */
  to?: readonly Body[] | undefined;
  /** From the centre: how near to `go`, or how far off to stay to `avoid`. */
  radius?: number | undefined;
  text?: string | undefined;
  /** By default, for as long as the affix, cast, status or phase that gives it. */
  durationTicks?: number | undefined;
}

/** For `fight.cast`. */
export interface CastOptions {
  /** By default the mechanic's own body. */
  by?: Body | undefined;
  /** Bodies or points, in place of the ability's own `target`. */
  at?: readonly (Body | Point)[] | undefined;
  /** Casts it from this point. It then does not hold its caster still, and needs no living one. */
  from?: Point | undefined;
}

/** What `fight.clear` takes away. By default, all advice, or all else of that kind that is not the party's. */
export interface ClearFilter {
  side?: Side | undefined;
  ability?: string | undefined;
  inside?: Area | undefined;
  /** Advice goes by these two alone: the ships that lose it, and the bodies that it is about. */
  from?: readonly Body[] | undefined;
  at?: readonly Body[] | undefined;
}

/** Which meter: a body's or, without `on`, the fight's. `for` picks from one that is kept for each body. */
export interface MeterPlace {
  on?: Body | undefined;
  for?: Body | undefined;
}

/** The part of a `Fight` that does what timelines and triggers do. */
export interface ScriptControl {
  /**
   * Hears an event for as long as the affix, cast or body lasts. The handler runs at a fixed point of the tick, as a
   * trigger does. A body's events are those of the mechanic's own body, unless `of` picks others.
   */
  on(event: EventName, handler: (event: FightEvent) => void, options?: { of?: (body: Body) => boolean }): void;
  /** Starts effects from `p.effects()` at the next fixed point. `names` are those that the parameter promised. */
  run(effects: Effects, names?: Omit<FightEvent, "name">): void;
  holds(condition: Condition): boolean;
  /** With `to`, only the triggers of those bodies hear it. */
  signal(id: string, args?: Readonly<Record<string, Value>>, to?: readonly Body[]): void;

  /** Nothing if there is no such meter. */
  meter(name: string, place?: MeterPlace): number | undefined;
  changeMeter(
    name: string,
    change: { set?: number; add?: number; perSecond?: number | undefined },
    place?: MeterPlace,
  ): void;
  /** A variable of a body or, without one, of the fight. It lasts the level. */
  recall(name: string, on?: Body): Value;
  remember(name: string, value: Value, on?: Body): void;

  /** Whatever its cooldown. Returns how many ticks it takes, or nothing if the caster cannot cast. */
  cast(ability: string, options?: CastOptions): number | undefined;
  /** Stops a body's casts, and takes back what they have not launched. */
  interrupt(body: Body): void;
  /** Makes one of a body's abilities, or one that the phase casts with it, ready in this many ticks. */
  setCooldown(body: Body, ability: string, ticks: number): void;
  /** The zones that there are now: all, or those of one ability. */
  zones(ability?: string): Area[];
  /** Gives a zone this radius, or a line this length. */
  resize(zone: Area, reach: number): void;
  clear(what: "bullets" | "beams" | "zones" | "cues" | "advice" | Area, filter?: ClearFilter): void;

  /** The id of the boss's phase. */
  readonly phase: string | undefined;
  /** On the next tick at the latest, unless the phase is final. */
  goto(phase: string): void;
  /** To a share of its usual size. A sealed arena stays as it is. */
  resizeArena(scale: number, ticks: number): void;
  /** Wins the level. */
  win(): void;

  advise(order: AdviceOrder): void;
  /** Counts a fact that reaches the result: for these ships' players or, without any, for the run. */
  award(name: string, amount?: number, ships?: readonly Body[]): void;
}
