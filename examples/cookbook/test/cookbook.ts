import { fileURLToPath } from "node:url";
import { loadContent } from "bossroom/content";
import { type StagedFight, type StageOptions, stageFight } from "bossroom/testing";
import { onTestFinished } from "vitest";

const content = loadContent({ folders: [fileURLToPath(new URL("..", import.meta.url))] });

/** Stages one of the cookbook's bosses, for as long as the calling test runs. */
export async function stage(boss: string, options: StageOptions = {}): Promise<StagedFight> {
  const fight = await stageFight({ content: await content, boss, ...options });
  onTestFinished(() => fight.dispose());
  return fight;
}
