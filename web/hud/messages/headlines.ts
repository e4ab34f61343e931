import type { Scene } from "../../../src/client/index.ts";
import { capital, word } from "../../assets/theme.ts";
import { dotted } from "../../text/format.ts";
import { levelGoal, levelNumber } from "../../text/level.ts";

/** Scenes that are further apart have a seek between them. */
const MAX_GAP_TICKS = 45;

export type Headline = [title: string, line: string];

export function headline(before: Scene | undefined, after: Scene): Headline | undefined {
  return (before && ending(before, after)) ?? opening(before, after);
}

function ending(before: Scene, after: Scene): Headline | undefined {
  if (before.phase === "playing" && after.phase === "defeat") return [`${capital(word("party"))} down`, ""];
  if (before.level.cleared) return undefined;
  const falls = before.boss && `${before.boss.kind.name} falls`;
  if (after.level.cleared) return falls ? [falls, wayOut(before, after)] : [`${capital(word("level"))} cleared`, ""];
  // With no pause to tell of it in, a boss's end shares the next level's banner.
  const isNext = after.level.number === before.level.number + 1 && after.tick - before.tick <= MAX_GAP_TICKS;
  return falls && isNext && !after.boss ? [falls, dotted(levelNumber(after.level), after.level.name)] : undefined;
}

function wayOut(before: Scene, { map }: Scene): string {
  if (!map) return "The walls are down";
  const opens = map.doors.some(({ open, ticksToChange }, index) =>
    open ? before.map?.doors[index]?.open === false : ticksToChange !== undefined,
  );
  return opens ? "The way is open" : "";
}

function opening(before: Scene | undefined, scene: Scene): Headline | undefined {
  const { phase, level, boss } = scene;
  if (phase !== "playing" || level.cleared || level.number === (before?.level.number ?? 0)) return undefined;
  if (boss) return [boss.kind.name, level.goal ?? sealing(scene)];
  const goal = !level.goal && level.ticksLeft !== undefined ? "Survive until the clock runs out" : levelGoal(scene);
  const title = level.name ?? levelNumber(level);
  return title ? [title, goal] : [goal, ""];
}

function sealing({ arena, map }: Scene): string {
  if (map) return map.doors.length > 0 ? "The doors are sealed" : "";
  return arena === "closing" ? "The walls are closing in" : "The arena is sealed";
}
