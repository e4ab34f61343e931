import { z } from "zod";
import type { Effects } from "../../sim/definitions/script.ts";
import type { Call, Param, Params } from "../../sim/mechanics/params.ts";
import { Live } from "../../sim/script/live.ts";
import { type Names, RENEWED } from "../../sim/script/scope.ts";
import type { Value, ValueType } from "../../sim/script/values.ts";
import { toFormula } from "../expressions/compile.ts";
import { RESERVED_NAMES } from "../expressions/names.ts";
import type { ExpressionError } from "../expressions/syntax.ts";
import { asList, convert, freeze, isList, itemTypeOf, nounFor } from "../expressions/types.ts";
import { misspelt, quote, suggest } from "../suggest.ts";
import { id as idSchema, orElse } from "./basic-params.ts";
import { ALREADY_REPORTED, type Complaint, describeWrongType, type Parsing, parseField } from "./complaints.ts";
import { isFields } from "./fields.ts";
import { type Compiled, describeValue, formulaSchema, parseValue } from "./formulas.ts";
import type { Linker } from "./linker.ts";
import { templateSchema } from "./templates.ts";

// The parameter types that hold expressions and give names.

type ScriptParams = Pick<
  Params,
  | "id"
  | "tags"
  | "template"
  | "selector"
  | "value"
  | "condition"
  | "wordOr"
  | "items"
  | "name"
  | "bindings"
  | "signal"
  | "routine"
>;
type Bindings = Record<string, Value>;

/** What an expression can call something. */
export const nameSchema: Param<string> = z
  .string()
  .regex(/^\p{L}[\p{L}\p{M}\p{N}_]{0,63}$/u, {
    error: ({ input }) =>
      `${quote(input)} is not a name: start with a letter, then use up to 63 letters, digits and _.`,
  })
  .refine((name) => !RESERVED_NAMES.includes(name), {
    error: ({ input }) => `${quote(input)} already means something. Choose another name.`,
  });

export function scriptParams(linker: Linker): ScriptParams {
  const value = <T>(type: ValueType, fallback: unknown): Param<T> =>
    orElse(
      formulaSchema(linker, type).transform((formula) => new Live(formula) as T),
      fallback,
    );
  return {
    id: (kind, fallback) =>
      orElse(kind === "award" ? idSchema : kind === "cue" ? cueId(linker) : linker.reference(kind), fallback),
    tags: () => z.array(idSchema).max(16).prefault([]).describe("Names that a guard or a trigger can ask a hit for."),
    template: (fallback) => templateSchema(linker, fallback),
    selector: (fallback) => value("bodies", fallback),
    value,
    condition: (fallback) => orElse(formulaSchema(linker, "flag"), fallback),
    wordOr: (words, other) => {
      const word = z.enum(words);
      return linker.custom<never>(
        () => z.union([word, other]),
        (written) => {
          const parsed = parseField<unknown>(words.some((one) => one === written) ? word : other, written);
          return (
            "complaints" in parsed && misspelt(written, words) ? parseField(word, written) : parsed
          ) as Parsing<never>;
        },
      );
    },
    items: () =>
      linker.custom(
        () => describeValue(linker),
        (written) => parseItems(linker, written),
      ),
    name: (type, fallback) =>
      orElse(
        nameSchema.transform((name) => {
          linker.site.locals.set(name, type === "item" ? (linker.site.it ?? "body") : type);
          return name;
        }),
        fallback,
      ),
    bindings: (of) =>
      linker.custom(
        () => z.record(z.string(), describeValue(linker)),
        (written) => (of === "names" ? parseNames(linker, written) : parseVariables(linker, written)),
      ),
    signal: () => callSchema(linker, "signal", () => ({})),
    routine: () => callSchema<{ effects: Effects }>(linker, "routine", (id) => ({ effects: linker.routine(id) })),
  };
}

/** A cue needs no definition: showing it is enough to put it in the catalogue. */
function cueId(linker: Linker): Param<string> {
  return idSchema.transform((id) => {
    linker.cues.add(id);
    return id;
  });
}

function parseItems(linker: Linker, written: unknown): Parsing<readonly Value[]> {
  const parsed = parseValue(linker, written);
  linker.site.it = "body";
  if ("complaints" in parsed) return parsed;
  try {
    const list = asList(parsed.value);
    linker.site.it = itemTypeOf(list.type) as ValueType;
    return { value: new Live(toFormula(list, parsed.value.uses)) as never };
  } catch (error) {
    return { complaints: [{ path: [], message: (error as ExpressionError).message }] };
  }
}

