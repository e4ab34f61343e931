import type { Boss } from "../../sim/definitions/encounter.ts";
import type { EntryParser } from "../parser.ts";
import type { Problem } from "../problem.ts";

const FIXED: Partial<Record<Boss["arena"]["kind"], string>> = {
  sealed: "A sealed arena's size is fixed. Give this boss an `arena` with a `radius`, or a `width` and a `height`.",
  map: "A map's size is fixed. Shut off a part of it with `close`.",
};

export function findFixedResizes(parser: EntryParser, bosses: readonly Boss[]): Problem[] {
  const kinds = new Map(bosses.map(({ id, arena }) => [id, arena.kind]));
  return parser.entries.flatMap((entry) => {
    const message = FIXED[kinds.get(entry.scope ?? "") ?? "shrinking"];
    if (!message) return [];
    return parser
      .effectsOf(entry)
      .flatMap(({ mechanic, origin }) => (mechanic.id === "arena" ? { ...origin, message } : []));
  });
}
