import { NEVER } from "../../motion/index.ts";
import type { Source } from "../bodies.ts";
import { MAX_MARKINGS } from "../limits.ts";
import type { World } from "../world.ts";

/** When an attack ordered now starts. One that threatens ships is held back until clients can have seen it. */
export function startTickFor(world: World, isThreat: boolean, delayTicks = 0): number {
  return tickAfter(world.tick, Math.max(delayTicks, isThreat ? world.content.rules.minWarningTicks : 0));
}

export function tickAfter(tick: number, ticks: number): number {
  return Math.min(NEVER, tick + Math.max(0, Math.round(ticks)));
}

/** Adds a zone, beam or cue to its list, unless the list is at its limit. */
export function addMarking<T>(world: World, list: T[], marking: T): void {
  if (hasRoomIn(world, list)) list.push(marking);
}

/** If not, one is counted as skipped. */
export function hasRoomIn(world: World, markings: readonly unknown[]): boolean {
  if (markings.length >= MAX_MARKINGS) skip(world, "markings");
  return markings.length < MAX_MARKINGS;
}

/** Counts what a limit has turned away. It is work all the same, or a script could ask without end. */
export function skip(world: World, what: keyof World["skipped"], count = 1): void {
  world.skipped[what] += count;
  world.script.steps++;
}

/** Stops a hook's NaN at the door, where the error can still name the mechanic. */
export function requireFinite({ cause }: Source, what: string, figures: Record<string, number>): void {
  for (const name in figures) {
    if (!Number.isFinite(figures[name]))
      throw new RangeError(`${cause} made a ${what} whose ${name} is ${figures[name]}.`);
  }
}
