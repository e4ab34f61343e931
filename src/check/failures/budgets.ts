import { formatNumber } from "../../report/index.ts";
import type { Budget, Range } from "../../sim/definitions/encounter.ts";
import { type FightSetup, isSameParty, type Party, partyOf } from "../fight.ts";
import { type FinishedFight, type PartySummary, summariseParty } from "../report/summary.ts";

export interface BudgetVerdict extends Party {
  figure: keyof typeof BUDGET_METRICS;
  allowed: Range;
  measured: number | undefined;
  /** Not judged when its party was left out of the check, or did not finish its fights. */
  status: "kept" | "broken" | "not judged";
  /** Of a broken one, the fight that shows it best. */
  example?: FightSetup | undefined;
}

/** One thing that a budget can limit. */
interface Metric {
  label: string;
  allowed(budget: Budget): Range | undefined;
  ofParty(party: PartySummary): number | undefined;
  ofFight(fight: FinishedFight): number | undefined;
  format(value: number | undefined): string;
}

export const BUDGET_METRICS: Record<"winRate" | "duration" | "bytesPerSecond", Metric> = {
  winRate: {
    label: "win rate",
    allowed: ({ winRate }) => winRate,
    ofParty: ({ winRate }) => winRate.rate,
    ofFight: ({ outcome }) => Number(outcome === "victory"),
    format: (share) => formatNumber(share === undefined ? undefined : 100 * share, "%"),
  },
  duration: {
    label: "time to kill",
    allowed: ({ durationSeconds }) => durationSeconds,
    ofParty: ({ secondsToKill }) => secondsToKill?.median,
    ofFight: ({ outcome, seconds }) => (outcome === "victory" ? seconds : undefined),
    format: (seconds) => formatNumber(seconds, "s"),
  },
  bytesPerSecond: {
    label: "traffic",
    allowed: ({ bytesPerSecond: max }) => (max === undefined ? undefined : { max }),
    ofParty: ({ bytesPerSecond }) => bytesPerSecond,
    ofFight: ({ bytesPerSecond }) => bytesPerSecond,
    format: (bytes) => formatNumber(bytes, "B/s"),
  },
};

/** A budget is judged only on a full set of `seeds` fights. One on duration is broken if none of them was won. */
export function judgeBudget(budget: Budget, bossFights: readonly FinishedFight[], seeds: number): BudgetVerdict[] {
  const party = partyOf(budget);
  const fights = bossFights.filter(({ setup }) => isSameParty(setup, party));
  return (Object.keys(BUDGET_METRICS) as BudgetVerdict["figure"][]).flatMap((figure): BudgetVerdict | [] => {
    const { ofParty, ofFight } = BUDGET_METRICS[figure];
    const allowed = BUDGET_METRICS[figure].allowed(budget);
    if (!allowed) return [];
    const terms = { ...party, figure, allowed };
    if (fights.length < seeds) return { ...terms, measured: undefined, status: "not judged" };
    const measured = ofParty(summariseParty(party, fights));
    const { min = 0, max = Number.POSITIVE_INFINITY } = allowed;
    if (measured !== undefined && measured >= min && measured <= max) return { ...terms, measured, status: "kept" };
    const ranked = fights.filter((fight) => ofFight(fight) !== undefined);
    ranked.sort((a, b) => (ofFight(a) ?? 0) - (ofFight(b) ?? 0));
    const example = ranked.at((measured ?? 0) > max ? -1 : 0) ?? fights[0];
    return { ...terms, measured, status: "broken", example: example?.setup };
  });
}

export function describeAllowed({ figure, allowed: { min, max } }: BudgetVerdict): string {
  const { format } = BUDGET_METRICS[figure];
  if (min === undefined) return `at most ${format(max)}`;
  return max === undefined ? `at least ${format(min)}` : `${format(min)} to ${format(max)}`;
}

export function describeBroken(verdict: BudgetVerdict): string {
  const { label, format } = BUDGET_METRICS[verdict.figure];
  const found = verdict.measured === undefined ? "unknown, as no fight was won" : format(verdict.measured);
  return `The ${label} is ${found}. The budget is ${describeAllowed(verdict)}.`;
}
