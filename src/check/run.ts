import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { wouldRepeat } from "./failures/failures.ts";
import { confirmingHangs } from "./failures/hangs.ts";
import type { FightJob, FightResult, FightRunner, FightSetup } from "./fight.ts";
import { fightsFor } from "./matrix.ts";
import type { CheckOptions } from "./options.ts";
import { hasCustomMechanics } from "./play/local-runner.ts";
import { buildReport, type CheckReport, type FailureReport } from "./report/report.ts";

/** With more fights than this, a boss has only one of them traced. */
const MAX_TRACED_FIGHTS = 4;

export type ProgressListener = (done: number, planned: number) => void;

/** Lists the fights, plays them, reports on them, and keeps a replay of each that failed. */
export async function runCheck(
  options: CheckOptions,
  givenRunners: readonly FightRunner[],
  onProgress?: ProgressListener,
): Promise<CheckReport> {
  const runners = givenRunners.map((runner) => confirmingHangs(runner, options.settings.hangSeconds));
  const scratch = await mkdtemp(path.join(tmpdir(), "bossroom-check-"));
  try {
    const jobs = listJobs(options, scratch);
    const results = await playAll(jobs, runners, onProgress);
    const report = buildReport(options, results, jobs.length - results.length);
    await saveReplays(report.failures, runners, scratch, options.outFolder);
    return report;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

function listJobs({ content, bosses, matrix, traced }: CheckOptions, scratch: string): FightJob[] {
  return bosses.flatMap((boss) =>
    fightsFor(boss, matrix).map((setup, index, all) => ({
      setup,
      // A studio's hook may not do the same twice, so its fights are recorded as they are played.
      replayFile: hasCustomMechanics(content) ? replayFileOf(scratch, setup) : undefined,
      // The first is the one fight that is never skipped, and being invulnerable it mostly gets furthest.
      traced: index === 0 || all.length <= MAX_TRACED_FIGHTS ? traced : undefined,
    })),
  );
}

/** Results come back in the order given, however the runners share the work. */
async function playAll(
  jobs: readonly FightJob[],
  runners: readonly FightRunner[],
  onProgress?: ProgressListener,
): Promise<FightResult[]> {
  const results: FightResult[] = [];
  const skippedBosses = new Set<string>();
  let done = 0;
  await distribute(jobs, runners, async (job, runner, index) => {
    if (!skippedBosses.has(job.setup.boss)) {
      const result = await runner.play(job);
      results[index] = result;
      if (wouldRepeat(result)) skippedBosses.add(job.setup.boss);
      if (job.replayFile && result.findings.length === 0) await rm(job.replayFile);
    }
    onProgress?.(++done, jobs.length);
  });
  return results.filter(Boolean);
}

/** Sets each failure's `replay`. A fight that was not recorded is played again for it. */
async function saveReplays(
  failures: readonly FailureReport[],
  runners: readonly FightRunner[],
  scratch: string,
  outFolder: string,
): Promise<void> {
  await distribute([...new Set(failures.map(({ trial }) => trial))], runners, async (setup, runner) => {
    const [replayFile, kept] = [replayFileOf(scratch, setup), replayFileOf(outFolder, setup)];
    if (!existsSync(replayFile)) await runner.play({ setup, replayFile });
    // A module that ends the process as it loads leaves nothing to record.
    if (!existsSync(replayFile)) return;
    await mkdir(outFolder, { recursive: true });
    await copyFile(replayFile, kept);
    for (const failure of failures) if (failure.trial === setup) failure.replay = kept;
  });
}

/** Each runner takes the next item as soon as it is free. */
async function distribute<Item>(
  items: readonly Item[],
  runners: readonly FightRunner[],
  work: (item: Item, runner: FightRunner, index: number) => Promise<void>,
): Promise<void> {
  const queue = [...items.entries()].reverse();
  const drain = async (runner: FightRunner): Promise<void> => {
    for (let next = queue.pop(); next; next = queue.pop()) await work(next[1], runner, next[0]);
  };
  // Emptied on an error, or the other runners would play on.
  await Promise.all(runners.map(drain)).finally(() => queue.splice(0));
}

/** A seed is anyone's text, so it goes in percent-encoded. */
function replayFileOf(folder: string, { boss, players, skill, latencyMs, seed, invulnerable }: FightSetup): string {
  const safeSeed = encodeURIComponent(seed).replaceAll("*", "%2A").slice(0, 48);
  const name = `${boss}-${players}-${skill}-${latencyMs}ms-${safeSeed}${invulnerable ? "-invulnerable" : ""}`;
  return path.join(folder, `${name}.replay`);
}
