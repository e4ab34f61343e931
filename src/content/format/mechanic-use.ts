import { z } from "zod";
import type { AffixUse, Configured } from "../../sim/definitions/combat.ts";
import type { Mechanic } from "../../sim/mechanics/define.ts";
import type { Param, ParamShape } from "../../sim/mechanics/params.ts";
import { declaredNeed } from "../needs/own.ts";
import { misspelt, quote, suggest } from "../suggest.ts";
import { ALREADY_REPORTED } from "./complaints.ts";
import { isFields, type Misfit } from "./fields.ts";
import type { Linker } from "./linker.ts";
import type { Vocabulary } from "./vocabulary.ts";

// How content names a mechanic and gives it parameters.

export function paramsOf(v: Vocabulary, mechanic: Mechanic): ParamShape {
  return mechanic.params?.(v) ?? {};
}

/** Picks the schema of the mechanic that a field names, or says which mechanics there are. */
export function byMechanic<T>(
  linker: Linker,
  key: string,
  schemas: ReadonlyMap<string, z.ZodType<T>>,
  written: unknown,
): z.ZodType<T> | Misfit {
  if (isFields(written) && written[key] === undefined) return describeUnnamed(key, [...schemas.keys()], written);
  const name = isFields(written) ? written[key] : written;
  const path = isFields(written) ? [key] : [];
  const schema = typeof name === "string" ? schemas.get(name) : undefined;
  if (!schema && linker.mayBeLostMechanic(name)) return { path, misfit: ALREADY_REPORTED };
  return schema ?? { path, misfit: `Unknown ${key} ${quote(name)}. ${suggest(name, schemas.keys())}` };
}

function describeUnnamed(key: string, ids: readonly string[], written: Record<string, unknown>): Misfit {
  const keys = Object.keys(written);
  const slip = misspelt(key, keys);
  if (slip !== undefined) return { path: [slip], misfit: `Unknown key ${quote(slip)}. Did you mean "${key}"?` };
  const id = keys.find((candidate) => ids.includes(candidate));
  if (id !== undefined)
    return { path: [id], misfit: `Write { ${key}: ${id} }, with any parameters in the same braces.` };
  return { path: [key], misfit: `This is required. Choose from: ${ids.join(", ")}.` };
}

export function refuseRepeats(uses: readonly AffixUse[], context: z.RefinementCtx): void {
  uses.forEach(({ mechanic }, position) => {
    if (uses.findIndex((other) => other.mechanic === mechanic) === position) return;
    const message = `${quote(mechanic.id)} is already in this list, and an enemy carries each affix once.`;
    context.addIssue({ code: "custom", path: [position], message });
  });
}

export function affixUse(v: Vocabulary): Param<AffixUse> {
  const { linker } = v;
  return mechanicUse(v, "affix", linker.mechanics.affixes, (id) => linker.affixSettings.get(id));
}

/** `name`, or `{ <key>: name, ...parameters }`. */
export function mechanicUse<M extends Mechanic>(
  v: Vocabulary,
  key: string,
  mechanics: ReadonlyMap<string, M>,
  settingsFor?: (id: string) => object | undefined,
): Param<Configured<M>> {
  const { linker } = v;
  if (linker.isDescribing) return describeUses(v, key, mechanics) as Param<Configured<M>>;
  const build = (mechanic: M): Param<Configured<M>> => {
    const { id } = mechanic;
    let firstReference = 0;
    const expand = (written: unknown): object => {
      firstReference = linker.references.length;
      return { ...settingsFor?.(id), ...(isFields(written) ? written : { [key]: id }) };
    };
    const configure = ({ [key]: _name, ...params }: Record<string, unknown>): Configured<M> => {
      if (key === "affix") for (const reference of linker.references.slice(firstReference)) reference.affix ??= id;
      linker.need(declaredNeed(mechanic, params));
      return { mechanic, params };
    };
    return z
      .preprocess(expand, z.strictObject({ ...paramsOf(v, mechanic), [key]: z.literal(id) }))
      .transform(configure);
  };
  const schemas = new Map(Array.from(mechanics, ([id, mechanic]) => [id, linker.onDemand(() => build(mechanic))]));
  return linker.either([], (written) => {
    const name = isFields(written) ? written[key] : written;
    const isMisconfigured = key === "affix" && typeof name === "string" && linker.misconfigured.has(name);
    return isMisconfigured ? { misfit: ALREADY_REPORTED } : byMechanic(linker, key, schemas, written);
  });
}

function describeUses(v: Vocabulary, key: string, mechanics: ReadonlyMap<string, Mechanic>): z.ZodType {
  const longForms = Array.from(mechanics, ([id, mechanic]) => {
    const params = z.strictObject(paramsOf(v, mechanic));
    // An editor cannot see which of an affix's parameters the `affixes` section has already set.
    const { shape } = key === "affix" ? params.partial() : params;
    return z.strictObject({ ...shape, [key]: z.literal(id) }).describe(mechanic.description ?? id);
  });
  return z.union([z.enum([...mechanics.keys()]), ...longForms]);
}
