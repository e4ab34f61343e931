import { type Content, isBossLevel, type Level, lookUp, type Need, type Run } from "./definitions/content.ts";
import type { Boss } from "./definitions/encounter.ts";
import { pick } from "./random.ts";
import { bossesKilled, type World } from "./world.ts";

/** The smallest party for which every boss level of the run, from `startLevel` on, has a boss. */
export function minPlayersFor(
  content: Content,
  run: Run,
  chosenBoss: string | undefined,
  protocol?: number,
  startLevel = 1,
): number {
  const needs = bossLevelsFrom(run, startLevel).map((level) => {
    return Math.min(...candidates(content, run, level, chosenBoss, protocol).map((boss) => boss.minPlayers));
  });
  return Math.max(1, ...needs);
}

/** Prefers a boss that the party is large enough for, then one that it has not met or will not meet at the end. */
export function chooseBoss(world: World, level: Level): Boss {
  const { content, run, options } = world;
  const all = candidates(content, run, level, options.boss, options.protocol);
  const fitting = narrow(all, (boss) => boss.minPlayers <= world.partySize);
  const fresh = narrow(fitting, ({ id }) => !bossesKilled(world).includes(id) && id !== options.boss);
  return pick(world.random.levels, fresh);
}

/** Why protocol 1 cannot play a fight, whichever bosses are drawn. Empty if it can. */
export function needsOfFight(content: Content, mode: string, chosenBoss?: string, startLevel = 1): Need[] {
  const { needs } = content;
  const run = lookUp(content.runs, mode, "mode");
  const bosses = bossLevelsFrom(run, startLevel).flatMap((level) => candidates(content, run, level, chosenBoss, 1));
  return [...new Set([...(needs.runs.get(mode) ?? []), ...bosses.flatMap(({ id }) => needs.bosses.get(id) ?? [])])];
}

/** The ids of the bosses that a run has drawn, and of those that it still may. */
export function bossesInReach({ content, run, options, progress, outcome, bosses }: World): string[] {
  const ahead = outcome ? [] : run.levels.slice(progress?.number ?? 0).filter(isBossLevel);
  const drawable = ahead.flatMap((level) => candidates(content, run, level, options.boss, options.protocol));
  return [...bosses.map(({ boss }) => boss), ...drawable.map(({ id }) => id)];
}

/** The ids of the bosses that a level draws from. */
export function bossesOfLevel({ bosses }: Content, run: Run, level: Level, chosenBoss?: string): readonly string[] {
  if (chosenBoss !== undefined && !level.fixed && level === run.levels.findLast(isBossLevel)) return [chosenBoss];
  return level.bosses.length > 0 ? level.bosses : [...bosses.keys()];
}

function bossLevelsFrom({ levels }: Run, first: number): Level[] {
  return levels.slice(first - 1).filter(isBossLevel);
}

function candidates(content: Content, run: Run, level: Level, chosenBoss?: string, protocol?: number): Boss[] {
  const all = bossesOfLevel(content, run, level, chosenBoss).map((id) => lookUp(content.bosses, id, "boss"));
  return protocol === 1 ? narrow(all, ({ id }) => !content.needs.bosses.has(id)) : all;
}

function narrow(bosses: Boss[], isPreferred: (boss: Boss) => boolean): Boss[] {
  return bosses.some(isPreferred) ? bosses.filter(isPreferred) : bosses;
}
