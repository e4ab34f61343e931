import { startBotRun } from "../../src/run/bot-run.ts";
import { type Content, loadPhysics } from "../../src/sim/index.ts";
import { bossesKilled } from "../../src/sim/world.ts";

await loadPhysics();

/** Lets bots play the default mode to its end, and tells what the fight showed. */
export function playWithBots(content: Content, players: number) {
  const party = Array.from({ length: players }, () => ({ skill: "expert" as const }));
  const run = startBotRun({ content, seed: "bots", mode: "boss" }, party);
  const { world } = run.simulation;
  const [phases, causes] = [new Set<string>(), new Set<string>()];
  try {
    while (!world.outcome && world.tick < 30 * 300) {
      run.advance();
      if (world.encounter?.current) phases.add(world.encounter.current.phase.id);
      for (const { source } of [...world.zones, ...world.volleys]) causes.add(source.cause);
    }
    return { outcome: world.outcome, killed: bossesKilled(world), phases: [...phases], causes: [...causes] };
  } finally {
    run.dispose();
  }
}
