import { SECONDS_PER_TICK } from "../../motion/index.ts";
import { counted, formatNumber, numeric, type TableData } from "../../report/index.ts";
import { BUDGET_METRICS, describeAllowed } from "../failures/budgets.ts";
import type { FightSetup, Party } from "../fight.ts";
import type { BossReport, CheckReport, FailureReport } from "./report.ts";

// The words and tables that the terminal and the HTML report share.

export const CAVEAT = "Bots rank versions of a boss. They do not predict how often people will win.";

export function describeParty({ players, skill, latencyMs }: Party): string {
  return `${players} ${skill}, ${latencyMs} ms`;
}

export function partyTable({ parties }: BossReport): TableData {
  const figures = ["Won", "95% interval", "Time to kill", "Deaths", "Enemies", "Bullets", "Zones", "Tick", "B/s"];
  return {
    columns: ["Party", ...figures.map(numeric)],
    rows: parties.map(({ winRate, secondsToKill, peak, ...party }) => [
      describeParty(party),
      `${party.wins}/${party.fights}`,
      `${Math.round(100 * winRate.low)}-${Math.round(100 * winRate.high)}%`,
      formatNumber(secondsToKill?.median, "s"),
      party.deathsPerFight.toFixed(1),
      ...[peak.enemies, peak.bullets, peak.markings].map((count) => formatNumber(count)),
      formatNumber(party.tickMicroseconds.median, "µs"),
      formatNumber(party.bytesPerSecond),
    ]),
  };
}

export function mechanicTable({ mechanics }: BossReport): TableData {
  return {
    columns: ["Mechanic", ...["Damage a fight", "Share", "Deaths"].map(numeric)],
    rows: mechanics.map(({ cause, damagePerFight, damageShare, deaths }) => [
      cause,
      formatNumber(damagePerFight),
      `${Math.round(100 * damageShare)}%`,
      String(deaths),
    ]),
  };
}

export function budgetTable({ budgets }: BossReport): TableData {
  return {
    columns: ["Budget", "Party", "Allowed", numeric("Measured"), "Verdict"],
    rows: budgets.map((verdict) => {
      const { label, format } = BUDGET_METRICS[verdict.figure];
      return [label, describeParty(verdict), describeAllowed(verdict), format(verdict.measured), verdict.status];
    }),
  };
}

export function describeSetup(setup: FightSetup): string {
  return `${describeParty(setup)}${setup.invulnerable ? ", invulnerable" : ""}, ${setup.seed}`;
}

export function describeFailure({ kind, trial: setup, tick, fights }: FailureReport): string {
  const moment = tick === undefined ? "" : `, tick ${tick} (${formatNumber(tick * SECONDS_PER_TICK, "s")})`;
  const others = kind !== "budget" && fights > 1 ? `, and ${counted(fights - 1, "other fight")}` : "";
  return `${setup.boss}, ${kind}: ${describeSetup(setup)}${moment}${others}`;
}

export function describeEffort({ fights, skippedFights, playedSeconds, timesRealTime }: CheckReport): string {
  const played = `Played ${counted(fights, "fight")}, ${formatNumber(playedSeconds / 60)} minutes in all`;
  const skipped = skippedFights > 0 ? ` Skipped ${skippedFights} of bosses that had already failed.` : "";
  return `${played}, at ${formatNumber(timesRealTime)} times real time a core.${skipped}`;
}

export function verdictOf({ passed, failures }: CheckReport): string {
  return passed ? "Passed." : `Failed, with ${counted(failures.length, "failure")}.`;
}
