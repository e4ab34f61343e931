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
  return written.map(({ entry, value: { id, combo, purpose } }) => {
    const ability = linked.get(id) as Ability;
    const next = combo && linked.get(combo.next);
    const cycle = cycles.find(([first]) => first === id);
    if (cycle) {
      const advice = "After its last step, a combo starts again by itself.";
      parser.complain(entry, ["combo"], `This combo never ends: ${describeCycle(cycle)}. ${advice}`);
    } else if (next) ability.combo = { next, withinTicks: combo.withinTicks };
    ability.preview = previewOf(parser, ability);
    ability.purpose = purpose ?? purposeOf(ability, statuses);
    return { entry, value: ability };
  });
}

/** Whether it helps those whom it hits, by the hit's own figures or by its status. */
function helps({ heal, status = "" }: Hit, statuses: Statuses): boolean {
  const { healPerSecond = 0, shield = 0 } = statuses.get(status) ?? {};
  return Boolean(heal || healPerSecond || shield);
}

function hurts({ damage, knockback, status = "" }: Hit, statuses: Statuses): boolean {
  return Boolean(damage || knockback || statuses.get(status)?.damagePerSecond);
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
  if (!helps(hit, statuses) || saysWhomItHits(entry, ability)) return ability;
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
  return helps(params as Hit, statuses) ? "heal" : "attack";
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
