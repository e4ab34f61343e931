import { type Content, isBossLevel, type Level, lookUp, type Run } from "./definitions/content.ts";
import type { Boss } from "./definitions/encounter.ts";
import { pick } from "./random.ts";
import { bossesKilled, type World } from "./world.ts";

/** The smallest party for which every boss level of the run has a boss. */
export function minPlayersFor(content: Content, run: Run, chosenBoss: string | undefined): number {
  const needs = run.levels.filter(isBossLevel).map((level) => {
    return Math.min(...candidates(content, run, level, chosenBoss).map((boss) => boss.minPlayers));
  });
  return Math.max(1, ...needs);
}

/** Prefers a boss that the party is large enough for, then one that it has not met or will not meet at the end. */
export function chooseBoss(world: World, level: Level): Boss {
  const { content, run, options } = world;
  const all = candidates(content, run, level, options.boss);
  const fitting = narrow(all, (boss) => boss.minPlayers <= world.partySize);
  const fresh = narrow(fitting, ({ id }) => !bossesKilled(world).includes(id) && id !== options.boss);
  return pick(world.random.levels, fresh);
}

function candidates(content: Content, run: Run, level: Level, chosenBoss: string | undefined): Boss[] {
  const isChosen = chosenBoss !== undefined && level === run.levels.findLast(isBossLevel);
  const ids = isChosen ? [chosenBoss] : level.bosses;
  return ids.length > 0 ? ids.map((id) => lookUp(content.bosses, id, "boss")) : [...content.bosses.values()];
}

function narrow(bosses: Boss[], isPreferred: (boss: Boss) => boolean): Boss[] {
  return bosses.some(isPreferred) ? bosses.filter(isPreferred) : bosses;
}
