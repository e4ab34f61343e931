import { randomBytes } from "node:crypto";
import { isBossLevel } from "../../sim/definitions/content.ts";
import type { LevelBosses, TunedOptions } from "../../sim/run.ts";
import type { World } from "../../sim/world.ts";
import { tuningFor } from "../party/dev.ts";
import type { Party } from "../party/party.ts";

/** What a party's next run is played with. In dev mode a restart meets the bosses that were `met` with `lastSeed` again. */
export function runOptionsFor(party: Party, met: LevelBosses, lastSeed: string): TunedOptions {
  const { config, content, fight, dev } = party;
  const seed = dev.seed ?? config.seed ?? randomBytes(8).toString("hex");
  const protocol = party.oldestClient === 1 && content.needs.bosses.size > 0 ? 1 : undefined;
  // A seed from a bug report has to draw its own bosses.
  const isOtherSeed = dev.seed !== undefined && dev.seed !== lastSeed;
  const kept = Object.entries(isOtherSeed ? {} : met).filter(([, id]) => !protocol || !content.needs.bosses.has(id));
  const tuning = tuningFor({ content, ...fight }, dev, Object.fromEntries(kept));
  const startLevel = tuning.startLevel ?? config.level;
  return { content, seed, ...fight, difficulty: config.difficulty, protocol, ...tuning, startLevel };
}

/** By this run, and by those that it was a restart of. */
export function bossesMetIn({ options, run, bosses }: World): LevelBosses {
  const { startLevel = 1, levelBosses }: TunedOptions = options;
  const levels = run.levels.flatMap((level, index) => (isBossLevel(level) && index + 1 >= startLevel ? index + 1 : []));
  return { ...levelBosses, ...Object.fromEntries(bosses.map(({ boss }, index) => [levels[index], boss])) };
}
