import { z } from "zod";
import { type Effect, Effects } from "../../sim/definitions/script.ts";
import type { EffectKind } from "../../sim/mechanics/define.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { inside, type Site } from "../expressions/site.ts";
import { quote, suggestWord } from "../suggest.ts";
import { ALREADY_REPORTED, type Complaint, describeWrongType, type Parsing, parseField } from "./complaints.ts";
import { byLeadingKey, isFields, type Misfit } from "./fields.ts";
import { paramsOf } from "./mechanic-use.ts";
import type { Vocabulary } from "./vocabulary.ts";

const MAX_EFFECTS = 256;

type Written = Omit<Effect, "origin">;

/** Parses lists of effects. Each verb's schema is built when a pack first uses it. */
export class EffectParser {
  readonly #v: Vocabulary;
  readonly #schemas = new Map<string, z.ZodType<Written>>();
  /** The same, as getters, for `byLeadingKey`. */
  readonly #byVerb: Record<string, z.ZodType<Written>> = {};

  constructor(v: Vocabulary) {
    this.#v = v;
    for (const mechanic of v.linker.mechanics.effects.values()) {
      Object.defineProperty(this.#byVerb, mechanic.id, { enumerable: true, get: () => this.#schemaOf(mechanic) });
    }
  }

  /** `names` are those that whoever runs them will supply. */
  list(names: readonly string[] = []): Param<Effects> {
    const { linker } = this.#v;
    return linker.custom(
      () => z.array(linker.shared("effect", () => z.lazy(() => this.#describe()))).max(MAX_EFFECTS),
      (written) => {
        if (linker.site.effect) linker.site.effect.hasBlock = true;
        return this.parse(written, inside(linker.site, names), new Effects());
      },
    );
  }

  parse(written: unknown, site: Site, into: Effects): Parsing<Effects> {
    const { linker } = this.#v;
    if (!Array.isArray(written)) return { complaints: [{ path: [], message: describeWrongType(written, "array") }] };
    if (written.length > MAX_EFFECTS)
      return { complaints: [{ path: [], message: `This is too long: the limit is ${MAX_EFFECTS}.` }] };
    const firstReference = linker.references.length;
    const complaints: Complaint[] = [];
    into.list = written.flatMap((item, index) => {
      const own: Site = { ...inside(site), origin: linker.originOf(written, index), effect: { hasBlock: false } };
      const parsed = linker.at(own, () => linker.scripted(() => this.#parseOne(item)));
      if (!own.effect?.hasBlock) for (const [name, type] of own.locals) site.locals.set(name, type);
      if ("value" in parsed) return { ...parsed.value, origin: linker.originOf(written, index) };
      complaints.push(...parsed.complaints.map(({ path, message }) => ({ path: [index, ...path], message })));
      return [];
    });
    into.bringsAdds = linker.bringsAdds(linker.references.slice(firstReference));
    linker.effects.push(...into.list);
    return complaints.length > 0 ? { complaints } : { value: into };
  }

  #parseOne(written: unknown): Parsing<Written> {
    const chosen = this.#choose(written);
    if ("misfit" in chosen) return { complaints: [{ path: chosen.path ?? [], message: chosen.misfit }] };
    return parseField(chosen, isFields(written) ? written : {});
  }

  #choose(written: unknown): z.ZodType<Written> | Misfit {
    const { linker } = this.#v;
    const { effects } = linker.mechanics;
    const verbs = [...effects.keys()];
    if (typeof written === "string" && effects.has(written)) {
      const mechanic = effects.get(written) as EffectKind;
      return this.#isBare(mechanic)
        ? this.#schemaOf(mechanic)
        : { misfit: `This needs a value: write { ${written}: ... }.` };
    }
    const names = isFields(written) ? Object.keys(written) : [written];
    if (names.some((name) => !effects.has(name as string) && linker.mechanics.faulty.has(name)))
      return { misfit: ALREADY_REPORTED };
    const bare = verbs.find((verb) => isFields(written) && verb in written && !this.#takesValue(verb));
    if (bare !== undefined)
      return { path: [bare], misfit: `Write ${bare} as a bare word, with no colon and no value.` };
    const chosen = isFields(written) ? byLeadingKey("an effect", this.#byVerb, written) : undefined;
    if (chosen) return chosen;
    if (!linker.hasEveryModule) return { misfit: ALREADY_REPORTED };
    return { misfit: `${quote(written)} is not an effect. ${suggestWord(written, verbs)}` };
  }

  #takesValue(verb: string): boolean {
    return verb in paramsOf(this.#v, this.#v.linker.mechanics.effects.get(verb) as EffectKind);
  }

  #isBare(mechanic: EffectKind): boolean {
    const lead = paramsOf(this.#v, mechanic)[mechanic.id];
    return lead === undefined || lead instanceof z.ZodPrefault;
  }

  #schemaOf(mechanic: EffectKind): z.ZodType<Written> {
    const known = this.#schemas.get(mechanic.id);
    if (known) return known;
    const shape = paramsOf(this.#v, mechanic);
    const condition = this.#v.condition().optional().describe("It runs only if this holds.");
    const schema = z
      .strictObject({ if: condition, ...shape })
      .describe(mechanic.description ?? mechanic.id)
      .transform((written: Record<string, unknown>, context): Written => {
        const { if: when, ...rest } = written;
        const params = "if" in shape ? written : rest;
        const message = mechanic.check?.(params);
        if (message) context.issues.push({ code: "custom", input: written, message });
        return { mechanic, params, if: "if" in shape ? undefined : (when as Effect["if"]) };
      });
    this.#schemas.set(mechanic.id, schema);
    return schema;
  }

  #describe(): z.ZodType {
    const mechanics = [...this.#v.linker.mechanics.effects.values()];
    const words = mechanics.filter((mechanic) => this.#isBare(mechanic)).map(({ id }) => id);
    const forms = mechanics.filter(({ id }) => this.#takesValue(id)).map((mechanic) => this.#schemaOf(mechanic));
    return z.union([z.enum(words), ...forms]);
  }
}
