import { Encoder } from "@colyseus/schema";
import { FRAMING_BYTES } from "../../src/check/play/stats.ts";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { TICKS_PER_PATCH } from "../../src/schema/index.ts";
import { loadPhysics } from "../../src/sim/index.ts";
import { mean } from "../../src/statistics.ts";
import { BaselineFight } from "./baseline.ts";
import { dungeonContent } from "./dungeon.ts";
import { FloorFight } from "./floor.ts";
import { ProductFight, referenceContent } from "./product.ts";
import type { Contender, Size } from "./workload.ts";

/** Long enough for the crowd to reach the ships, and for the JIT to settle. */
const WARM_UP_TICKS = 600;

export interface Measurement {
  /** One for each round. */
  microsecondsPerTick: number[];
  bytesPerSecond: number;
  held: ReturnType<Contender["counts"]>;
}

export type Contest = Record<"product" | "baseline" | "floor", Measurement>;

/** Runs the three in turn, round after round, in one process. */
export async function measureTicks(size: Size, rounds: number, ticksPerRound: number): Promise<Contest> {
  await prepare();
  const contenders = [
    new ProductFight(referenceContent(), size, "bench"),
    new BaselineFight(size, "bench"),
    new FloorFight(size, "bench"),
  ];
  const [product, baseline, floor] = takeTurns(contenders, rounds, ticksPerRound) as [
    Measurement,
    Measurement,
    Measurement,
  ];
  return { product, baseline, floor };
}

/** The product and another way to run the same fight, in turn. */
export async function measureAgainst(
  rival: Contender,
  size: Size,
  rounds: number,
  ticksPerRound: number,
): Promise<Record<"product" | "rival", Measurement>> {
  await prepare();
  const measured = takeTurns([new ProductFight(referenceContent(), size, "bench"), rival], rounds, ticksPerRound);
  return { product: measured[0] as Measurement, rival: measured[1] as Measurement };
}

export interface TriggerContest extends Record<"plain" | "scripted", Measurement> {
  /** For each enemy and each whole second that it has lived, as the triggers have counted them. */
  firingsPerSecond: number[];
}

/** The product with and without triggers on every enemy, in turn. */
export async function measureTriggers(size: Size, rounds: number, ticksPerRound: number): Promise<TriggerContest> {
  await prepare();
  const fights = [false, true].map((isScripted) => new ProductFight(referenceContent(isScripted), size, "bench"));
  const firingsPerSecond: number[] = [];
  const [plain, scripted] = takeTurns(fights, rounds, ticksPerRound, () => {
    if (new Set(fights.map(({ simulation }) => simulation.hash())).size > 1)
      throw new Error("The triggers have changed how the fight goes.");
    const { enemies, tick } = (fights[1] as ProductFight).simulation.world;
    for (const { variables, spawnTick } of enemies) {
      const seconds = Math.floor((tick - spawnTick) / TICKS_PER_SECOND);
      if (seconds > 0) firingsPerSecond.push(Number(variables?.get("firings") ?? 0) / seconds);
    }
  }) as [Measurement, Measurement];
  return { plain, scripted, firingsPerSecond };
}

const DUNGEON_SEGMENTS = 500;

/** The product in its open arena, in a dungeon, and in one with ten times the walls, in turn. */
export async function measureDungeons(
  size: Size,
  rounds: number,
  ticksPerRound: number,
): Promise<Record<"open" | "dungeon" | "dense", Measurement & { segments: number }>> {
  await prepare();
  const contents = [
    referenceContent(),
    await dungeonContent(DUNGEON_SEGMENTS),
    await dungeonContent(10 * DUNGEON_SEGMENTS),
  ];
  const fights = contents.map((content) => new ProductFight(content, size, "bench"));
  const segments = fights.map(({ simulation }) => simulation.world.map?.layout.walls.grid.segments.length ?? 0);
  const measured = takeTurns(fights, rounds, ticksPerRound);
  const at = (index: number): Measurement & { segments: number } => ({
    ...(measured[index] as Measurement),
    segments: segments[index] ?? 0,
  });
  return { open: at(0), dungeon: at(1), dense: at(2) };
}

async function prepare(): Promise<void> {
  await loadPhysics();
  Encoder.BUFFER_SIZE = 1024 * 1024;
}

function takeTurns(
  contenders: readonly Contender[],
  rounds: number,
  ticksPerRound: number,
  afterRound?: () => void,
): Measurement[] {
  const lanes = contenders.map((contender) => ({
    contender,
    times: [] as number[],
    bytes: 0,
    counts: [] as ReturnType<Contender["counts"]>[],
  }));
  for (const { contender } of lanes) for (let tick = 0; tick < WARM_UP_TICKS; tick++) contender.tick();
  for (let round = 0; round < rounds; round++) {
    for (const lane of lanes) {
      let elapsedMs = 0;
      for (let tick = 0; tick < ticksPerRound; tick++) {
        const startMs = performance.now();
        lane.bytes += lane.contender.tick();
        elapsedMs += performance.now() - startMs;
        if (tick % 7 === 0) lane.counts.push(lane.contender.counts());
      }
      lane.times.push((1000 * elapsedMs) / ticksPerRound);
    }
    afterRound?.();
  }
  return lanes.map(({ contender, times, bytes, counts }): Measurement => {
    contender.dispose();
    const held = (name: keyof Measurement["held"]): number => mean(counts.map((sample) => sample[name]));
    const perTick = bytes / (rounds * ticksPerRound) + FRAMING_BYTES / TICKS_PER_PATCH;
    return {
      microsecondsPerTick: times,
      bytesPerSecond: bytes === 0 ? 0 : perTick * TICKS_PER_SECOND,
      held: { enemies: held("enemies"), leaders: held("leaders"), bullets: held("bullets") },
    };
  });
}
