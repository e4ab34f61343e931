import type { EntryParser, Parsed } from "../parser.ts";
import { findCycle } from "./cycles.ts";

/** An enemy that brings its own kind, by any chain of abilities and affixes, would fill the room. */
export function checkSummons(
  parser: EntryParser,
  enemies: readonly Parsed<unknown>[],
  abilities: readonly Parsed<unknown>[],
): void {
  const idsOf = ({ references }: Parsed<unknown>, kind: string): string[] =>
    references.filter((reference) => reference.kind === kind).map(({ id }) => id);
  const byAbility = new Map(abilities.map((ability) => [ability.entry.id, idsOf(ability, "enemy")]));
  const brings = new Map(
    enemies.map((enemy) => {
      const summoned = idsOf(enemy, "ability").flatMap((id) => byAbility.get(id) ?? []);
      return [enemy.entry.id, [...idsOf(enemy, "enemy"), ...summoned]];
    }),
  );
  const reported = new Set<string>();
  for (const { entry } of enemies) {
    const cycle = reported.has(entry.id) ? undefined : findCycle(entry.id, (id) => brings.get(id) ?? []);
    if (!cycle) continue;
    for (const id of cycle) reported.add(id);
    parser.complain(entry, [], `This is a summon cycle, which never ends: ${cycle.join(" -> ")}.`);
  }
}
