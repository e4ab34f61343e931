import { PREVIOUS_PHASE } from "../../sim/definitions/encounter.ts";
import type { Entry } from "../entries.ts";
import { isFields } from "../format/fields.ts";
import type { EntryParser } from "../parser.ts";
import { misspelt, quote } from "../suggest.ts";

/**
 * Reads the boss as written, so that an unreachable phase is reported even when something else in it is wrong.
 * A mistyped exit might lead anywhere, so after one nothing is called unreachable.
 */
export function checkPhases(parser: EntryParser, boss: Entry): void {
  if (!isFields(boss.data) || !isFields(boss.data.phases)) return;
  const { phases } = boss.data;
  const ids = Object.keys(phases);
  if (!("opening" in boss.data) && misspelt("opening", Object.keys(boss.data))) return;
  const { opening = ids[0] } = boss.data;
  const reached = new Set([opening, ...destinations(boss.data, "interrupts"), ...jumpsIn(boss.data)]);
  for (const id of reached) {
    if (id === PREVIOUS_PHASE && !Object.hasOwn(phases, id)) continue;
    if (typeof id !== "string" || !Object.hasOwn(phases, id)) return;
    for (const next of destinations(phases[id], "until")) reached.add(next);
  }
  for (const id of ids.filter((candidate) => !reached.has(candidate))) {
    const message = `This phase is unreachable: no \`until\`, interrupt or \`goto\` leads to it from ${quote(opening)}, the \`opening\` phase.`;
    parser.complain(boss, ["phases", id], message);
  }
}

/** Where the exits under `key` lead. One that cannot be read gives something that is no phase's id. */
function destinations(holder: unknown, key: string): unknown[] {
  if (!isFields(holder)) return [undefined];
  const exits = holder[key];
  if (exits === undefined) return misspelt(key, Object.keys(holder)) === undefined ? [] : [undefined];
  return Array.isArray(exits) ? exits.flatMap((exit) => (isFields(exit) ? exit.next : undefined)) : [undefined];
}

/** Where each `goto` leads, wherever it stands. */
function jumpsIn(data: unknown): unknown[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, part]) =>
    key === "meta" ? [] : key === "goto" && !isFields(part) ? part : jumpsIn(part),
  );
}
