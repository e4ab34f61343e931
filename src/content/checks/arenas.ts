import type { Boss } from "../../sim/definitions/encounter.ts";
import type { EntryParser } from "../parser.ts";
import type { Problem } from "../problem.ts";

const SEALED =
  "A sealed arena's size is fixed. Give this boss an `arena` with a `radius`, or a `width` and a `height`.";

export function findSealedResizes(parser: EntryParser, bosses: readonly Boss[]): Problem[] {
  const sealed = new Set(bosses.filter(({ arena }) => arena.kind === "sealed").map(({ id }) => id));
  const effects = parser.entries.flatMap((entry) => (sealed.has(entry.scope ?? "") ? parser.effectsOf(entry) : []));
  return effects
    .filter(({ mechanic }) => mechanic.id === "arena")
    .map(({ origin }) => ({ ...origin, message: SEALED }));
}
