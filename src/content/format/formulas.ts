import { z } from "zod";
import type { Formula } from "../../sim/definitions/script.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import type { ValueType } from "../../sim/script/values.ts";
import { compileExpression, listOf, toFormula } from "../expressions/compile.ts";
import { compileName } from "../expressions/names.ts";
import { ExpressionError } from "../expressions/syntax.ts";
import { convert, type Typed } from "../expressions/types.ts";
import { quote } from "../suggest.ts";
import { type Parsing, parseField } from "./complaints.ts";
import { isFields } from "./fields.ts";
import type { Linker } from "./linker.ts";
import { compileShorthand, selectorFields, selectorSchema } from "./selectors.ts";

// The fields that hold an expression, a selector or a list of either.

export interface Compiled extends Typed {
  readonly uses: Set<string>;
}

const WHAT = "Write an expression, or a selector such as `target` or `ships`.";

export function parseValue(linker: Linker, written: unknown, type?: ValueType): Parsing<Compiled> {
  const uses = new Set<string>();
  try {
    const parsed = parseUntyped(linker, written, uses);
    return "value" in parsed ? { value: { ...(type ? convert(parsed.value, type) : parsed.value), uses } } : parsed;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return { complaints: [{ path: [], message: error.message }] };
  }
}

/** A field of one type, to be evaluated whenever its reader wants. */
export function formulaSchema<T>(linker: Linker, type: ValueType): Param<Formula<T>> {
  return linker.custom(
    () => describeValue(linker, type),
    (written) => {
      const parsed = parseValue(linker, written, type);
      return "value" in parsed ? { value: toFormula<T>(parsed.value, parsed.value.uses) } : parsed;
    },
  );
}

export function describeValue(linker: Linker, type?: ValueType): z.ZodType {
  if (type === "flag") return z.union([z.string(), z.boolean()]);
  if (type === "number") return z.union([z.string(), z.number()]);
  if (type === "area" || type === "areas") return z.string();
  const selector = linker.shared("selector", () => selectorFields(linker));
  if (type === "body" || type === "bodies") return selector;
  return z.union([
    selector,
    z.strictObject({ x: z.number(), y: z.number() }).partial(),
    z.array(z.unknown()),
    z.number(),
    z.boolean(),
  ]);
}

function parseUntyped(linker: Linker, written: unknown, uses: Set<string>): Parsing<Typed> {
  const shorthand = compileShorthand(linker, written, uses);
  if (shorthand) return shorthand;
  // An id may hold a dash, which in an expression would be a minus.
  if (typeof written === "string" && linker.has("body", written)) {
    return { value: compileName({ linker, site: linker.site, uses }, written) };
  }
  if (typeof written === "string" || typeof written === "number" || typeof written === "boolean") {
    return { value: compileExpression(linker, String(written), uses) };
  }
  if (Array.isArray(written)) return parseList(linker, written, uses);
  if (written === undefined) throw new ExpressionError(`This is required. ${WHAT}`);
  if (!isFields(written))
    throw new ExpressionError(`${written === null ? "This is empty" : `${quote(written)} cannot stand here`}. ${WHAT}`);
  const keys = Object.keys(written);
  if (keys.length === 0 || !keys.every((key) => key === "x" || key === "y"))
    return parseField(selectorSchema(linker, uses, parseValue), written);
  const { x = 0, y = 0 } = written;
  if (![x, y].every((part) => typeof part === "number" || typeof part === "string"))
    throw new ExpressionError("A point's `x` and `y` are numbers, or expressions.");
  return { value: compileExpression(linker, `point(${x}, ${y})`, uses) };
}

function parseList(linker: Linker, written: readonly unknown[], uses: Set<string>): Parsing<Typed> {
  const items: Typed[] = [];
  for (const [index, item] of written.slice(0, 256).entries()) {
    const parsed = parseValue(linker, item);
    if (!("value" in parsed))
      return { complaints: parsed.complaints.map(({ path, message }) => ({ path: [index, ...path], message })) };
    for (const name of parsed.value.uses) uses.add(name);
    items.push(parsed.value);
  }
  if (written.length > 256) throw new ExpressionError("This is too long: the limit is 256.");
  return { value: listOf(items) };
}
