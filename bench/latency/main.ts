import { cpus } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Command, Option } from "commander";
import { measureAim } from "./aim.ts";
import { measureCorrections, measureKitCorrections, measureMapCorrections } from "./corrections.ts";
import { type Figure, isMet } from "./figure.ts";
import { measureHits } from "./hits.ts";
import { measureHolds } from "./holds.ts";
import { measureMelee } from "./melee.ts";
import { measureParries } from "./parries.ts";
import { LINK, Rig, WARM_UP_SECONDS } from "./rig.ts";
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
const DEADLINE_MS = 540_000;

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

const { json, only } = new Command("bench:latency")
  .description("Measures how the game feels over a slow link. Exits with 1 if a figure misses its target.")
  .option("--json", "print the figures as JSON")
  .addOption(new Option("--only <stage>", "run one stage").choices(Object.keys(STAGES)))
  .parse()
  .opts<{ json?: boolean; only?: StageName }>();

setTimeout(() => {
  throw new Error(`The benchmark has not finished in ${DEADLINE_MS / 1000} seconds.`);
}, DEADLINE_MS).unref();

const machine = `Node ${process.versions.node}, ${cpus()[0]?.model}`;
if (!json) {
  console.log(`${LINK.roundTripMs} ms round trip ± ${LINK.jitterMs} ms. ${machine}.`);
  console.log(`The first ${WARM_UP_SECONDS} seconds of each fight are not measured.\n`);
}
const rig = await Rig.start();
const figures: Reading[] = [];
for (const name of only ? [only] : (Object.keys(STAGES) as StageName[])) {
  const readings = await runStage(rig, name);
  figures.push(...readings);
  if (!json) console.log(readings.map(describe).join("\n"));
}
await rig.close();
const met = figures.every((figure) => figure.met);
if (json) console.log(JSON.stringify({ link: LINK, machine, met, figures }, null, 2));
process.exitCode = met ? 0 : 1;
