import { cpus } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Command, InvalidArgumentError, Option } from "commander";
import { within } from "../../src/deadline.ts";
import { measureAim } from "./aim.ts";
import { measureCorrections, measureKitCorrections, measureMapCorrections } from "./corrections.ts";
import { type Figure, isMet } from "./figure.ts";
import { measureHits } from "./hits.ts";
import { measureHolds } from "./holds.ts";
import { measureMelee } from "./melee.ts";
import { measureParries } from "./parries.ts";
import { Rig, WARM_UP_SECONDS } from "./rig.ts";
import { measureStalls } from "./stall.ts";

/** The measurements of one stage run at the same time, in rooms and through proxies of their own. */
const STAGES = {
  flight: [measureCorrections, measureStalls],
  maps: [measureMapCorrections],
  hits: [measureHits],
  aim: [measureAim],
  kits: [measureKitCorrections],
  melee: [measureMelee],
  parries: [measureParries],
  holds: [measureHolds],
} satisfies Record<string, ((rig: Rig) => Promise<Figure[]>)[]>;
type StageName = keyof typeof STAGES;

const LOOP_RESOLUTION_MS = 5;
const STAGE_DEADLINE_MS = 180_000;
const JITTER_MS = 30;
/** A client keeps no more than a second's inputs in flight. */
const MAX_ROUND_TRIP_MS = 1000;

interface Reading extends Figure {
  met: boolean;
  /** How late this process's timers ran. It is jitter on top of the link's, for the server and the clients alike. */
  eventLoopDelayMs: { p99: number; max: number };
}

async function runStage(rig: Rig, name: StageName): Promise<Reading[]> {
  const loop = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  loop.enable();
  const figures = (await Promise.all(STAGES[name].map((measure) => measure(rig)))).flat();
  loop.disable();
  await rig.clear();
  const lateMs = (nanoseconds: number): number => Math.max(0, nanoseconds / 1e6 - LOOP_RESOLUTION_MS);
  const eventLoopDelayMs = { p99: lateMs(loop.percentile(99)), max: lateMs(loop.max) };
  return figures.map((figure) => ({ ...figure, met: isMet(figure), eventLoopDelayMs }));
}

function describe(reading: Reading): string {
  const { name, value, unit, target, samples, sampleName, minSamples, detail, met, eventLoopDelayMs: loop } = reading;
  const withUnit = (figure: number | string): string => (unit === "%" ? `${figure}%` : `${figure} ${unit}`);
  const goal = "under" in target ? `under ${withUnit(target.under)}` : `at least ${withUnit(target.atLeast)}`;
  const shortfall = samples < minSamples ? `, but it takes ${minSamples}` : "";
  return [
    `${met ? "ok  " : "MISS"}  ${name}: ${withUnit(value.toFixed(unit === "ms" || unit === "times" ? 0 : 2))} (target: ${goal})`,
    `      ${samples} ${sampleName}${shortfall}; ${detail}`,
    `      event-loop delay ${loop.p99.toFixed(1)} ms at p99, ${loop.max.toFixed(0)} ms at most`,
  ].join("\n");
}

function parseRoundTrip(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_ROUND_TRIP_MS) return Number(text);
  throw new InvalidArgumentError(`Give whole milliseconds from 0 to ${MAX_ROUND_TRIP_MS}, such as 250.`);
}

const { json, only, roundTrip } = new Command("bench:latency")
  .description("Measures how the game feels over a slow link. Exits with 1 if a figure misses its target.")
  .option("--json", "print the figures as JSON")
  .option("--round-trip <ms>", "the link's round trip", parseRoundTrip, 150)
  .addOption(new Option("--only <stages...>", "run only these").choices(Object.keys(STAGES)))
  .parse()
  .opts<{ json?: boolean; only?: StageName[]; roundTrip: number }>();

const link = { roundTripMs: roundTrip, jitterMs: Math.min(JITTER_MS, roundTrip) };
const machine = `Node ${process.versions.node}, ${cpus()[0]?.model}`;
if (!json) {
  console.log(`${link.roundTripMs} ms round trip ± ${link.jitterMs} ms. ${machine}.`);
  console.log(`The first ${WARM_UP_SECONDS} seconds of each fight are not measured.\n`);
}
const rig = await Rig.start(link);
const figures: Reading[] = [];
for (const name of only ?? (Object.keys(STAGES) as StageName[])) {
  const late = (): Error => new Error(`The stage ${name} has not finished in ${STAGE_DEADLINE_MS / 1000} seconds.`);
  const readings = await within(STAGE_DEADLINE_MS, runStage(rig, name), late);
  figures.push(...readings);
  if (!json) console.log(readings.map(describe).join("\n"));
}
await rig.close();
const met = figures.every((figure) => figure.met);
if (json) console.log(JSON.stringify({ link, machine, met, figures }, null, 2));
process.exitCode = met ? 0 : 1;
