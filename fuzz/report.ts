import Table from "cli-table3";
import { totalOf } from "./tally.ts";
import { type Findings, growthOf, MEGABYTE, type Observations, paceOf, type Round } from "./verdict.ts";

const MAX_LINES_A_TITLE = 20;
const MAX_LINE_LENGTH = 900;
const STYLE = { head: [], border: [], compact: true };

export function describeRound({ read, stretch, cpuMs, bytes }: Round): string {
  const pace = `${paceOf([stretch]).toFixed(2)} steps a second, longest gap ${stretch.longestGapMs.toFixed(0)} ms`;
  return `${read} read; ${pace}; CPU ${((100 * cpuMs) / stretch.ms).toFixed(0)}%; ${inMegabytes(bytes)}`;
}

export function reportOn(seen: Observations, findings: Findings): string {
  const details = Object.entries(findings).flatMap(([title, lines]) => {
    // One of each kind, as far as a line's start tells.
    const kinds = new Map(lines.map((line) => [line.replace(/^Case [^:]*|\d{3,}/g, "").slice(0, 110), line]));
    const shown = [...kinds.values()].slice(0, MAX_LINES_A_TITLE).map((line) => `  ${line.slice(0, MAX_LINE_LENGTH)}`);
    return lines.length === 0 ? [] : [`${title} (${lines.length}):`, ...shown];
  });
  return [tableOf(seen), ...figuresOf(seen), ...details].join("\n");
}

function tableOf({ tally }: Observations): string {
  const groups = new Map<string, string[]>();
  for (const kind of Object.keys(tally).sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const [group = "", member = ""] = kind.split(": ");
    const entry = `${member} ${tally[kind]?.accepted}/${tally[kind]?.refused}`;
    groups.set(group, [...(groups.get(group) ?? []), entry]);
  }
  const table = new Table({ head: ["Kind", "Accepted/refused"], style: STYLE, colWidths: [16, 100], wordWrap: true });
  table.push(...[...groups].map(([group, entries]) => [group, entries.join(", ")]));
  return table.toString();
}

function figuresOf({ tally, cases, quiet, rounds }: Observations): string[] {
  const read = `The server read ${totalOf(tally)} frames and requests, of ${cases} cases.`;
  if (!quiet || rounds.length === 0) return [read];
  const [before, during] = [paceOf([quiet]), paceOf(rounds.map(({ stretch }) => stretch))];
  return [
    read,
    `Steps a second: ${before.toFixed(2)} before, ${during.toFixed(2)} during, a ratio of ${(during / before).toFixed(3)}.`,
    `Growth after the warm-up: ${inMegabytes(growthOf(rounds))}.`,
  ];
}

function inMegabytes(bytes: Round["bytes"]): string {
  return Object.entries(bytes)
    .map(([kind, size]) => `${kind} ${(size / MEGABYTE).toFixed(1)} MB`)
    .join(", ");
}
