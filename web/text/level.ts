import { type LevelView, type Scene, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { word } from "../assets/theme.ts";
import { capitalise, formatTime } from "./format.ts";

/** A pause that is this short is over before anything about it could be read. */
const BRIEF_PAUSE_TICKS = 6;

export function isInBriefPause({ phase, level }: Scene): boolean {
  return phase === "playing" && level.cleared && (level.ticksLeft ?? Infinity) <= BRIEF_PAUSE_TICKS;
}

/** Such as `Level 3 of 5`. A run of one level has nothing to count. */
export function levelNumber({ number, count }: LevelView): string {
  return count === 1 ? "" : `${capitalise(word("level"))} ${number}${count ? ` of ${count}` : ""}`;
}

export function levelKind({ kind }: LevelView): string {
  return capitalise({ boss: word("boss"), mini_boss: `mini-${word("boss")}` }[kind] ?? kind);
}

/** The pack's own words, or else what its kind of level asks. */
export function levelGoal(scene: Scene): string {
  const { level, boss } = scene;
  if (isInBriefPause(scene)) return "";
  if (level.cleared) return `Next ${word("level")} in`;
  if (level.goal) return level.goal;
  if (boss) return `Defeat ${boss.kind.name}`;
  return level.ticksLeft === undefined ? "Find the way on" : "Survive";
}

export function levelClock(scene: Scene): string {
  const { ticksLeft } = scene.level;
  return ticksLeft === undefined || isInBriefPause(scene) ? "" : formatTime(Math.ceil(ticksLeft / TICKS_PER_SECOND));
}