/** They are worked out together, so one cannot use another of the same `let`. A name keeps its first type. */
function parseNames(linker: Linker, written: unknown): Parsing<Names> {
  const { locals } = linker.site;
  const types = new Map<string, ValueType>();
  const renewed = new Set<string>();
  const parsed = parseBindings(written, (name, part) => {
    const valid = parseField(nameSchema, name);
    const compiled = "value" in valid ? parseValue(linker, part) : valid;
    if ("complaints" in compiled) {
      linker.lostNames.add(name);
      return compiled;
    }
    const known = locals.get(name);
    if (known) {
      renewed.add(name);
      return renewal(name, known, compiled.value, isFields(part));
    }
    types.set(name, typeToKeep(compiled.value));
    return compiled;
  });
  for (const [name, type] of types) locals.set(name, type);
  return "value" in parsed && renewed.size > 0 ? { value: { ...parsed.value, [RENEWED]: renewed } } : parsed;
}

function typeToKeep({ type, text }: Compiled): ValueType {
  return type !== "none" ? type : text === "[]" ? "bodies" : "body";
}

/** A selector stands for its first body. Any other list would lose its items unnoticed. */
function renewal(name: string, type: ValueType, value: Compiled, isSelector: boolean): Parsing<Compiled> {
  const keeps = `${quote(name)} is already ${nounFor(type)}, and keeps its type`;
  if (isList(value.type) && !isList(type) && !isSelector) {
    const message = `${keeps}. Add [0] for this list's first item, or give the name a list from the start.`;
    return { complaints: [{ path: [], message }] };
  }
  try {
    return { value: { ...convert(value, type), uses: value.uses } };
  } catch (error) {
    return { complaints: [{ path: [], message: `${keeps}: ${(error as ExpressionError).message}` }] };
  }
}

function parseVariables(linker: Linker, written: unknown): Parsing<Bindings> {
  return parseBindings(written, (name, part) => {
    const found = linker.lookUp("variable", name);
    if ("misfit" in found) return { complaints: [{ path: [], message: found.misfit }] };
    return parseValue(linker, part, linker.typeOfVariable(name));
  });
}

function parseBindings(
  written: unknown,
  parseOne: (name: string, written: unknown) => Parsing<Compiled>,
): Parsing<Bindings> {
  if (!isFields(written)) return { complaints: [{ path: [], message: describeWrongType(written, "object") }] };
  const complaints: Complaint[] = [];
  const entries = Object.entries(written).flatMap(([name, part]) => {
    const parsed = parseOne(name, part);
    if ("complaints" in parsed) {
      complaints.push(...parsed.complaints.map(({ path, message }) => ({ path: [name, ...path], message })));
      return [];
    }
    const { text, type, run, uses } = parsed.value;
    return [[name, new Live(toFormula({ text, run: (scope) => freeze(run(scope), type) }, uses))]];
  });
  return complaints.length > 0 ? { complaints } : { value: Object.fromEntries(entries) };
}

function callSchema<T>(linker: Linker, kind: "signal" | "routine", more: (id: string) => T): Param<Call & T> {
  return linker.custom(
    () => z.union([z.string(), z.record(z.string(), z.record(z.string(), describeValue(linker)))]),
    (written) => {
      const [[name, given] = [], second] = isFields(written) ? Object.entries(written) : [[written, {}]];
      if (second)
        return {
          complaints: [{ path: [], message: `Write { ${name}: { ${second[0]}: ... } }: the arguments go inside.` }],
        };
      const id = parseField(linker.reference(kind), name);
      if ("complaints" in id) return id;
      const args = parseArguments(linker, linker.argumentsOf(kind, String(name)), given);
      if ("value" in args) return { value: { id: id.value, args: args.value, ...more(id.value) } };
      return {
        complaints: args.complaints.map(({ path, message }) => ({
          path: [...(isFields(written) ? [String(name)] : []), ...path],
          message,
        })),
      };
    },
  );
}

function parseArguments(linker: Linker, takes: ReadonlyMap<string, ValueType>, given: unknown): Parsing<Bindings> {
  const parsed = parseBindings(given, (name, part) => {
    if (!takes.has(name) && linker.lostNames.has(name))
      return { complaints: [{ path: [], message: ALREADY_REPORTED }] };
    const message = `Unknown argument ${quote(name)}. ${takes.size > 0 ? suggest(name, takes.keys()) : "Give the arguments under `takes`, where it is defined."}`;
    return takes.has(name) ? parseValue(linker, part, takes.get(name)) : { complaints: [{ path: [], message }] };
  });
  const missing = "value" in parsed ? [...takes.keys()].filter((name) => !Object.hasOwn(parsed.value, name)) : [];
  return missing.length > 0 ? { complaints: [{ path: [], message: `It takes ${missing.join(", ")} too.` }] } : parsed;
}
