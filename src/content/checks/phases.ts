import type { Entry } from "../entries.ts";
import { isFields } from "../format/linker.ts";
import type { EntryParser } from "../parser.ts";

/** Reads the boss as written, so that an unreachable phase is reported even when something else in it is wrong. */
export function checkPhases(parser: EntryParser, boss: Entry): void {
  if (!isFields(boss.data) || !isFields(boss.data.phases)) return;
  const { phases, interrupts } = boss.data;
  const ids = Object.keys(phases);
  const reached = new Set([ids[0], ...destinations(interrupts)]);
  for (const id of reached) {
    const phase = typeof id === "string" ? phases[id] : undefined;
    if (isFields(phase)) for (const next of destinations(phase.until)) reached.add(next);
  }
  for (const id of ids.filter((candidate) => !reached.has(candidate))) {
    parser.complain(
      boss,
      ["phases", id],
      `This phase is unreachable: no \`until\` or interrupt leads to it from "${ids[0]}".`,
    );
  }
}

function destinations(exits: unknown): unknown[] {
  return Array.isArray(exits) ? exits.flatMap((exit) => (isFields(exit) ? exit.next : [])) : [];
}
