import { type Actor, latest } from "../../sim/bodies.ts";
import type { Origin } from "../../sim/definitions/script.ts";
import { copyOf, type TextKind } from "../../sim/expressions/names.ts";
import type { Scope } from "../../sim/script/scope.ts";
import { isOverworked, spend } from "../../sim/script/state.ts";
import { type Area, emptyValue, ITEM_TYPES, LIST_TYPES, type Value, type ValueType } from "../../sim/script/values.ts";
import { ExpressionError } from "./syntax.ts";

/** A part of an expression, checked and ready to run. `none` fits every type. */
export interface Typed {
  readonly type: ValueType | "none";
  readonly text: string;
  /** What a text that is compared with it must be. */
  readonly kind?: TextKind | undefined;
  readonly run: (scope: Scope) => Value;
}

const NOUNS: Readonly<Record<Typed["type"], string>> = {
  number: "a number",
  flag: "true or false",
  text: "text",
  body: "a body",
  point: "a point",
  area: "an area",
  numbers: "a list of numbers",
  bodies: "a list of bodies",
  points: "a list of points",
  areas: "a list of areas",
  none: "nothing",
};

export function nounFor(type: Typed["type"]): string {
  return NOUNS[type];
}

export function isList(type: Typed["type"]): type is "numbers" | "bodies" | "points" | "areas" {
  return type !== "none" && ITEM_TYPES[type] !== undefined;
}

export function itemTypeOf(type: Typed["type"]): Typed["type"] {
  return type === "none" ? type : (ITEM_TYPES[type] ?? type);
}

/** The same expression as another type, or an error that says why it cannot be. */
export function convert(typed: Typed, to: ValueType): Typed {
  if (typed.type === to) return typed;
  const conversion = conversionFor(typed.type, to);
  if (!conversion)
    throw new ExpressionError(`${typed.text} is ${nounFor(typed.type)}, but ${nounFor(to)} is needed here.`);
  const { run } = typed;
  return { type: to, text: typed.text, run: (scope) => conversion(run(scope) as never) };
}

export function asList(typed: Typed): Typed & { type: ValueType } {
  const type = isList(typed.type) ? typed.type : typed.type === "none" ? "bodies" : LIST_TYPES[typed.type];
  if (!type) throw new ExpressionError(`${typed.text} is ${nounFor(typed.type)}, but a list is needed here.`);
  return { ...convert(typed, type), type };
}

/** The type that both fit, for the two sides of a choice or the items of a list. */
export function commonType(a: Typed, b: Typed): Typed["type"] {
  if (a.type === b.type || b.type === "none") return a.type;
  if (a.type === "none") return b.type;
  const [first, second] = [itemTypeOf(a.type), itemTypeOf(b.type)];
  const item = first === second ? first : isPlace(first) && isPlace(second) ? "point" : undefined;
  const type = item !== undefined && item !== "none" && (isList(a.type) || isList(b.type)) ? LIST_TYPES[item] : item;
  if (!type) throw new ExpressionError(`${a.text} is ${nounFor(a.type)}, and ${b.text} is ${nounFor(b.type)}.`);
  return type;
}

/** Reading a list is work. Past the tick's limit every list is empty, so nothing that is done with one can run on. */
export function metered(typed: Typed, origin: Origin): Typed {
  if (!isList(typed.type)) return typed;
  const { run } = typed;
  const read = (scope: Scope): Value => {
    if (!spend(scope.world, 1, origin)) return [];
    const items = run(scope) as readonly Value[];
    return (spend(scope.world, items.length, origin) ? items : []) as Value;
  };
  return { ...typed, run: read };
}

const STEPS_PER_CHARACTER = 1 / 40;

/**
 * Working out an expression is work too. Past the tick's limit the whole of it is 0, false or nothing, or an empty list
 * inside it would make `not adds` true.
 */
export function budgeted(typed: Typed, origin: Origin): Typed {
  const { type, text, run } = typed;
  if (type === "none") return typed;
  const steps = text.length * STEPS_PER_CHARACTER;
  const read = (scope: Scope): Value => {
    const value = spend(scope.world, steps, origin) ? run(scope) : undefined;
    return isOverworked(scope.world) ? emptyValue(type) : value;
  };
  return { ...typed, run: read };
}

/** A stored value as it is now: bodies have taken their latest forms, and one that was never set is empty. */
export function refresh(value: Value, type: ValueType): Value {
  if (value === undefined) return emptyValue(type);
  if (type === "bodies") return (value as readonly Actor[]).map(latest);
  return type === "body" ? latest(value as Actor) : value;
}

/** For storing. A body that stands for a point is kept as the place where it is now. */
export function freeze(value: Value, type: Typed["type"]): Value {
  if (type === "points") return (value as readonly Area[]).map(copyOf) as Value;
  return type === "point" ? copyOf(value as Area | undefined) : value;
}

function isPlace(type: Typed["type"]): boolean {
  return type === "body" || type === "point" || type === "area";
}

function conversionFor(from: Typed["type"], to: ValueType): ((value: never) => Value) | undefined {
  if (from === "none") return () => emptyValue(to);
  if (to === "flag") return truthOf(from);
  if (from === "flag" && to === "number") return Number;
  const [item, wanted] = [itemTypeOf(from), itemTypeOf(to)];
  if (item !== wanted && !(wanted === "point" && isPlace(item))) return undefined;
  if (isList(from) === isList(to)) return (value) => value;
  if (isList(to)) return (value: Value) => (value === undefined ? [] : [value]) as Value;
  return to === "number" ? undefined : (items: readonly Value[]) => items[0];
}

function truthOf(type: ValueType): (value: never) => boolean {
  if (type === "body") return (body: Actor | undefined) => body?.alive === true;
  return isList(type) ? (items: readonly Value[]) => items.length > 0 : Boolean;
}
