// Prints one party's results against each boss, for the table in docs/game.md:
//   npx tsx test/game/measure.ts competent lancer bulwark mender lancer

import { loadContent } from "../../src/content/index.ts";
import { type BotSeat, startBotRun } from "../../src/run/bot-run.ts";
import { loadPhysics, SECONDS_PER_TICK } from "../../src/sim/index.ts";

const SEEDS = Array.from({ length: 10 }, (_, index) => `seed-${index + 1}`);

const [skill, ...ships] = process.argv.slice(2);
if (ships.length === 0) throw new Error("Give a skill (novice, competent, expert or idle), then a ship for each seat.");
const party = ships.map((ship) => ({ ship, skill }) as BotSeat);
const [content] = await Promise.all([loadContent(), loadPhysics()]);

for (const boss of content.bosses.keys()) {
  const winSeconds: number[] = [];
  for (const seed of SEEDS) {
    const run = startBotRun({ content, seed, mode: "boss", boss }, party);
    while (!run.simulation.outcome) run.advance();
    if (run.simulation.outcome === "victory") winSeconds.push(Math.round(run.simulation.tick * SECONDS_PER_TICK));
    run.dispose();
  }
  console.log(`${boss}: ${winSeconds.length} of ${SEEDS.length} won, in`, ...winSeconds.sort((a, b) => a - b));
}
