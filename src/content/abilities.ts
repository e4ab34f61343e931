import { strike } from "../sim/abilities/strike.ts";
import { zone } from "../sim/abilities/zone.ts";
import {
  type Ability,
  type Described,
  type Hit,
  type Preview,
  PURPOSES,
  type Purpose,
  type StatusKind,
} from "../sim/definitions/combat.ts";
import { RELEASE_1_MECHANICS } from "../sim/mechanics/built-in.ts";
import { Live } from "../sim/script/live.ts";
import { describeCycle, findCycles } from "./checks/cycles.ts";
import type { Entry } from "./entries.ts";
import type { WrittenAbility } from "./format/abilities.ts";
import type { EntryParser, Parsed } from "./parser.ts";

type Unlinked = Parsed<WrittenAbility & Described>;
type Statuses = ReadonlyMap<string, StatusKind>;
type Fields = Record<string, unknown>;

/** A preview cannot have these, since it is worked out before there is a cast. */
const KNOWN_ONLY_AT_THE_CAST = ["random", "target", "here", "charge"];

/** Settles what an ability needs the others and the statuses for: its combo, heals, preview and purpose. */
export function linkAbilities(
  parser: EntryParser,
  written: readonly Unlinked[],
  statuses: Statuses,
): Parsed<Ability>[] {
  const linked = new Map(written.map((parsed) => [parsed.value.id, withHeals(parser, parsed, statuses)]));
  const cycles = findCycles(new Map(written.map(({ value }) => [value.id, value.combo ? [value.combo.next] : []])));
  const steps = new Set(written.map(({ value }) => value.combo?.next));
  return written.map(({ entry, value: { id, combo, purpose } }) => {
    const ability = linked.get(id) as Ability;
    const next = combo && linked.get(combo.next);
    const cycle = cycles.find(([first]) => first === id);
    if (cycle) {
      const advice = "After its last step, a combo starts again by itself.";
      parser.complain(entry, ["combo"], `This combo never ends: ${describeCycle(cycle)}. ${advice}`);
    } else if (next) ability.combo = { next, withinTicks: combo.withinTicks };
    // The usual cooldown would lengthen the wait for the combo's first step.
    if (steps.has(id) && !("cooldown" in (entry.data as Fields))) ability.cooldownTicks = 1;
    ability.preview = previewOf(parser, ability);
    ability.purpose = purpose ?? purposeOf(ability, statuses);
    return { entry, value: ability };
  });
}

/** By the hit's own figures or by its status. */
function heals({ heal, status = "" }: Hit, statuses: Statuses): boolean {
  return Boolean(heal || statuses.get(status)?.healPerSecond);
}

function hurts({ damage, knockback, status = "" }: Hit, statuses: Statuses): boolean {
  const {
    damagePerSecond = 0,
    disables = 0,
    behaviour,
    speed = 1,
    damageTaken = 1,
    damageDealt = 1,
  } = statuses.get(status) ?? {};
  const weakens = [speed, damageDealt].some((factor) => typeof factor === "number" && factor < 1);
  const exposes = typeof damageTaken === "number" && damageTaken > 1;
  return Boolean(damage || knockback || damagePerSecond || disables || behaviour || weakens || exposes);
}

/** Unless content asks for that, a heal never goes to an opponent. A studio's own pattern decides for itself. */
function withHeals(parser: EntryParser, { entry, value }: Unlinked, statuses: Statuses): Ability {
  const ability: Ability = {
    ...value,
    combo: undefined,
    purpose: "attack",
    preview: undefined,
    healsOnlyAllies: undefined,
  };
  const { mechanic } = ability;
  if (mechanic !== strike && mechanic !== zone) {
    return RELEASE_1_MECHANICS.includes(mechanic) ? { ...ability, healsOnlyAllies: "for the party" } : ability;
  }
  const hit = ability.params as Hit;
  if (!heals(hit, statuses) || saysWhomItHits(entry, ability)) return ability;
  if (hurts(hit, statuses)) {
    const message =
      "This `heal` does nothing, since it would go to the opponents that are hit. To heal the caster, add a trigger `when: hit`.";
    if (hit.heal) parser.warn(entry, ["heal"], message);
    return { ...ability, healsOnlyAllies: "always" };
  }
  // Such a zone was a boss's way to offer ships a heal.
  if ("at" in (entry.data as Fields))
    parser.warn(
      entry,
      ["at"],
      "This is for its caster's own side. Say so with `affects: allies`, or write `affects: opponents`.",
    );
  const params = mechanic === zone ? { ...hit, affects: "allies" } : hit;
  return { ...ability, params, target: "self" };
}

function saysWhomItHits(entry: Entry, { mechanic, aim }: Ability): boolean {
  const { target = "self", affects, advice } = entry.data as Fields;
  if (mechanic === strike) return "target" in (entry.data as Fields) || aim !== "direction";
  return affects !== undefined || target !== "self" || advice === "stand";
}

/** Release 1 had it in `meta`. */
function purposeOf({ meta, aim, preview, params, while: held = "" }: Ability, statuses: Statuses): Purpose {
  const given = PURPOSES.find((purpose) => purpose === meta.purpose);
  if (given) return given;
  if (aim === "downed") return "revive";
  if (preview?.kind === "blink") return "escape";
  if (hurts(params as Hit, statuses) || preview?.kind === "volley") return "attack";
  if (statuses.get(held)?.guard) return "block";
  if (statuses.get((params as Hit).status ?? "")?.shield) return "guard";
  return heals(params as Hit, statuses) ? "heal" : "attack";
}

function previewOf({ vocabulary }: EntryParser, { mechanic, params }: Ability): Preview | undefined {
  try {
    const preview = mechanic.preview?.(params);
    if (preview?.kind === "volley" && !vocabulary.linker.bullets.includes(preview.bullet)) return undefined;
    return Object.entries(preview ?? {}).every(([key, part]) => canTravel(key, part)) ? preview : undefined;
  } catch {
    // It has computed with an expression, or is a field of a mechanic that was written before the hook.
    return undefined;
  }
}

function canTravel(key: string, part: unknown): boolean {
  if (!(part instanceof Live)) return typeof part !== "number" || Number.isFinite(part);
  return (key === "reach" || key === "span") && !KNOWN_ONLY_AT_THE_CAST.some((name) => part.formula.uses.has(name));
}
