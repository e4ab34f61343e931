import { loadContent } from "../../src/content/index.ts";
import type { Content } from "../../src/sim/index.ts";
import { type FightSetup, startFight, type TestFight } from "../support/fight.ts";

export const content: Content = await loadContent();

export const ARCHETYPES = [
  ...["orb", "wisp", "charger", "brute", "racer", "mortar"],
  ...["bombardier", "sniper", "lurker", "gunner", "field"],
];

/** The built-in ships and enemies, in an open field with no terrain and no waves. */
export function startInEmptyField(party: FightSetup["party"] = [{ ship: "bulwark" }]): TestFight {
  const unscripted = { triggers: [], meters: [] };
  const level = {
    kind: "normal",
    durationTicks: 9000,
    bosses: [],
    health: 1,
    damage: 1,
    waves: [],
    ...unscripted,
  } as const;
  const runs = new Map([["empty", { id: "empty", name: "Empty", meta: {}, levels: [level], ...unscripted }]]);
  return startFight({ party, options: { content: { ...content, runs }, mode: "empty" } });
}

/** The damage that a ship has taken from one cause, or from all. */
export function taken(fight: TestFight, cause?: string, seat = 1): number {
  const causes = [...fight.ship(seat).record.damageTaken];
  return causes.reduce((sum, [from, damage]) => sum + (from === (cause ?? from) ? damage : 0), 0);
}
