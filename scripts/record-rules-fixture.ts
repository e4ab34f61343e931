// Records the replay that pins this rules version. Until that version is released, it may be recorded again.
import { rename, rm } from "node:fs/promises";
import { StateEncoder } from "../src/colyseus/state-encoder.ts";
import { compileContent } from "../src/content/compile.ts";
import { readSources } from "../src/content/load.ts";
import { fileSink } from "../src/replay/sink.ts";
import { ReplayWriter } from "../src/replay/writer.ts";
import { type BotSeat, startBotRun } from "../src/run/bot-run.ts";
import { loadPhysics } from "../src/sim/index.ts";
import { RULES_VERSION } from "../src/sim/rules-version.ts";

await loadPhysics();
const { packs } = await readSources({});
const builtIn = compileContent({ packs });
const archetypes = [...builtIn.enemies.keys()].filter((id) => !id.includes("."));

/** Every archetype as a legendary elite, then every boss, weakened so that the file stays small. */
const levels = [
  {
    kind: "hard",
    duration: 20,
    damage: 0.3,
    terrain: { rocks: 400, floaters: 60 },
    waves: archetypes.map((id, after) => ({ after, enemy: `${id}_legendary`, elite: true, at: { ring: 0.4 } })),
  },
  ...[...builtIn.bosses.keys()].map((boss) => ({ kind: "boss", boss, health: 0.2, damage: 0.8 })),
];
const content = compileContent({
  packs: [...packs, [{ file: "", data: { runs: { tour: { levels } }, rules: { victoryPause: 0.5 } } }]],
});

const file = `test/fixtures/rules-${RULES_VERSION}.replay`;
// A recording that fails leaves the old one as it was.
const draft = `${file}.part`;
await rm(draft, { force: true });
const writer = new ReplayWriter(fileSink(draft), (error) => {
  throw error;
});
const header = { id: `rules-${RULES_VERSION}`, roomId: "fixture", startedAt: new Date().toISOString(), metadata: null };
const seats = Array.from(content.ships, (_, index): BotSeat => ({ skill: index === 0 ? "novice" : "competent" }));
const run = startBotRun({ content, seed: "fixture", mode: "tour" }, seats, { header, replay: writer });
const encoder = new StateEncoder(run.state);
while (!run.simulation.outcome) {
  if (run.advance()) encoder.discardChanges();
  await writer.drained();
}
const { outcome, durationSeconds, bossesKilled } = run.decide(run.simulation.outcome);
run.dispose();
await writer.drained();
await rename(draft, file);
console.log(`Recorded ${file}: ${outcome} after ${durationSeconds} s, with ${bossesKilled.length} bosses killed.`);
