import {
  barChart,
  type Content,
  formatNumber,
  grid,
  html,
  lineChart,
  type Markup,
  notice,
  page,
  paragraph,
  section,
  stats,
  type TableData,
  table,
} from "../../report/index.ts";
import { describeWarning } from "../warnings/warnings.ts";
import { deathMap } from "./death-map.ts";
import type { BossReport, CheckReport, FailureReport } from "./report.ts";
import * as tables from "./tables.ts";

const MAX_BARS = 12;

export function htmlReport(report: CheckReport): string {
  const { passed, failures, warnings, bosses, contentHash, pingMs } = report;
  return page(
    { title: "Boss check", subtitle: `Content ${contentHash}. ${tables.describeEffort(report)}` },
    notice(passed ? "good" : "bad", tables.verdictOf(report)),
    stats([
      ["Bosses", bosses.length],
      ["Fights", report.fights],
      ["Failures", failures.length],
      ["Warnings", warnings.length],
      ["Telegraphs judged at", formatNumber(pingMs, "ms")],
    ]),
    paragraph(tables.CAVEAT),
    failures.length > 0 && section("Failures", failures.map(failureNotice)),
    warnings.length > 0 &&
      section(
        "Warnings",
        warnings.map((warning) => notice("warn", describeWarning(warning))),
      ),
    bosses.filter(({ parties }) => parties.length > 0).map(bossSection),
  );
}

function failureNotice(failure: FailureReport): Markup {
  return notice(
    "bad",
    html`<strong>${tables.describeFailure(failure)}</strong><br>${failure.message}<br>`,
    failure.replay && html`Replay: <code>${failure.replay}</code><br>`,
    html`Reproduce: <code>${failure.command}</code>`,
  );
}

function bossSection(boss: BossReport): Markup {
  const wins = barChart({
    title: "Win rate",
    valueLabel: "% of fights",
    bars: boss.parties.map((party) => ({
      label: tables.describeParty(party),
      value: Math.round(100 * party.winRate.rate),
    })),
  });
  const health = lineChart({
    title: "The boss's health, in each party's fight of median length",
    xLabel: "seconds",
    yLabel: "%",
    series: boss.health.map((party) => ({
      name: tables.describeParty(party),
      points: party.percent.map((y, x) => ({ x, y })),
    })),
  });
  const damage = barChart({
    title: "What hurt most",
    valueLabel: "damage a fight",
    bars: boss.mechanics.slice(0, MAX_BARS).map(({ cause, damagePerFight }) => ({
      label: cause.replace(`:${boss.id}.`, ":"),
      value: Math.round(damagePerFight),
    })),
  });
  return section(
    `${boss.name} (${boss.id})`,
    tableOf(tables.partyTable(boss)),
    tableOf(tables.budgetTable(boss)),
    grid(wins, health, damage, deathMap(boss)),
    tableOf(tables.mechanicTable(boss)),
  );
}

function tableOf({ columns, rows }: TableData): Content {
  return rows.length > 0 && table(columns, rows);
}
