import path from "node:path";
import { FRAMING_BYTES } from "../../src/check/play/stats.ts";
import { StateEncoder } from "../../src/colyseus/state-encoder.ts";
import { loadContent } from "../../src/content/load.ts";
import { PACKAGE_FOLDER } from "../../src/content/package-folder.ts";
import { TICKS_PER_SECOND, toTicks } from "../../src/motion/index.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { BUSY_CLASSES } from "../../src/schema/busy-classes.ts";
import { BossRoomState, TICKS_PER_PATCH } from "../../src/schema/index.ts";
import { type Command, loadPhysics, Simulation, type SimulationOptions } from "../../src/sim/index.ts";
import { max, mean } from "../../src/statistics.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { ProductFight, referenceContent } from "./product.ts";
import { REFERENCE, SEATS } from "./workload.ts";

const LONGEST_RUN_TICKS = toTicks(20 * 60);
const REFERENCE_TICKS = 900;

export interface LevelCost {
  name: string;
  /** One for each round. */
  microsecondsPerTick: number[];
  bytesPerSecond: number;
}

export interface RunCost {
  levels: LevelCost[];
  /** Each tick counts with its quickest round, since a pause of the machine does not hit the same one twice. */
  slowestTick: { ms: number; level: string; isLevelStart: boolean };
}

interface Playback {
  options: SimulationOptions;
  commands: (readonly Command[])[];
  /** Of each tick. */
  levelNumbers: number[];
}

interface Timing {
  ms: number[];
  bytes: number[];
}

/** Four bots play each game through once. Its commands are then timed in turn with the reference fight, without the bots. */
export async function measureRealRuns(rounds: number): Promise<{ runs: Record<string, RunCost>; reference: number[] }> {
  await loadPhysics();
  const dungeon = await loadContent({ folders: [path.join(PACKAGE_FOLDER, "templates", "dungeon")] });
  const lanes = [
    { name: "Normal run", playback: play({ content: await loadContent(), mode: "normal", seed: "bench" }) },
    { name: "Dungeon", playback: play({ content: dungeon, mode: "delve", seed: "bench" }) },
  ].map((lane) => ({ ...lane, timings: [] as Timing[] }));
  const fight = new ProductFight(referenceContent(), REFERENCE, "bench");
  const timeReference = (): number => {
    const startMs = performance.now();
    for (let tick = 0; tick < REFERENCE_TICKS; tick++) fight.tick();
    return (1000 * (performance.now() - startMs)) / REFERENCE_TICKS;
  };
  timeReference();
  const reference: number[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const { playback, timings } of lanes) timings.push(time(playback));
    reference.push(timeReference());
  }
  fight.dispose();
  const runs = lanes.map(({ name, playback, timings }) => [name, costOf(playback, timings)]);
  return { runs: Object.fromEntries(runs), reference };
}

/** The bots take no damage, so that they see every level. */
function play(chosen: SimulationOptions): Playback {
  const options = { ...chosen, invulnerable: true };
  const run = startBotRun(
    options,
    SEATS.map(() => ({ skill: "expert" })),
  );
  const playback: Playback = { options, commands: [], levelNumbers: [] };
  while (!run.simulation.outcome) {
    if (run.simulation.tick > LONGEST_RUN_TICKS) throw new Error(`The bots have not finished ${options.mode}.`);
    playback.commands.push(run.step());
    playback.levelNumbers.push(run.simulation.world.progress?.number ?? 1);
    if (run.simulation.tick % TICKS_PER_PATCH !== 0) continue;
    run.sync();
    run.updateBots();
  }
  run.dispose();
  return playback;
}

function time({ options, commands }: Playback): Timing {
  const simulation = new Simulation(options);
  const state = new BossRoomState();
  const encoder = new StateEncoder(state, BUSY_CLASSES);
  const sync = new StateSync(simulation.world, state);
  // What a room has before its run starts.
  encoder.discardChanges();
  const timing: Timing = { ms: [], bytes: [] };
  for (const given of commands) {
    const startMs = performance.now();
    simulation.step(given);
    const isPatchDue = simulation.tick % TICKS_PER_PATCH === 0;
    if (isPatchDue) sync.copy();
    timing.bytes.push(isPatchDue ? encoder.encodeChanges().length + FRAMING_BYTES : 0);
    if (isPatchDue) encoder.discardChanges();
    timing.ms.push(performance.now() - startMs);
  }
  if (simulation.outcome !== "victory") throw new Error(`The commands of ${options.mode} have played out differently.`);
  simulation.dispose();
  return timing;
}

function costOf({ options, levelNumbers }: Playback, timings: readonly Timing[]): RunCost {
  const levels = (options.content.runs.get(options.mode)?.levels ?? []).map(({ kind }, index): LevelCost => {
    const [from, to] = [levelNumbers.indexOf(index + 1), levelNumbers.lastIndexOf(index + 1) + 1];
    const meanOf = (values: readonly number[] = []): number => mean(values.slice(from, to));
    return {
      name: `level ${index + 1} (${kind})`,
      microsecondsPerTick: timings.map(({ ms }) => 1000 * meanOf(ms)),
      bytesPerSecond: TICKS_PER_SECOND * meanOf(timings[0]?.bytes),
    };
  });
  const quickest = levelNumbers.map((_, tick) => Math.min(...timings.map(({ ms }) => ms[tick] as number)));
  const ms = max(quickest);
  const tick = quickest.indexOf(ms);
  const number = levelNumbers[tick] as number;
  const isLevelStart = tick - levelNumbers.indexOf(number) < TICKS_PER_PATCH;
  return { levels, slowestTick: { ms, level: `level ${number}`, isLevelStart } };
}
