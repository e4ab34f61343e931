import type { Origin } from "../../sim/definitions/script.ts";
import type { FailureKind, FightResult, FightSetup, Finding } from "../fight.ts";
import { type BudgetVerdict, describeBroken } from "./budgets.ts";

/** All findings of one thing. It has an `Origin` if it is a cut. */
export interface Failure extends Partial<Origin> {
  kind: FailureKind;
  message: string;
  /** The fight that shows it, and the tick in it. */
  setup: FightSetup;
  tick: number | undefined;
  /** How many fights had it, or for a budget, how many it was judged on. */
  fights: number;
  /** The flags of `bossroom check` that select it. */
  selection: string[];
}

/** One failure for each thing that is wrong, however many fights met it. */
export function failuresIn(results: readonly FightResult[]): Failure[] {
  const groups = new Map<string, { finding: Finding; setup: FightSetup; fights: number }>();
  for (const { setup, findings } of results) {
    for (const finding of findings) {
      const key = JSON.stringify([setup.boss, finding.kind, finding.subject]);
      const known = groups.get(key);
      const worst = known && (known.finding.severity ?? 0) >= (finding.severity ?? 0) ? known : { finding, setup };
      groups.set(key, { ...worst, fights: (known?.fights ?? 0) + 1 });
    }
  }
  return Array.from(groups.values(), ({ finding: { kind, message, tick, origin }, setup, fights }) => {
    const selection = [...selectParty(setup), "--seed", setup.seed, ...(setup.invulnerable ? ["--invulnerable"] : [])];
    return { kind, message, ...origin, setup, tick, fights, selection };
  });
}

export function budgetFailures(verdict: BudgetVerdict, seeds: number): Failure[] {
  const setup = verdict.example;
  if (!setup) return [];
  const selection = [...selectParty(setup), "--seeds", String(seeds)];
  return [{ kind: "budget", message: describeBroken(verdict), setup, tick: undefined, fights: seeds, selection }];
}

function selectParty({ boss, players, skill, latencyMs }: FightSetup): string[] {
  return ["--boss", boss, "--players", String(players), "--skills", skill, "--latencies", String(latencyMs)];
}

/** The boss's other fights would each wait out the same limit, or cost a worker, only to say the same. */
export function wouldRepeat({ setup, findings }: FightResult): boolean {
  return findings.some(({ kind }) => (kind === "endless" ? setup.invulnerable : kind !== "telegraph"));
}
