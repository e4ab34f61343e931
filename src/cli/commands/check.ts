import { stat, writeFile } from "node:fs/promises";
import { Command } from "commander";
import { CheckError, type CheckOptions } from "../../check/options.ts";
import { CHECKED_MODE } from "../../check/play/checked-fight.ts";
import { htmlReport } from "../../check/report/html.ts";
import type { CheckReport } from "../../check/report/report.ts";
import { Progress, textReport } from "../../check/report/terminal.ts";
import { runCheck } from "../../check/run.ts";
import { ProcessRunner } from "../../check/workers/process-runner.ts";
import { compileContent } from "../../content/compile.ts";
import { readSources } from "../../content/load.ts";
import { quote, suggest } from "../../content/suggest.ts";
import { OutOfTime, withinSeconds } from "../../content/time-limit.ts";
import { plainText } from "../../report/index.ts";
import { type Content, isBossLevel } from "../../sim/definitions/content.ts";
import type { Boss } from "../../sim/definitions/encounter.ts";
import { addCheckFlags, type CheckFlags, commandFor } from "../flags/check.ts";
import { contentOptionsOf } from "../flags/content.ts";
import { checkHtmlFile } from "../flags/html.ts";

/** Valid content compiles in far less, even on a busy machine. */
const MIN_COMPILE_SECONDS = 30;

export function checkCommand(): Command {
  const command = new Command("check");
  return addCheckFlags(command).action(async (flags: CheckFlags) => {
    await checkHtmlFile(flags.html, command);
    try {
      await check(flags);
    } catch (error) {
      const isOfFiles = error instanceof Error && "syscall" in error;
      if (!(error instanceof CheckError || isOfFiles)) throw error;
      command.error(`error: ${plainText(error.message)}`);
    }
  });
}

async function check(flags: CheckFlags): Promise<void> {
  const options = await optionsOf(flags);
  // Now, and not after the fights.
  if ((await stat(flags.out).catch(() => undefined))?.isDirectory() === false)
    throw new CheckError(`--out: ${flags.out} is not a folder.`);
  const report = await play(options, flags.jobs);
  console.log(flags.json ? JSON.stringify(report, (_key, value) => value ?? null, 2) : textReport(report));
  if (flags.html !== undefined) await writeFile(flags.html, htmlReport(report));
  if (!report.passed) process.exitCode = 1;
}

export async function optionsOf(flags: CheckFlags): Promise<CheckOptions> {
  const { players, skills, latencies, invulnerable, hangSeconds } = flags;
  const content = await load(flags);
  if (!content.runs.get(CHECKED_MODE)?.levels.some(isBossLevel))
    throw new CheckError(`Bosses are checked in the run "${CHECKED_MODE}", so it needs a level with a boss.`);
  // Loadouts are checked as a ticket's are, which loads Colyseus.
  const loadouts =
    flags.loadouts === undefined
      ? []
      : await (await import("../flags/loadouts.ts")).readLoadouts(flags.loadouts, content);
  const bossIds = new Set(flags.boss ?? content.bosses.keys());
  return {
    content,
    bosses: Array.from(bossIds, (id) => findBoss(content, id)),
    matrix: { seeds: flags.seed ?? flags.seeds, players, skills, latencies, invulnerable },
    settings: {
      packs: contentOptionsOf(flags),
      loadouts,
      pingMs: flags.ping,
      limitSeconds: flags.limit,
      hangSeconds,
    },
    outFolder: flags.out,
    command: commandFor(flags),
    traced: flags.traceEvents ? "events" : flags.trace ? "scripts" : undefined,
  };
}

function findBoss({ bosses }: Content, id: string): Boss {
  const boss = bosses.get(id);
  if (!boss) throw new CheckError(`--boss: Unknown boss ${quote(id)}. ${suggest(id, bosses.keys())}`);
  return boss;
}

async function load(flags: CheckFlags): Promise<Content> {
  const sources = await readSources(contentOptionsOf(flags));
  const seconds = Math.max(flags.hangSeconds, MIN_COMPILE_SECONDS);
  try {
    return withinSeconds(seconds, () => compileContent(sources));
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    throw new CheckError(
      `The content had not loaded after ${seconds} s. Does a parameter's \`refine\` or \`transform\` never return?`,
    );
  }
}

async function play(options: CheckOptions, jobs: number): Promise<CheckReport> {
  const workers = Array.from({ length: jobs }, () => new ProcessRunner(options.settings));
  const progress = new Progress(process.stderr);
  try {
    return await runCheck(options, workers, (done, planned) => progress.show(done, planned));
  } finally {
    progress.finish();
    for (const worker of workers) worker.stop();
  }
}
