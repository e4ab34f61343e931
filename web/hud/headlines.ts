import { type Scene, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { clock } from "../wording.ts";

/** A pause that is this short is over before anything about it could be read. */
const BRIEF_PAUSE_TICKS = 6;
/** Scenes that are further apart have a seek between them. */
const MAX_GAP_TICKS = 45;

export type Headline = [title: string, line: string];

export function isInBriefPause({ phase, level }: Scene): boolean {
  return phase === "playing" && level.cleared && (level.ticksLeft ?? Infinity) <= BRIEF_PAUSE_TICKS;
}

/** What the boss bar says of a level that has no boss. */
export function levelGoal(scene: Scene): string {
  const { phase, level } = scene;
  if (phase !== "playing" || level.ticksLeft === undefined || isInBriefPause(scene)) return "";
  return `${level.cleared ? "Next level in" : "Survive"} ${clock(Math.ceil(level.ticksLeft / TICKS_PER_SECOND))}`;
}

export function headline(before: Scene | undefined, after: Scene): Headline | undefined {
  return (before && ending(before, after)) ?? opening(before, after);
}

function ending(before: Scene, after: Scene): Headline | undefined {
  if (before.phase === "playing" && after.phase === "defeat") return ["Party down", ""];
  if (before.level.cleared) return undefined;
  const falls = before.boss && `${before.boss.kind.name} falls`;
  if (after.level.cleared) return falls ? [falls, wayOut(before, after)] : ["Level cleared", ""];
  // With no pause to tell of it in, a boss's end shares the next level's banner.
  const isNext = after.level.number === before.level.number + 1 && after.tick - before.tick <= MAX_GAP_TICKS;
  return falls && isNext && !after.boss ? [falls, `Level ${after.level.number}`] : undefined;
}

function wayOut(before: Scene, { map }: Scene): string {
  if (!map) return "The walls are down";
  const opens = map.doors.some(({ open, ticksToChange }, index) =>
    open ? before.map?.doors[index]?.open === false : ticksToChange !== undefined,
  );
  return opens ? "The way is open" : "";
}

function opening(before: Scene | undefined, { phase, level, boss, arena, map }: Scene): Headline | undefined {
  if (phase !== "playing" || level.cleared || level.number === (before?.level.number ?? 0)) return undefined;
  if (!boss) return [`Level ${level.number}`, level.ticksLeft === undefined ? "" : "Survive until the clock runs out"];
  if (map) return [boss.kind.name, map.doors.length > 0 ? "The doors are sealed" : ""];
  return [boss.kind.name, arena === "closing" ? "The walls are closing in" : "The arena is sealed"];
}
