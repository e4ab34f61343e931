import { SECONDS_PER_TICK } from "../src/motion/index.ts";
import { spreadOf } from "../src/statistics.ts";
import { measureEngines } from "./engines.ts";
import { decodeReferenceFight } from "./fight/accuracy.ts";
import { type Contest, type Measurement, measureDungeons, measureTicks, measureTriggers } from "./fight/measure.ts";
import { measureRealRuns } from "./fight/real-runs.ts";
import { REFERENCE, TEN_TIMES } from "./fight/workload.ts";
import { type Figure, one, ratioOf } from "./figure.ts";
import { measureJoins } from "./join/measure.ts";
import { measureMatchmaking } from "./matchmaking/measure.ts";
import { OVERLOAD_PARTS } from "./overload/parts.ts";
import { RECOVERY_PARTS } from "./recovery/parts.ts";
import { measureAgainstRelease1 } from "./release-1/part.ts";
import { measureChurn, measureRoomCosts, measureRoomMemory, ROOMS, type RoomCost } from "./sockets/measure.ts";
import { SERVER_KINDS, type ServerKind } from "./sockets/server-process.ts";

const SOCKET_ROUNDS = 7;
const MEGABYTE = 1_000_000;
/** Four readings of a heap that holds nothing more still differ by this much. */
const FLAT_MEGABYTES = 2;

