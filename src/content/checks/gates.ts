import type { EnemyKind } from "../../sim/definitions/bodies.ts";
import type { Boss } from "../../sim/definitions/encounter.ts";
import type { EntryParser, Parsed } from "../parser.ts";
import { findCycle } from "./cycles.ts";

/** Enemies that each wait for another's death can never be hurt, unless a timeline drops one of the gates. */
export function checkGates(parser: EntryParser, enemies: readonly Parsed<EnemyKind>[], bosses: readonly Boss[]): void {
  const waitsFor = new Map(
    enemies.map((gated) => {
      const boss = bosses.find(({ id }) => id === gated.entry.scope);
      const groups = gated.references
        .filter(({ kind, affix }) => kind === "group" && !isDropped(boss, gated.value.id, affix))
        .map(({ id }) => id);
      const keepers = enemies.filter(
        (other) => other !== gated && canMeet(gated, other) && groups.includes(other.value.group ?? ""),
      );
      return [gated.value.id, keepers.map(({ value }) => value.id)];
    }),
  );
  for (const { entry } of enemies) {
    const cycle = findCycle(entry.id, (id) => waitsFor.get(id) ?? []);
    if (cycle)
      parser.complain(
        entry,
        ["affixes"],
        `This gate can never open. Each waits for the next to die: ${cycle.join(" -> ")}.`,
      );
  }
}

function canMeet({ entry: a }: Parsed<EnemyKind>, { entry: b }: Parsed<EnemyKind>): boolean {
  return a.scope === undefined || b.scope === undefined || a.scope === b.scope;
}

function isDropped(boss: Boss | undefined, enemyId: string, affix: string | undefined): boolean {
  const body = boss?.bodies.find(({ enemy }) => enemy === enemyId);
  if (!boss || !body) return false;
  const actions = boss.phases.flatMap(({ timeline }) => timeline);
  return actions.some(
    (action) =>
      action.kind === "dropAffix" && action.affix === affix && (action.body ?? boss.bodies[0]?.id) === body.id,
  );
}
