import type { Scene } from "../../../src/client/index.ts";
import { word } from "../../assets/theme.ts";
import { capitalise, joinWithDots } from "../../text/format.ts";
import { levelGoal, levelNumber } from "../../text/level.ts";

/** Scenes that are further apart have a seek between them. */
const MAX_GAP_TICKS = 45;

export type Headline = [title: string, line: string];

export function headline(before: Scene | undefined, after: Scene): Headline | undefined {
  return (before && endHeadline(before, after)) ?? startHeadline(before, after);
}

function endHeadline(before: Scene, after: Scene): Headline | undefined {
  if (before.phase === "playing" && after.phase === "defeat") return [`${capitalise(word("party"))} down`, ""];
  if (before.level.cleared) return undefined;
  const falls = before.boss && `${before.boss.kind.name} falls`;
  if (after.level.cleared)
    return falls ? [falls, exitText(before, after)] : [`${capitalise(word("level"))} cleared`, ""];
  // With no pause between the levels, a boss's death and the next level share one headline.
  const isNext = after.level.number === before.level.number + 1 && after.tick - before.tick <= MAX_GAP_TICKS;
  return falls && isNext && !after.boss ? [falls, joinWithDots(levelNumber(after.level), after.level.name)] : undefined;
}

function exitText(before: Scene, { map }: Scene): string {
  if (!map) return "The walls are down";
  const opens = map.doors.some(({ open, ticksToChange }, index) =>
    open ? before.map?.doors[index]?.open === false : ticksToChange !== undefined,
  );
  return opens ? "The way is open" : "";
}

function startHeadline(before: Scene | undefined, scene: Scene): Headline | undefined {
  const { phase, level, boss } = scene;
  if (phase !== "playing" || level.cleared || level.number === (before?.level.number ?? 0)) return undefined;
  if (boss) return [boss.kind.name, level.goal ?? sealingText(scene)];
  const goal = !level.goal && level.ticksLeft !== undefined ? "Survive until the clock runs out" : levelGoal(scene);
  const title = level.name ?? levelNumber(level);
  return title ? [title, goal] : [goal, ""];
}

function sealingText({ arena, map }: Scene): string {
  if (map) return map.doors.length > 0 ? "The doors are sealed" : "";
  return arena === "closing" ? "The walls are closing in" : "The arena is sealed";
}
