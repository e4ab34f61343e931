import { type EnemyView, type ImmunityView, type Scene, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { listWithCounts } from "../text/format.ts";

export const LINK_CUE = "link";
/** A longer immunity shows no timer. */
const MAX_TIMER_SECONDS = 600;

/** Such as `Immune: Warded · 3 s`, or nothing for a body that can be hurt. */
export function immunityText({ immune, immunity }: EnemyView): string {
  // A replay from release 1 has no cause.
  if (!immunity) return immune ? "Immune" : "";
  const seconds = Math.max(1, Math.ceil((immunity.ticksLeft ?? Number.POSITIVE_INFINITY) / TICKS_PER_SECOND));
  return `Immune: ${causeOf(immunity, immune)}${seconds <= MAX_TIMER_SECONDS ? ` · ${seconds} s` : ""}`;
}

/** What would end it: the pack's own words, or else the bodies that keep it up. */
export function immunityHint({ id, immunity }: EnemyView, scene: Scene): string {
  if (!immunity) return "";
  const { kind, source } = immunity;
  const own = kind.meta?.immunity ?? (source === "status" ? kind.description : undefined);
  if (own && typeof own === "string") return own;
  const immunitySources = immunitySourcesIn({ cues: scene.cues.filter(({ on }) => on === id) });
  const names = scene.enemies.flatMap((enemy) => (immunitySources.has(enemy.id) ? enemy.kind.name : []));
  return names.length > 0 ? `Defeat ${listWithCounts(names)}` : "";
}

/** The ids of the enemies that keep another immune. */
export function immunitySourcesIn({ cues }: Pick<Scene, "cues">): Set<number> {
  return new Set(cues.flatMap(({ kind, to }) => (kind.id === LINK_CUE && to ? to.id : [])));
}

/** A trait has only its body's name, which would explain nothing. */
function causeOf({ source, name }: ImmunityView, isImmune: boolean): string {
  if (source !== "trait") return name;
  return isImmune ? "Guarded" : "Unyielding";
}
