import type { Origin } from "../../sim/definitions/script.ts";
import type { FailureKind, Finding, Trial, TrialResult } from "../fight.ts";
import { type BudgetVerdict, describeBreach } from "./budgets.ts";

/** A cut says where it was. */
export interface Failure extends Partial<Origin> {
  kind: FailureKind;
  message: string;
  /** The fight that shows it, and the tick in it. */
  trial: Trial;
  tick: number | undefined;
  /** How many fights had it, or for a budget, how many it was judged on. */
  fights: number;
  /** The flags of `bossroom check` that select it. */
  selection: string[];
}

/** One failure for each thing that is wrong, however many fights met it. */
export function failuresIn(results: readonly TrialResult[]): Failure[] {
  const groups = new Map<string, { finding: Finding; trial: Trial; fights: number }>();
  for (const { trial, findings } of results) {
    for (const finding of findings) {
      const key = JSON.stringify([trial.boss, finding.kind, finding.subject]);
      const known = groups.get(key);
      const worst = known && (known.finding.severity ?? 0) >= (finding.severity ?? 0) ? known : { finding, trial };
      groups.set(key, { ...worst, fights: (known?.fights ?? 0) + 1 });
    }
  }
  return Array.from(groups.values(), ({ finding: { kind, message, tick, origin }, trial, fights }) => {
    const selection = [...selectParty(trial), "--seed", trial.seed, ...(trial.invulnerable ? ["--invulnerable"] : [])];
    return { kind, message, ...origin, trial, tick, fights, selection };
  });
}

export function failureOf(verdict: BudgetVerdict, seeds: number): Failure[] {
  const { witness: trial } = verdict;
  if (!trial) return [];
  const selection = [...selectParty(trial), "--seeds", String(seeds)];
  return [{ kind: "budget", message: describeBreach(verdict), trial, tick: undefined, fights: seeds, selection }];
}

/** A command line for a POSIX shell or, on Windows, for the Command Prompt, to which a single quote is a letter. */
export function commandLine(words: readonly string[], platform: NodeJS.Platform = process.platform): string {
  const quote = platform === "win32" ? inDoubleQuotes : inSingleQuotes;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quote(word))).join(" ");
}

function inSingleQuotes(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A quote is doubled, and so are backslashes, but only before a quote. */
function inDoubleQuotes(word: string): string {
  return `"${word.replace(/\\+(?="|$)/g, "$&$&").replaceAll('"', '""')}"`;
}

/** A seed is anyone's text, so it goes in percent-encoded. */
export function replayNameOf({ boss, players, skill, latencyMs, seed, invulnerable }: Trial): string {
  const safeSeed = encodeURIComponent(seed).replaceAll("*", "%2A").slice(0, 48);
  return `${boss}-${players}-${skill}-${latencyMs}ms-${safeSeed}${invulnerable ? "-invulnerable" : ""}.replay`;
}

function selectParty({ boss, players, skill, latencyMs }: Trial): string[] {
  return ["--boss", boss, "--players", String(players), "--skills", skill, "--latencies", String(latencyMs)];
}
