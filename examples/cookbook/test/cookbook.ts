import { fileURLToPath } from "node:url";
import { loadContent } from "bossroom/content";
import { type StagedFight, type StagedShip, type StageOptions, stageFight } from "bossroom/testing";
import { onTestFinished } from "vitest";

const content = loadContent({ folders: [fileURLToPath(new URL("..", import.meta.url))] });

type Body = StagedFight["boss"];

/** Stages one of the cookbook's bosses, for as long as the calling test runs. */
export function stage(boss: string, options: StageOptions = {}): Promise<StagedFight> {
  return start({ boss, ...options });
}

export async function start(options: StageOptions): Promise<StagedFight> {
  const fight = await stageFight({ content: await content, ...options });
  onTestFinished(() => fight.dispose());
  return fight;
}

/** The hero stands at the centre, aiming at a dummy of radius 40 that is this far east and faces it. */
export async function train(
  ship: string,
  x: number,
  others: StagedShip[] = [],
): Promise<{ fight: StagedFight; hero: Body; dummy: Body }> {
  const fight = await start({ mode: "training", party: [{ ship, x: 0 }, ...others] });
  const dummy = fight.until(() => fight.bodies("training_dummy")[0]);
  fight.place(dummy, { x, y: 0 });
  fight.hold(1, { aimAt: dummy });
  // A ship cannot be hurt for a moment after it arrives.
  fight.advance(3);
  return { fight, hero: fight.ship(), dummy };
}

/** The damage of each hit that a body has taken, in order. */
export function hitsOn(fight: StagedFight, target: Body, cause?: string): number[] {
  return fight.events("damaged", { target, cause }).map(({ amount = 0 }) => Math.round(amount * 100) / 100);
}

/** Four bots of one class play a built-in boss to the end. */
export async function playedByBots(ship: string, boss: string): Promise<StagedFight> {
  const fight = await stage(boss, { party: Array.from({ length: 4 }, () => ({ ship, bot: "competent" })) });
  fight.until(() => fight.outcome, 240);
  return fight;
}

/** Those of these abilities that never landed. */
export function unused(fight: StagedFight, abilities: string[]): string[] {
  return abilities.filter((id) => fight.events("landed", { id }).length === 0);
}