/** Each part of the benchmark, and the figures that it gives. */
export const PARTS: Readonly<Record<string, () => Promise<Figure[]>>> = {
  async reference() {
    const contest = await measureTicks(REFERENCE, 21, 300);
    const { product, baseline } = contest;
    return [
      ...tickFigures(contest, 3.5),
      { name: "Bytes a client, product", unit: "kB/s", ...one(product.bytesPerSecond / 1000), atMost: 5.5 },
      { name: "Bytes a client, baseline", unit: "kB/s", ...one(baseline.bytesPerSecond / 1000) },
      {
        name: "Bytes, baseline / product",
        unit: "x",
        ...one(baseline.bytesPerSecond / product.bytesPerSecond),
        atLeast: 14.6,
      },
      { name: "Worst decoded position", unit: "units", ...one(decodeReferenceFight(1800).worstError), atMost: 4 },
    ];
  },

  async triggers() {
    const { plain, scripted, firingsPerSecond } = await measureTriggers(REFERENCE, 21, 300);
    const firings = spreadOf(firingsPerSecond);
    return [
      ...timeFigures({ plain, scripted }),
      { name: "Firings an enemy, at the fewest", unit: "/s", ...one(firings.min), atLeast: 2 },
      {
        name: "Scripted / plain",
        unit: "x",
        ...ratioOf(scripted.microsecondsPerTick, plain.microsecondsPerTick),
        atMost: 1.25,
      },
    ];
  },

  async dungeon() {
    const { open, dungeon, dense } = await measureDungeons(REFERENCE, 21, 300);
    const [few, many] = [dungeon, dense].map(({ segments }) => `${segments.toLocaleString("en")} walls`) as [
      string,
      string,
    ];
    const named = { "open arena": open, [few]: dungeon, [many]: dense };
    return [
      ...timeFigures(named),
      {
        name: `${few} / open arena`,
        unit: "x",
        ...ratioOf(dungeon.microsecondsPerTick, open.microsecondsPerTick),
        atMost: 1.5,
      },
      {
        name: `${many} / ${few}`,
        unit: "x",
        ...ratioOf(dense.microsecondsPerTick, dungeon.microsecondsPerTick),
        atMost: 2,
      },
      ...Object.entries(named).map(([name, { bytesPerSecond }]) => ({
        name: `Bytes a client, ${name}`,
        unit: "kB/s",
        ...one(bytesPerSecond / 1000),
      })),
    ];
  },

  async runs() {
    const { runs, reference } = await measureRealRuns(7);
    return [
      { name: "Tick, reference fight", unit: "µs", ...spreadOf(reference) },
      ...Object.entries(runs).flatMap(([run, { levels, slowestTick }]): Figure[] => [
        ...levels.map(({ name, microsecondsPerTick, bytesPerSecond }) => ({
          name: `${run}, ${name}: ${(bytesPerSecond / 1000).toFixed(1)} kB/s`,
          unit: "µs",
          ...spreadOf(microsecondsPerTick),
        })),
        {
          name: `${run}, dearest level / reference fight`,
          unit: "x",
          ...ratioOf(
            reference.map((_, round) => Math.max(...levels.map((level) => level.microsecondsPerTick[round] ?? 0))),
            reference,
          ),
          atMost: 1,
        },
        {
          name: `${run}, slowest tick: ${slowestTick.isLevelStart ? "the start of" : "in"} ${slowestTick.level}`,
          unit: "ms",
          ...one(slowestTick.ms),
          atMost: Math.floor(1000 * SECONDS_PER_TICK),
        },
      ]),
    ];
  },

  "ten-times": async () => tickFigures(await measureTicks(TEN_TIMES, 7, 90), 8),

  async sockets() {
    const costs = await measureRoomCosts(SOCKET_ROUNDS);
    const all = (kind: ServerKind, name: keyof RoomCost): number[] => costs[kind].map((cost) => cost[name]);
    const cpu = (kind: ServerKind): number[] => all(kind, "cpuMsPerRoomSecond");
    const forEachKind = (title: string, unit: string, name: keyof RoomCost): Figure[] =>
      SERVER_KINDS.map((kind) => ({ name: `${title}, ${kind}`, unit, ...spreadOf(all(kind, name)) }));
    return [
      ...forEachKind(`CPU a room of ${ROOMS}`, "ms/s", "cpuMsPerRoomSecond"),
      ...forEachKind("Steps", "/s", "stepsPerSecond"),
      ...forEachKind("Mean input delay", "ms", "meanDelayMs"),
      ...forEachKind("Input delay at p99", "ms", "p99DelayMs"),
      { name: "Timers / product", unit: "x", ...ratioOf(cpu("timers"), cpu("product")), atLeast: 1 },
      {
        name: "Mean input delay, product / timers",
        unit: "x",
        ...ratioOf(all("product", "meanDelayMs"), all("timers", "meanDelayMs")),
        atMost: 1,
      },
      { name: "Baseline / product", unit: "x", ...ratioOf(cpu("baseline"), cpu("product")), atLeast: 3.3 },
      { name: "Baseline / recording", unit: "x", ...ratioOf(cpu("baseline"), cpu("recording")) },
      { name: "Recording / product", unit: "x", ...ratioOf(cpu("recording"), cpu("product")), atMost: 1.1 },
    ];
  },

  "release-1": measureAgainstRelease1,

  async memory() {
    const room = await measureRoomMemory();
    const readings = await measureChurn();
    const held = readings.map(({ heldBytes }) => heldBytes / MEGABYTE);
    return [
      { name: "Heap, buffers and WASM a room", unit: "MB", ...one(room.heldBytes / MEGABYTE), atMost: 2 },
      { name: "Resident memory a room", unit: "MB", ...one(room.rss / MEGABYTE) },
      { name: "Held after each 250 rooms", unit: "MB", ...spreadOf(held) },
      {
        name: "Growth from room 250 to 1,000",
        unit: "MB",
        ...one((held.at(-1) ?? 0) - (held[0] ?? 0)),
        atMost: FLAT_MEGABYTES,
      },
      { name: "Worlds left", unit: "", ...spreadOf(readings.map(({ worlds }) => worlds)), atMost: 0 },
    ];
  },

  engines: measureEngines,
  join: measureJoins,
  matchmaking: measureMatchmaking,

  ...OVERLOAD_PARTS,
  ...RECOVERY_PARTS,
};

function tickFigures(contest: Contest, timesCheaper: number): Figure[] {
  const { product, baseline, floor } = contest;
  return [
    ...timeFigures(contest),

    {
      name: "Baseline / product",
      unit: "x",
      ...ratioOf(baseline.microsecondsPerTick, product.microsecondsPerTick),
      atLeast: timesCheaper,
    },
    {
      name: "Product / floor",
      unit: "x",
      ...ratioOf(product.microsecondsPerTick, floor.microsecondsPerTick),
      atMost: 2.5,
    },
    { name: "Baseline / floor", unit: "x", ...ratioOf(baseline.microsecondsPerTick, floor.microsecondsPerTick) },
  ];
}

function timeFigures(contest: Record<string, Measurement>): Figure[] {
  return Object.entries(contest).map(([name, { microsecondsPerTick, held }]) => ({
    name: `Tick, ${name} (${held.enemies.toFixed(0)} enemies, ${held.leaders.toFixed(0)} leaders, ${held.bullets.toFixed(0)} bullets)`,
    unit: "µs",
    ...spreadOf(microsecondsPerTick),
  }));
}
