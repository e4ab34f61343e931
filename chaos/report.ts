import Table from "cli-table3";
import { TICKS_PER_SECOND } from "../src/client/index.ts";
import type { LogLine } from "./cluster/server.ts";
import type { Landing } from "./faults/inflict.ts";
import { FAULT_KINDS, MOMENTS } from "./faults/plan.ts";
import type { Observations } from "./observations.ts";
import { type Findings, resultsOf } from "./verdict.ts";

const TITLES: Record<keyof Findings, string> = {
  lost: "Runs lost",
  doubled: "Runs doubled",
  diverged: "Runs diverged",
  missingFromPaging: "Results missing from paging",
  missingFromWebhook: "Results missing from the webhook",
  errors: "Other errors",
};
const MAX_LINES_A_TITLE = 20;
const STYLE = { head: [], border: [], compact: true };

export function reportOn(seen: Observations, findings: Findings, landings: readonly Landing[]): string {
  const lists = Object.entries(TITLES).map(([key, title]) => ({ title, lines: findings[key as keyof Findings] }));
  const figures = new Table({ style: STYLE });
  figures.push(...figuresOf(seen), ...lists.map(({ title, lines }) => [title, lines.length]));
  const details = [{ title: "Lost outside a run", lines: seen.lobbiesLost }, ...lists].flatMap(({ title, lines }) =>
    lines.length === 0 ? [] : [`${title}:`, ...lines.slice(0, MAX_LINES_A_TITLE).map((line) => `  ${line}`)],
  );
  return [tableOf(landings), figures.toString(), ...details].join("\n");
}

function tableOf(landings: readonly Landing[]): string {
  const table = new Table({ head: [`${landings.length} faults`, ...MOMENTS], style: STYLE });
  for (const kind of FAULT_KINDS) {
    const ofKind = landings.filter((landing) => landing.kind === kind);
    table.push([kind, ...MOMENTS.map((moment) => ofKind.filter((landing) => landing.moment === moment).length)]);
  }
  return table.toString();
}

function figuresOf(seen: Observations): (string | number)[][] {
  const results = [...resultsOf(seen).values()];
  const ended = (outcome: string): number => results.filter((result) => result.outcome === outcome).length;
  const logged = (msg: string, cause?: string): LogLine[] =>
    seen.log.filter((line) => line.msg === msg && (cause === undefined || line.cause === cause));
  const ticks = Math.max(0, ...seen.ticksLost);
  return [
    ["Runs that players saw", new Set(seen.sightings.map(({ roomId, run }) => `${roomId} ${run}`)).size],
    ["Results", `${results.length}: ${ended("victory")} victories, ${ended("defeat")} defeats`],
    ["Rooms restored after a crash", logged("room restored", "crash").length],
    ["Rooms handed over", logged("room handed over").length],
    ["Rooms parked", logged("room parked").length],
    ["Runs resumed", logged("run resumed").length],
    ["Leases lost", logged("lease lost").length],
    [
      "Most play lost",
      `${ticks} ticks, ${(ticks / TICKS_PER_SECOND).toFixed(2)} s, of ${seen.ticksLost.length} returns`,
    ],
    ["Replays that end in a victory's pause", [...seen.replays.values()].filter((check) => check.endsInPause).length],
    ["Lost outside a run", seen.lobbiesLost.length],
  ];
}
