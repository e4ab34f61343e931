import { z } from "zod";
import { MIN_WARNING_TICKS, TICKS_PER_SECOND, toTicks } from "../../motion/index.ts";
import type { Rarity, RarityFactors } from "../../sim/definitions/bodies.ts";
import {
  isBossLevel,
  LEVEL_KINDS,
  type Level,
  type Rules,
  type Run,
  type UpgradePlan,
} from "../../sim/definitions/content.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { assetsSchema } from "./assets.ts";
import type { Written } from "./basic-params.ts";
import { described, optionalGroup, basicParams as p } from "./basic-params.ts";
import { inOwnMap, mapSchema, startSchema } from "./maps.ts";
import { waveSchema } from "./phases.ts";
import { scriptedFields } from "./shared-keys.ts";
import type { Vocabulary } from "./vocabulary.ts";

const DEFAULT_LEVEL_TICKS = toTicks(60);
const MAX_CHOICES = 6;
/** Released clients count on the least, and no client draws further ahead than the most. */
const WARNING_SECONDS = { min: MIN_WARNING_TICKS / TICKS_PER_SECOND, max: 1 };

export function runSchema(v: Vocabulary): Param<Written<Run>> {
  return z.strictObject({
    ...described,
    assets: assetsSchema(v.linker, "fight"),
    levels: z
      .array(inOwnMap(v.linker, levelSchema(v)))
      .min(1)
      .max(100),
    upgrades: upgradesSchema(v).optional().describe("Offered to each player after every level but the last."),
    ...scriptedFields(v, "run"),
  });
}

function upgradesSchema(v: Vocabulary): Param<UpgradePlan> {
  return z
    .strictObject({
      from: p.list(v.status()).prefault([]).describe("Statuses that last the run. A ship's own `upgrades` are added."),
      choices: p.count(3, { max: MAX_CHOICES }).describe("How many each player is offered."),
      within: p.interval(20).describe("Whoever has not chosen by then gets the first."),
    })
    .transform(({ within, ...plan }) => ({ ...plan, choiceTicks: within }));
}

function levelSchema(v: Vocabulary): Param<Level> {
  const factor = (what: string): Param<number> =>
    p.number(1, { min: 0.01, max: 100 }).describe(`A factor on every enemy's ${what}.`);
  return z
    .strictObject({
      kind: p.choice(LEVEL_KINDS),
      name: p.text().optional().describe("What players see it called."),
      goal: p.text().optional().describe("What players are told to do. By default it follows from the kind."),
      assets: assetsSchema(v.linker, "level"),
      duration: v
        .wordOr(["none"], p.interval())
        .optional()
        .describe("Of a `normal` or `hard` level. By default 60. With `none`, only a `win` effect ends it."),
      victoryPause: p.duration().optional().describe("From its win to the next level. By default, the rules'."),
      map: mapSchema(v.linker).optional(),
      start: startSchema(v.linker),
      boss: v.linker
        .oneOrMore(v.linker.reference("boss"))
        .optional()
        .describe("A boss, or a list to draw from. By default, any."),
      fixed: p.flag().optional().describe("The boss that a party chooses does not take the place of this level's."),
      health: factor("health"),
      damage: factor("damage"),
      terrain: z
        .strictObject({ rocks: p.count(0, { min: 0, max: 600 }), floaters: p.count(0, { min: 0, max: 100 }) })
        .optional()
        .describe("Scattered over the whole world. Without it, the level keeps the terrain of the one before."),
      waves: p.list(v.linker.onDemand(() => waveSchema(v))).prefault([]),
      upgrades: v
        .wordOr(["none"], upgradesSchema(v))
        .optional()
        .describe("Offered after this level, in place of the run's."),
      ...scriptedFields(v, "level"),
    })
    .transform(({ duration, victoryPause, boss, map, start, ...level }, context) => {
      const refuse = (misplaced: unknown, field: string, message: string): void => {
        if (misplaced !== undefined) context.issues.push({ code: "custom", input: misplaced, path: [field], message });
      };
      if (isBossLevel(level)) refuse(duration, "duration", `A ${level.kind} level has no duration.`);
      else refuse(boss ?? level.fixed, boss ? "boss" : "fixed", `A ${level.kind} level has no boss.`);
      if (map) refuse(level.terrain, "terrain", "A level with a map has no scattered terrain. Draw it in the map.");
      else refuse(start, "start", "This names a place in the level's map. Give the level a `map`.");
      return {
        ...level,
        durationTicks: duration === "none" ? Number.POSITIVE_INFINITY : (duration ?? DEFAULT_LEVEL_TICKS),
        victoryTicks: victoryPause === undefined ? undefined : Math.max(1, victoryPause),
        bosses: boss ?? [],
        map: map && { map, start },
      };
    });
}

export type WrittenRules = Omit<Rules, "eliteAffixes"> & { eliteAffixes: string[] | undefined };

export function rulesSchema(v: Vocabulary): Param<WrittenRules> {
  const rarity = (health: number, damage: number, speed: number, radius: number): Param<RarityFactors> => {
    const factor = (fallback: number, max: number): Param<number> => p.number(fallback, { min: 0.25, max });
    const factors = {
      health: factor(health, 100),
      damage: factor(damage, 100),
      speed: factor(speed, 3),
      radius: factor(radius, 3),
    };
    return optionalGroup(factors);
  };
  const rarities: Record<Rarity, Param<RarityFactors>> = {
    common: rarity(1, 1, 1, 1),
    uncommon: rarity(1.8, 1.2, 1.05, 1.15),
    rare: rarity(3, 1.4, 1.1, 1.3),
    epic: rarity(4.5, 1.6, 1.15, 1.4),
    legendary: rarity(7, 1.9, 1.2, 1.5),
  };
  return z
    .strictObject({
      revive: optionalGroup({
        radius: p.distance(140),
        duration: p.interval(2.5),
        hull: p.number(0.5, { min: 0.01, max: 1 }),
      }),
      victoryPause: p.interval(5).describe("How long ships fly freely after a level is won."),
      minWarning: p
        .number(WARNING_SECONDS.min, WARNING_SECONDS)
        .transform(toTicks)
        .describe("The least time, in seconds, from when a hostile attack is made until it starts."),
      eliteAffixes: p.list(v.linker.reference("affix")).optional().describe("The pool that elites roll from."),
      rarities: optionalGroup(rarities).describe("Factors on an enemy's own figures."),
    })
    .transform(({ revive, victoryPause, minWarning, eliteAffixes, rarities }) => ({
      reviveRadius: revive.radius,
      reviveTicks: revive.duration,
      reviveHull: revive.hull,
      victoryTicks: victoryPause,
      minWarningTicks: minWarning,
      eliteAffixes,
      rarities,
    }));
}
