import type { Entry } from "../entries.ts";
import type { IdKind } from "../format/linker.ts";
import type { EntryParser } from "../parser.ts";
import { describeCycle, findCycles } from "./cycles.ts";

/** An enemy that brings its own kind, by any chain of abilities and affixes, would fill the room. A trigger
 * may, since it has conditions to end the chain with. */
export function checkSummons(parser: EntryParser): void {
  const idsOf = (entry: Entry, kind: IdKind): string[] =>
    parser
      .referencesOf(entry)
      .flatMap((reference) => (reference.kind === kind && !reference.isScripted ? reference.id : []));
  const byAbility = new Map(parser.entriesOf("abilities").map((ability) => [ability.id, idsOf(ability, "enemy")]));
  const enemies = new Map(parser.entriesOf("enemies", "bodies").map((enemy) => [enemy.id, enemy]));
  const brings = new Map(
    Array.from(enemies, ([id, enemy]) => {
      const summoned = idsOf(enemy, "ability").flatMap((ability) => byAbility.get(ability) ?? []);
      return [id, [...idsOf(enemy, "enemy"), ...summoned]];
    }),
  );
  for (const cycle of findCycles(brings)) {
    const first = enemies.get(cycle[0] as string) as Entry;
    parser.complain(first, [], `This is a summon cycle, which never ends: ${describeCycle(cycle)}.`);
  }
}
