import { randomBytes } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import { Command, Option } from "commander";
import { messageOf } from "../loadtest/errors.ts";
import type { Landing } from "./faults/inflict.ts";
import { wholeNumber } from "./flags.ts";
import { merge, type Observations } from "./observations.ts";
import { reportOn } from "./report.ts";
import { runTrial, type TrialOptions } from "./trial.ts";
import { type Findings, judge } from "./verdict.ts";

const PLAYERS = ["guests", "users"] as const;

interface Flags extends Pick<TrialOptions, "faults" | "seed" | "leaseSeconds" | "resumeSeconds"> {
  players?: TrialOptions["players"];
  log?: string;
}

const flags = new Command("npm run chaos --")
  .description("Plays bots on three processes through random faults. Exits 1 if a run is lost, doubled or diverged.")
  .option("--faults <count>", "how many kills, stalls and restarts", wholeNumber(1, 10_000), 100)
  .option("--seed <text>", "the same seed plans the same faults", randomBytes(4).toString("hex"))
  .addOption(new Option("--players <kind>", "by default, each for half of the faults").choices(PLAYERS))
  .option("--lease-seconds <seconds>", "for the servers", wholeNumber(2, 20), 2)
  .option("--resume-seconds <seconds>", "for the servers. With 0, runs are lost", wholeNumber(0, 600), 60)
  .option("--log <file>", "write the faults, the players' links and the servers' logs there")
  .parse()
  .opts<Flags>();

try {
  process.exitCode = (await play(flags)) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
// A player who is stuck would go on reconnecting.
process.stdout.write("", () => process.exit());

async function play({ players: only, faults, seed, log, ...settings }: Flags): Promise<boolean> {
  const landings: Landing[] = [];
  const trials: Observations[] = [];
  const elapsed = (): string => `${(performance.now() / 1000).toFixed(1).padStart(6)} s`;
  const onLine = (from: string, text: string): void => {
    if (log) appendFileSync(log, `${elapsed()} ${from} ${text}\n`);
  };
  const onLanding = (landing: Landing): void => {
    const text = `${landings.push(landing)}/${faults}: ${landing.kind} of ${landing.process}, ${landing.moment}`;
    onLine("fault", text);
    console.log(`${elapsed()}  ${text}`);
  };
  if (log) writeFileSync(log, "");
  const kinds = only ? [only] : PLAYERS.slice(0, faults);
  for (const [index, players] of kinds.entries()) {
    const share = Math.floor((faults + index) / kinds.length);
    console.log(`${elapsed()}  A cluster for ${players}, with seed ${seed}`);
    trials.push(await runTrial({ ...settings, players, faults: share, seed: `${seed} ${players}`, onLanding, onLine }));
    if (!isSound(judge(merge(trials)))) break;
  }
  const seen = merge(trials);
  const findings = judge(seen);
  console.log(
    `${reportOn(seen, findings, landings)}\n${isSound(findings) ? "Passed" : "FAILED"} in ${elapsed().trim()}.`,
  );
  return isSound(findings);
}

function isSound(findings: Findings): boolean {
  return Object.values(findings).flat().length === 0;
}
