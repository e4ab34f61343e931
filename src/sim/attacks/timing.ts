import { NEVER } from "../../motion/index.ts";
import type { Source } from "../bodies.ts";
import { MAX_MARKINGS, MIN_WARNING_TICKS } from "../limits.ts";
import type { World } from "../world.ts";

/** When an attack ordered now starts. Hostile ones are held back until clients can have seen them. */
export function startTickFor(world: World, source: Source, delayTicks = 0): number {
  return tickAfter(world.tick, Math.max(delayTicks, source.side === "hostile" ? MIN_WARNING_TICKS : 0));
}

export function tickAfter(tick: number, ticks: number): number {
  return Math.min(NEVER, tick + Math.max(0, Math.round(ticks)));
}

/** Adds a zone, beam or cue to its list, unless the list is at its limit. */
export function addMarking<T>(world: World, list: T[], marking: T): void {
  if (list.length < MAX_MARKINGS) list.push(marking);
  else world.skipped.markings++;
}

/** Stops a hook's NaN at the door, where the error can still name the mechanic. */
export function requireFinite({ cause }: Source, what: string, figures: Record<string, number>): void {
  for (const name in figures) {
    if (!Number.isFinite(figures[name]))
      throw new RangeError(`${cause} made a ${what} whose ${name} is ${figures[name]}.`);
  }
}
