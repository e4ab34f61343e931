import type { Boss } from "../../sim/definitions/encounter.ts";
import type { Entry } from "../entries.ts";
import { isFields } from "../format/fields.ts";
import type { EntryParser } from "../parser.ts";
import { findCycles } from "./cycles.ts";

/** Enemies that each wait for another's death can never be hurt, unless a timeline drops one of the gates. */
export function checkGates(parser: EntryParser, bosses: readonly Boss[]): void {
  const gated = parser.entriesOf("enemies", "bodies").flatMap((entry) => {
    const gates = parser
      .referencesOf(entry)
      .filter(({ kind, affix }) => kind === "group" && !mayBeDropped(bosses, entry, affix));
    const group = isFields(entry.data) ? entry.data.group : undefined;
    return gates.length > 0 ? { entry, group, awaits: new Set<unknown>(gates.map(({ id }) => id)) } : [];
  });
  const waitsFor = new Map(
    gated.map(({ entry, awaits }) => {
      const keepers = gated.filter((other) => awaits.has(other.group) && canMeet(entry, other.entry));
      return [entry.id, keepers.map((keeper) => keeper.entry.id)];
    }),
  );
  for (const cycle of findCycles(waitsFor)) {
    const first = gated.find(({ entry }) => entry.id === cycle[0])?.entry as Entry;
    const message = `This gate can never open. Each waits for the next to die: ${cycle.join(" -> ")}.`;
    parser.complain(first, ["affixes"], message);
  }
}

function canMeet(a: Entry, b: Entry): boolean {
  return a !== b && (a.scope === undefined || b.scope === undefined || a.scope === b.scope);
}

function mayBeDropped(bosses: readonly Boss[], enemy: Entry, affix: string | undefined): boolean {
  if (enemy.section !== "bodies") return false;
  const boss = bosses.find(({ id }) => id === enemy.scope);
  // What the timelines of a boss with other problems do is not known.
  if (!boss) return true;
  const actions = boss.phases.flatMap(({ timeline }) => timeline);
  return actions.some(
    (action) =>
      action.kind === "dropAffix" &&
      action.affix === affix &&
      (action.body ?? boss.bodies[0]?.id) === enemy.path.at(-1),
  );
}
