import { RARITIES, type Rarity } from "../definitions/bodies.ts";
import { type Rng, sample } from "../random.ts";

/** The affixes that elites roll from, unless content names another pool. Boss affixes are never among them. */
export const WORLD_ELITE_AFFIX_POOL: readonly string[] = Object.freeze([
  "burning_aura",
  "volatile",
  "regenerating",
  "reflective_burst",
  "phasing",
  "summoner",
  "hardened",
  "gravity_well",
]);

const RARE_AFFIX_CHANCE = 0.7;
/** What an archetype's own affix weighs in a draw, against 1 for each of the others. */
const BIAS_WEIGHT = 3;

const FAVOURED_AFFIX: ReadonlyMap<string, string> = new Map([
  ["charger", "hardened"],
  ["brute", "hardened"],
  ["racer", "phasing"],
  ["mortar", "volatile"],
  ["bombardier", "volatile"],
  ["sniper", "reflective_burst"],
  ["lurker", "reflective_burst"],
  ["gunner", "burning_aura"],
  ["wisp", "summoner"],
  ["field", "regenerating"],
  ["orb", "gravity_well"],
]);

/** One affix that `rollEliteAffixes` drew from the pool. */
export interface RolledAffix {
  id: string;
}

/**
 * Rolls a pack leader's affixes, never the same one twice: none below rare, one for 70% of rares, one or two for an
 * epic, two or three for a legendary. The draw is uniform unless the pool holds the archetype's favourite.
 */
export function rollEliteAffixes(
  rarity: Rarity,
  rng: Rng,
  pool: readonly string[] = WORLD_ELITE_AFFIX_POOL,
  archetype?: string,
): RolledAffix[] {
  if (typeof rng !== "function") throw new TypeError("rollEliteAffixes needs an rng: a function returning [0, 1).");
  const choices = [...new Set(pool)];
  const count = Math.min(rollCount(rarity, rng), choices.length);
  const favoured = FAVOURED_AFFIX.get(archetype ?? "");
  const isBiased = favoured !== undefined && choices.includes(favoured);
  const ids = isBiased ? sampleWeighted(rng, choices, count, favoured) : sample(rng, choices, count);
  return ids.map((id) => ({ id }));
}

function rollCount(rarity: Rarity, rng: Rng): number {
  switch (rarity) {
    case "common":
    case "uncommon":
      return 0;
    case "rare":
      return rng() < RARE_AFFIX_CHANCE ? 1 : 0;
    case "epic":
      return rng() < 0.5 ? 1 : 2;
    case "legendary":
      return rng() < 0.5 ? 2 : 3;
    default:
      throw new RangeError(`Unknown rarity ${JSON.stringify(rarity)}. Known: ${RARITIES.join(", ")}.`);
  }
}

function sampleWeighted(rng: Rng, pool: readonly string[], count: number, favoured: string): string[] {
  const weightOf = (id: string): number => (id === favoured ? BIAS_WEIGHT : 1);
  const remaining = [...pool];
  const picked: string[] = [];
  while (picked.length < count) {
    let mark = rng() * remaining.reduce((total, id) => total + weightOf(id), 0);
    let index = 0;
    for (; index < remaining.length - 1; index++) {
      mark -= weightOf(remaining[index] as string);
      if (mark < 0) break;
    }
    picked.push(remaining[index] as string);
    remaining[index] = remaining.at(-1) as string;
    remaining.pop();
  }
  return picked;
}
