import type { Content } from "../../sim/definitions/content.ts";
import type { Boss } from "../../sim/definitions/encounter.ts";
import { type Effect, Effects, type Trigger } from "../../sim/definitions/script.ts";

/** An enemy, an ability or a status, as `enemy golem.fist`. */
export interface Definition {
  name: string;
  isOwn: boolean;
  value: object;
}

export function definitionsOf({ enemies, abilities, statuses }: Content, boss: Boss): Definition[] {
  return Object.entries({ enemy: enemies, ability: abilities, status: statuses }).flatMap(([kind, all]) =>
    [...all].map(([id, value]) => ({ name: `${kind} ${id}`, isOwn: id.startsWith(`${boss.id}.`), value })),
  );
}

/** At any depth, with those of the routines that it runs. */
export function effectsIn(root: object): Effect[] {
  return partsOf(root).flatMap((part) => (part instanceof Effects ? part.list : []));
}

/** At any depth, so with those of its zones and bullets. */
export function triggersIn(root: object, { triggers }: Content): Trigger[] {
  const parts = new Set(partsOf(root));
  return triggers.filter((trigger) => parts.has(trigger));
}

/** A studio's mechanic may keep lists and triggers under any parameter, so they can only be found by looking. */
function partsOf(root: object): object[] {
  const parts = new Set([root]);
  // A set that grows while it is walked is a queue.
  for (const part of parts) {
    for (const value of Object.values(part)) if (typeof value === "object" && value !== null) parts.add(value);
  }
  return [...parts];
}
