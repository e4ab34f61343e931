import { quote, suggest } from "../../content/suggest.ts";
import type { DevSettings } from "../../schema/index.ts";
import { bossesOfLevel } from "../../sim/boss-choice.ts";
import { type Content, isBossLevel, lookUp } from "../../sim/definitions/content.ts";
import type { LevelBosses, TunedOptions } from "../../sim/run.ts";
import { Refused, requireKnown } from "../refusal.ts";

// What dev mode's settings mean for a fight.

/** What a party plays, and with which content. */
export interface DevFight {
  content: Content;
  mode: string;
  boss: string | undefined;
}

/** A boss level, and the ids of the bosses that it draws from. */
interface Draw {
  level: number;
  bosses: readonly string[];
}

/** Refuses what the run could not do. What it returns names the boss whose phase was asked for, and where to start. */
export function settleDev(fight: DevFight, asked: DevSettings, met: LevelBosses): DevSettings {
  const { content, mode } = fight;
  const { length } = lookUp(content.runs, mode, "mode").levels;
  requireKnown(content.bosses, asked.boss, "boss", "badOptions");
  if ((asked.level ?? 1) > length) refuse(`The mode ${quote(mode)} ends with level ${length}.`);
  const draws = drawsFrom(fight, asked.level);
  if (draws.length === 0 && (asked.boss ?? asked.phase) !== undefined) refuse("There is no boss from that level on.");
  const boss = asked.boss ?? (asked.phase && ownerOf(asked.phase, draws, content, met));
  if (boss === undefined) return asked;
  const phases = phasesOf(content, boss);
  if (asked.phase !== undefined && !phases.includes(asked.phase))
    refuse(`The boss ${quote(boss)} has no phase ${quote(asked.phase)}. ${suggest(asked.phase, phases)}`);
  return { ...asked, boss, level: asked.level ?? (asked.boss ? levelOf(boss, draws) : 1) };
}

/** The settings, less what a save has taken out of the pack since they were made. */
export function devInForce(fight: DevFight, dev: DevSettings): DevSettings {
  const { content, mode } = fight;
  const level = (dev.level ?? 1) <= lookUp(content.runs, mode, "mode").levels.length ? dev.level : undefined;
  const boss = content.bosses.has(dev.boss ?? "") && drawsFrom(fight, level).length > 0 ? dev.boss : undefined;
  const phase = boss && phasesOf(content, boss).find((id) => id === dev.phase);
  return { ...dev, level, boss, phase };
}

/** A boss that was `met` is met again, as long as its level can still draw it. */
export function tuningFor(fight: DevFight, dev: DevSettings, met: LevelBosses): Partial<TunedOptions> {
  const { level, boss, phase, invulnerable } = devInForce(fight, dev);
  const kept = drawsFrom(fight).filter((draw) => draw.bosses.includes(met[draw.level] ?? ""));
  const fixed = kept.map((draw) => [draw.level, met[draw.level]]);
  if (boss) fixed.push([levelOf(boss, drawsFrom(fight, level)), boss]);
  const levelBosses = fixed.length > 0 ? Object.fromEntries(fixed) : undefined;
  return { startLevel: level, levelBosses, startPhase: phase, invulnerable };
}

function drawsFrom({ content, mode, boss }: DevFight, firstLevel = 1): Draw[] {
  const run = lookUp(content.runs, mode, "mode");
  return run.levels.flatMap((level, index) =>
    isBossLevel(level) && index + 1 >= firstLevel
      ? { level: index + 1, bosses: bossesOfLevel(content, run, level, boss) }
      : [],
  );
}

/** The first level that can draw it or else the last, where a party can choose any boss. */
function levelOf(boss: string, draws: readonly Draw[]): number | undefined {
  return (draws.find(({ bosses }) => bosses.includes(boss)) ?? draws.at(-1))?.level;
}

/** The first boss on the way that has this phase. If none has, the first boss, to be named in the refusal. */
function ownerOf(phase: string, draws: readonly Draw[], content: Content, met: LevelBosses): string | undefined {
  const ahead = draws.flatMap(({ level, bosses }) => bosses.find((id) => id === met[level]) ?? bosses);
  return ahead.find((id) => phasesOf(content, id).includes(phase)) ?? ahead[0];
}

function phasesOf(content: Content, boss: string): string[] {
  return lookUp(content.bosses, boss, "boss").phases.map(({ id }) => id);
}

function refuse(message: string): never {
  throw new Refused("badOptions", message);
}
