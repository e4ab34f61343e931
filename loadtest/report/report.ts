import { availableParallelism, cpus } from "node:os";
import type { LoadConfig } from "../config.ts";
import type { Sample, Sampler } from "../metrics/sampler.ts";
import { summarise } from "../metrics/summary.ts";
import { type Check, checkLimits, type Measurements } from "../metrics/thresholds.ts";
import type { Capacity } from "../schedules/capacity.ts";
import { percent } from "./tables.ts";

/** Below this, rooms idled too much for their cost to stand for that of a fight. */
const MIN_FIGHTING_SHARE = 0.8;
const MIN_CORES_AT_LIMIT = 0.5;

/** What `--json` prints, and what the text and HTML reports are made from. */
export interface Report extends Measurements {
  passed: boolean;
  interrupted: boolean;
  /** What kept it from its end, such as the time limit or a dead server. It then fails whatever the thresholds. */
  stoppedBy: string | undefined;
  startedAt: string;
  seconds: number;
  plan: LoadConfig;
  /** That the bots ran on. */
  machine: { cpu: string; cores: number; node: string };
  checks: Check[];
  /** Reasons to doubt the figures. They do not fail the test. */
  warnings: string[];
  capacity: Capacity | undefined;
  samples: Sample[];
}

export interface Ending extends Pick<Report, "interrupted" | "stoppedBy" | "startedAt" | "capacity"> {
  metricsProblem: string | undefined;
}

export function buildReport(config: LoadConfig, { samples, timings, errors }: Sampler, ending: Ending): Report {
  const { interrupted, stoppedBy, startedAt, capacity } = ending;
  const measured: Measurements = { ...summarise(samples), timings, errors };
  const checks = checkLimits(config.limits, measured);
  return {
    passed: !interrupted && !stoppedBy && checks.every(({ passed }) => passed) && capacity?.rooms !== 0,
    interrupted,
    stoppedBy,
    startedAt,
    seconds: samples.at(-1)?.second ?? 0,
    plan: config,
    machine: { cpu: cpus()[0]?.model.trim() ?? "unknown", cores: availableParallelism(), node: process.version },
    ...measured,
    checks,
    warnings: findWarnings(config, measured, ending),
    capacity,
    samples,
  };
}

function findWarnings(config: LoadConfig, measured: Measurements, { metricsProblem, capacity }: Ending): string[] {
  const { generator, server, fightingShare = 1 } = measured;
  const saturatedAt = capacity?.steps.filter((step) => step.generator.isSaturated).map(({ rooms }) => rooms) ?? [];
  const coresAtLimit = capacity?.steps.findLast(({ failure }) => failure)?.server?.coresUsed ?? 1;
  const when =
    saturatedAt.length > 0 ? `at ${saturatedAt.join(", ")} rooms` : `${percent(generator.saturatedShare)} of the time`;
  return [
    (saturatedAt.length > 0 || (generator.isSaturated && measured.peakRooms > 0)) &&
      `The load generator itself was saturated ${when}, so the figures measure it as well as the server. ` +
        `Use ${config.light ? "" : "--light, "}more --workers, or a machine with idle cores.`,
    metricsProblem !== undefined &&
      `${server ? "Some of the" : "The"} server's figures are missing. ${metricsProblem} See --metrics-url.`,
    fightingShare < MIN_FIGHTING_SHARE &&
      `Rooms were in a fight only ${percent(fightingShare)} of the time, so they cost less than busy ones would.`,
    coresAtLimit < MIN_CORES_AT_LIMIT &&
      `The server fell behind while it used only ${percent(coresAtLimit)} of a core. Other work may have been holding it up.`,
    capacity !== undefined &&
      config.isOwnServer &&
      "The bots shared this machine with the server. For a figure to plan with, run them elsewhere with --url.",
  ].filter((warning) => warning !== false);
}
