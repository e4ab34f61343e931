import type { Trace } from "../../run/trace/whole-trace.ts";
import type { Boss } from "../../sim/definitions/encounter.ts";
import { sumOf } from "../../statistics.ts";
import { type BudgetVerdict, judgeBudget } from "../failures/budgets.ts";
import { commandLine } from "../failures/command-line.ts";
import { budgetFailures, type Failure, failuresIn, wouldRepeat } from "../failures/failures.ts";
import type { FightResult, FightSetup } from "../fight.ts";
import { judgesBudgets } from "../matrix.ts";
import type { CheckOptions } from "../options.ts";
import { type Warning, warningsAbout } from "../warnings/warnings.ts";
import { type BossSummary, finishedFights, summariseBoss } from "./summary.ts";

/** What `--json` prints, and what the text and HTML reports are made from. */
export interface CheckReport {
  version: 1;
  passed: boolean;
  contentHash: string;
  pingMs: number;
  limitSeconds: number;
  fights: number;
  /** The fights that were dropped, of bosses that had already failed. */
  skippedFights: number;
  playedSeconds: number;
  cpuSeconds: number;
  /** Game time over CPU time, with the bots and every check counted. */
  timesRealTime: number | undefined;
  bosses: BossReport[];
  failures: FailureReport[];
  warnings: Warning[];
  /** Only with `--trace`. */
  traces?: (Trace & { trial: FightSetup })[];
}

export interface BossReport extends BossSummary {
  budgets: Omit<BudgetVerdict, "example">[];
}

export interface FailureReport extends Omit<Failure, "setup" | "selection"> {
  trial: FightSetup;
  /** Gives this failure again. */
  command: string;
  replay: string | undefined;
}

/** No failure has a replay yet. */
export function buildReport(
  options: CheckOptions,
  results: readonly FightResult[],
  skippedFights: number,
): CheckReport {
  const { content, settings, command, traced } = options;
  const bosses = options.bosses.map((boss) => assessBoss(options, boss, results));
  const failures = bosses.flatMap((boss) => boss.failures);
  const playedSeconds = sumOf(results, (result) => result.playedSeconds);
  const cpuSeconds = sumOf(results, (result) => result.cpuSeconds);
  return {
    version: 1,
    passed: failures.length === 0,
    contentHash: content.hash,
    pingMs: settings.pingMs,
    limitSeconds: settings.limitSeconds,
    fights: results.length,
    skippedFights,
    playedSeconds,
    cpuSeconds,
    timesRealTime: cpuSeconds > 0 ? playedSeconds / cpuSeconds : undefined,
    bosses: bosses.map(({ report }) => report),
    failures: failures.map(({ setup, selection, ...failure }) => ({
      ...failure,
      trial: setup,
      command: commandLine([...command, ...selection]),
      replay: undefined,
    })),
    warnings: [
      ...content.warnings.map((warning): Warning => ({ kind: "content", ...warning })),
      ...bosses.flatMap(({ warnings }) => warnings),
    ],
    ...(traced && { traces: results.flatMap(({ setup, trace }) => (trace ? { trial: setup, ...trace } : [])) }),
  };
}

function assessBoss(
  { content, matrix }: CheckOptions,
  boss: Boss,
  all: readonly FightResult[],
): { report: BossReport; failures: Failure[]; warnings: Warning[] } {
  const results = all.filter(({ setup }) => setup.boss === boss.id);
  const fights = finishedFights(results);
  // The invulnerable fights that a check adds by itself stay out of the figures.
  const counted = fights.filter(({ setup }) => setup.invulnerable === Boolean(matrix.invulnerable));
  const seeds = Number(matrix.seeds);
  const budgets = judgesBudgets(matrix) ? (boss.budgets ?? []) : [];
  const verdicts = budgets.flatMap((budget) => judgeBudget(budget, counted, seeds));
  const summary = summariseBoss(boss, counted);
  const isComplete = typeof matrix.seeds === "number" && !results.some(wouldRepeat);
  return {
    report: { ...summary, budgets: verdicts.map(({ example: _, ...verdict }) => verdict) },
    failures: [...failuresIn(results), ...verdicts.flatMap((verdict) => budgetFailures(verdict, seeds))],
    warnings: warningsAbout({ content, boss, parties: summary.parties, fights, isComplete }),
  };
}
