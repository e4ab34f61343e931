import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Trace } from "../run/trace/whole-trace.ts";
import type { Content } from "../sim/definitions/content.ts";
import type { Boss } from "../sim/definitions/encounter.ts";
import { sumOf } from "../statistics.ts";
import { type BudgetVerdict, judgeBudget } from "./failures/budgets.ts";
import { commandLine, type Failure, failureOf, failuresIn, replayNameOf } from "./failures/failures.ts";
import type { Conditions, TraceDetail, Trial, TrialResult } from "./fight.ts";
import { judgesBudgets, type Matrix, trialsFor } from "./matrix.ts";
import { hasCustomMechanics, type Order } from "./play/runner.ts";
import { type BossSummary, foughtIn, summariseBoss } from "./report/summary.ts";
import { type Warning, warningsAbout } from "./warnings/warnings.ts";

/** With more fights than this, a boss has only one of them traced. */
const MAX_TRACED_FIGHTS = 4;

export interface CheckPlan {
  content: Content;
  bosses: readonly Boss[];
  matrix: Matrix;
  conditions: Conditions;
  /** For the replays of failures. It is made when there is one. */
  outFolder: string;
  /** The words of a command that gives these conditions. */
  command: readonly string[];
  traced?: TraceDetail | undefined;
}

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
  bosses: (BossSummary & { budgets: Omit<BudgetVerdict, "witness">[] })[];
  failures: (Omit<Failure, "selection"> & { command: string; replay: string | undefined })[];
  warnings: Warning[];
  /** Only with `--trace`. */
  traces?: (Trace & { trial: Trial })[];
}

/** An `Examiner`, here or in another process. */
export interface Lane {
  play(order: Order): Promise<TrialResult>;
}

export type ProgressListener = (done: number, planned: number) => void;

export async function runCheck(
  plan: CheckPlan,
  lanes: readonly Lane[],
  onProgress?: ProgressListener,
): Promise<CheckReport> {
  const { content, matrix, conditions } = plan;
  const scratch = await mkdtemp(path.join(tmpdir(), "bossroom-check-"));
  const scratchFile = (trial: Trial): string => path.join(scratch, replayNameOf(trial));
  try {
    // A studio's hook may not do the same twice, so its fights are recorded as they are played.
    const orders = plan.bosses.flatMap((boss) =>
      trialsFor(boss, matrix).map((trial, _, all) => ({
        trial,
        replayFile: hasCustomMechanics(content) ? scratchFile(trial) : undefined,
        traced: isWorthTracing(trial, all) ? plan.traced : undefined,
      })),
    );
    const results = await playAll(orders, lanes, onProgress);
    const judged = plan.bosses.map((boss) => judgeBoss(plan, boss, results));
    const failures = judged.flatMap((boss) => boss.failures);
    const replays = await saveReplays(failures, scratchFile, plan.outFolder, lanes);
    const playedSeconds = sumOf(results, (result) => result.playedSeconds);
    const cpuSeconds = sumOf(results, (result) => result.cpuSeconds);
    return {
      version: 1,
      passed: failures.length === 0,
      contentHash: content.hash,
      pingMs: conditions.pingMs,
      limitSeconds: conditions.limitSeconds,
      fights: results.length,
      skippedFights: orders.length - results.length,
      playedSeconds,
      cpuSeconds,
      timesRealTime: cpuSeconds > 0 ? playedSeconds / cpuSeconds : undefined,
      bosses: judged.map(({ summary }) => summary),
      failures: failures.map(({ selection, ...failure }) => ({
        ...failure,
        command: commandLine([...plan.command, ...selection]),
        replay: replays.get(failure.trial),
      })),
      warnings: [
        ...content.warnings.map((warning): Warning => ({ kind: "content", ...warning })),
        ...judged.flatMap(({ warnings }) => warnings),
      ],
      ...(plan.traced && { traces: results.flatMap(({ trial, trace }) => (trace ? { trial, ...trace } : [])) }),
    };
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The first is the one fight that is never skipped, and being invulnerable it mostly gets furthest. */
function isWorthTracing(trial: Trial, all: readonly Trial[]): boolean {
  return all.length <= MAX_TRACED_FIGHTS || trial === all[0];
}

/** Results come back in the order given, however the lanes share the work. */
async function playAll(
  orders: readonly Order[],
  lanes: readonly Lane[],
  onProgress?: ProgressListener,
): Promise<TrialResult[]> {
  const results: TrialResult[] = [];
  const givenUp = new Set<string>();
  let done = 0;
  await share(orders, lanes, async (order, lane, index) => {
    if (!givenUp.has(order.trial.boss)) {
      const result = await lane.play(order);
      results[index] = result;
      if (isHopeless(result)) givenUp.add(order.trial.boss);
      if (order.replayFile && result.findings.length === 0) await rm(order.replayFile);
    }
    onProgress?.(++done, orders.length);
  });
  return results.filter(Boolean);
}

async function share<T>(
  items: readonly T[],
  lanes: readonly Lane[],
  work: (item: T, lane: Lane, index: number) => Promise<void>,
): Promise<void> {
  const queue = [...items.entries()].reverse();
  const drain = async (lane: Lane): Promise<void> => {
    for (let next = queue.pop(); next; next = queue.pop()) await work(next[1], lane, next[0]);
  };
  // Emptied on an error, or the other lanes would play on.
  await Promise.all(lanes.map(drain)).finally(() => queue.splice(0));
}

/** The boss's other fights would each wait out the same limit, or spoil a worker, to say the same. */
function isHopeless({ trial, findings }: TrialResult): boolean {
  return findings.some(({ kind }) => (kind === "endless" ? trial.invulnerable : kind !== "telegraph"));
}

function judgeBoss(
  { content, matrix }: CheckPlan,
  boss: Boss,
  all: readonly TrialResult[],
): { summary: CheckReport["bosses"][number]; failures: Failure[]; warnings: Warning[] } {
  const results = all.filter(({ trial }) => trial.boss === boss.id);
  const fights = foughtIn(results).filter(({ trial }) => trial.invulnerable === Boolean(matrix.invulnerable));
  const seeds = Number(matrix.seeds);
  const budgets = judgesBudgets(matrix) ? (boss.budgets ?? []) : [];
  const verdicts = budgets.flatMap((budget) => judgeBudget(budget, fights, seeds));
  const summary = summariseBoss(boss, fights);
  const isComplete = typeof matrix.seeds === "number" && !results.some(isHopeless);
  return {
    summary: { ...summary, budgets: verdicts.map(({ witness: _, ...verdict }) => verdict) },
    failures: [...failuresIn(results), ...verdicts.flatMap((verdict) => failureOf(verdict, seeds))],
    warnings: warningsAbout({ content, boss, parties: summary.parties, fights: foughtIn(results), isComplete }),
  };
}

async function saveReplays(
  failures: readonly Failure[],
  scratchFile: (trial: Trial) => string,
  outFolder: string,
  lanes: readonly Lane[],
): Promise<Map<Trial, string>> {
  const saved = new Map<Trial, string>();
  await share([...new Set(failures.map(({ trial }) => trial))], lanes, async (trial, lane) => {
    const replayFile = scratchFile(trial);
    if (!existsSync(replayFile)) await lane.play({ trial, replayFile });
    // A module that ends the process as it loads leaves nothing to record.
    if (!existsSync(replayFile)) return;
    const kept = path.join(outFolder, replayNameOf(trial));
    await mkdir(outFolder, { recursive: true });
    await copyFile(replayFile, kept);
    saved.set(trial, kept);
  });
  return saved;
}
