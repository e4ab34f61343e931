import type { Boss } from "../../sim/definitions/encounter.ts";
import type { Entry } from "../entries.ts";
import { isFields } from "../format/fields.ts";
import type { EntryParser } from "../parser.ts";
import { describeCycle, findCycles } from "./cycles.ts";

/** Of a group's gated kinds, only this many are followed, since each may wait for every other. */
const MAX_KEEPERS = 100;

/** Enemies that each wait for another's death can never be hurt, unless an effect drops one of the gates. */
export function checkGates(parser: EntryParser, bosses: readonly Boss[]): void {
  const gated = parser.entriesOf("enemies", "bodies").flatMap((entry) => {
    const gates = parser
      .referencesOf(entry)
      .filter(
        ({ kind, affix, isScripted }) =>
          kind === "group" && affix !== undefined && !isScripted && !mayBeDropped(parser, bosses, entry, affix),
      );
    const group = isFields(entry.data) ? entry.data.group : undefined;
    return gates.length > 0 ? { entry, group, awaits: gates.map(({ id }) => id) } : [];
  });
  const members = new Map<unknown, Entry[]>();
  for (const { entry, group } of gated) {
    const others = members.get(group) ?? [];
    if (others.length < MAX_KEEPERS) members.set(group, [...others, entry]);
  }
  const waitsFor = new Map(
    gated.map(({ entry, awaits }) => {
      const keepers = awaits.flatMap((group) => members.get(group) ?? []).filter((other) => canMeet(entry, other));
      return [entry.id, keepers.map(({ id }) => id)];
    }),
  );
  const entries = new Map(gated.map(({ entry }) => [entry.id, entry]));
  for (const cycle of findCycles(waitsFor)) {
    const message = `This gate can never open. Each waits for the next to die: ${describeCycle(cycle)}.`;
    parser.complain(entries.get(cycle[0] as string) as Entry, ["affixes"], message);
  }
}

function canMeet(a: Entry, b: Entry): boolean {
  return a !== b && (a.scope === undefined || b.scope === undefined || a.scope === b.scope);
}

function mayBeDropped(parser: EntryParser, bosses: readonly Boss[], enemy: Entry, affix: string): boolean {
  const boss = bosses.find(({ id }) => id === enemy.scope);
  // What the timelines of a boss with other problems do is not known.
  if (enemy.section === "bodies" && !boss) return true;
  return parser.entries.some((entry) =>
    parser.effectsOf(entry).some(({ mechanic, params }) => {
      const { dropAffix, from, body } = params as { dropAffix?: string; from?: unknown; body?: string };
      if (mechanic.id !== "dropAffix" || dropAffix !== affix) return false;
      if (from !== undefined || entry.section !== "boss") return true;
      return enemy.section === "bodies" && entry.id === boss?.id && (body ?? boss.bodies[0]?.id) === enemy.path.at(-1);
    }),
  );
}
