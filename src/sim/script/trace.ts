import type { Point } from "../../motion/index.ts";
import type { Condition, Origin } from "../definitions/script.ts";
import type { Body } from "../mechanics/fight.ts";
import type { FightEvent } from "./events.ts";
import type { Scope } from "./scope.ts";

/**
 * One thing that happened or that a script did. `refusal` says why a trigger or an effect did not run. A phase's
 * `origin` is the exit or the `goto` that led to it.
 */
export type Occurrence = { readonly tick: number } & (
  | { type: "event"; event: FightEvent }
  | { type: "trigger"; origin: Origin; event: FightEvent; self: Body | undefined; refusal: string | undefined }
  | { type: "effect"; origin: Origin; verb: string; self: Body | undefined; params: unknown; refusal?: string }
  | { type: "phase"; phase: string; origin: Origin | undefined }
  | { type: "cut"; origin: Origin; reason: string }
);

/** Points are the world's. A pack counts its coordinates from `centre`. */
export type TraceEntry = Occurrence & { readonly centre: Point };

/** A place in a pack at which scripts were stopped for passing a limit. */
export interface Cut {
  readonly origin: Origin;
  readonly reason: string;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly count: number;
}

/** Nothing if the condition holds, and otherwise the part of it that does not. */
export function refusalBy(condition: Condition | undefined, scope: Scope): string | undefined {
  if (!condition) return undefined;
  scope.world.script.falsePart = undefined;
  return condition.evaluate(scope) ? undefined : `${scope.world.script.falsePart ?? condition.text} is false`;
}
