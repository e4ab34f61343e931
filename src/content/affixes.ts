import { z } from "zod";
import type { AffixKind } from "../sim/definitions/combat.ts";
import { WORLD_ELITE_AFFIX_POOL } from "../sim/enemies/elite-roll.ts";
import type { Entry } from "./entries.ts";
import { described } from "./format/basic-params.ts";
import { isFields } from "./format/fields.ts";
import { paramsOf } from "./format/mechanic-use.ts";
import { type EntryParser, parseGuarded } from "./parser.ts";
import { quote, suggest } from "./suggest.ts";

/** Applies the `affixes` section, which renames affixes and changes their defaults. Must come before any use of one. */
export function parseAffixes(parser: EntryParser): Map<string, AffixKind> {
  const v = parser.vocabulary;
  const { affixes } = v.linker.mechanics;
  const kinds = new Map<string, AffixKind>();
  for (const { id, name, meta = {} } of affixes.values()) kinds.set(id, { id, name, meta, defaults: undefined });

  for (const entry of parser.entriesOf("affixes")) {
    const [affix, kind] = [affixes.get(entry.id), kinds.get(entry.id)];
    if (!affix || !kind) {
      if (!v.linker.mayBeLostMechanic(entry.id))
        parser.complain(entry, [], `Unknown affix ${quote(entry.id)}. ${suggest(entry.id, affixes.keys())}`);
      continue;
    }
    const parsed = parser.parse(entry, z.strictObject({ ...(paramsOf(v, affix) as object), ...described }).partial());
    if (!parsed || !isFields(entry.data)) {
      v.linker.misconfigured.add(entry.id);
      continue;
    }
    const { name: _name, meta: _meta, ...settings } = entry.data;
    v.linker.affixSettings.set(entry.id, settings);
    Object.assign(kind, { name: parsed.value.name ?? kind.name, meta: { ...kind.meta, ...parsed.value.meta } });
  }

  for (const kind of kinds.values()) {
    parser.startNotes(kind.id);
    const parsed = parseGuarded(v.affix(), kind.id);
    if ("value" in parsed) kind.defaults = parsed.value;
  }
  return kinds;
}

/** The pool that `rules.eliteAffixes` names or, without it, those of the usual eight that need no more parameters. */
export function elitePool(
  parser: EntryParser,
  kinds: ReadonlyMap<string, AffixKind>,
  listed: readonly string[] | undefined,
): string[] {
  const { mechanics, misconfigured } = parser.vocabulary.linker;
  const lacksParameters = (id: string): boolean => kinds.has(id) && !kinds.get(id)?.defaults && !misconfigured.has(id);
  if (!listed) {
    // Otherwise, changing one figure of `summoner` would quietly take it out of the pool.
    for (const entry of parser.entriesOf("affixes")) {
      if (!entry.replaces || !WORLD_ELITE_AFFIX_POOL.includes(entry.id) || !lacksParameters(entry.id)) continue;
      parser.complain(
        entry,
        [],
        "This replaces an earlier pack's settings whole, so set every required parameter again.",
      );
    }
    return WORLD_ELITE_AFFIX_POOL.filter((id) => kinds.get(id)?.defaults);
  }
  const entry = parser.entriesOf("rules").find(({ id }) => id === "eliteAffixes") as Entry;
  listed.forEach((id, position) => {
    if (mechanics.affixes.get(id)?.bossOnly) {
      parser.complain(entry, [position], `${quote(id)} is a boss affix, and those never roll on elites.`);
    } else if (lacksParameters(id)) {
      const message = `${quote(id)} has required parameters. Set them under \`affixes.${id}\` to roll it.`;
      parser.complain(entry, [position], message);
    }
  });
  return [...listed];
}
