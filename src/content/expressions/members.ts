import type jsep from "jsep";
import type { Actor } from "../../sim/bodies.ts";
import { FIGHT_PROPERTIES, type Word } from "../../sim/expressions/names.ts";
import { AREA_PROPERTIES, BODY_PROPERTIES, BODY_TABLES, POINT_PROPERTIES } from "../../sim/expressions/properties.ts";
import { findMeter, readMeter, shareOf } from "../../sim/script/meters.ts";
import type { Scope } from "../../sim/script/scope.ts";
import { emptyValue, tame, type Value, type ValueType } from "../../sim/script/values.ts";
import { ALREADY_REPORTED } from "../format/complaints.ts";
import { quote, suggestWord } from "../suggest.ts";
import { type Compiler, idOf, notSupplied, own } from "./names.ts";
import { compilePlace, isMapName } from "./places.ts";
import { ExpressionError, type Node, print } from "./syntax.ts";
import { convert, isList, itemTypeOf, nounFor, refresh, type Typed } from "./types.ts";

// `a.b` and `a[b]`: properties, the tables that take an id, and the items of a list.

type Member = jsep.MemberExpression;
type Part = Omit<Typed, "text">;

const PROPERTIES: Partial<Record<Typed["type"], Readonly<Record<string, Word<never>>>>> = {
  body: BODY_PROPERTIES,
  point: POINT_PROPERTIES,
  area: AREA_PROPERTIES,
};

export function compileMember(compiler: Compiler, node: Member): Part {
  const key = keyOf(node);
  const object = node.object as Node;
  if (object.type === "MemberExpression") {
    const [table, outer] = [keyOf(object), object.object as Node];
    if (table === "meters" && key !== undefined) return compileMeter(compiler, object.object, key, undefined);
    if (table === "meterShare" && key !== undefined)
      return compileMeter(compiler, object.object, key, undefined, shareOf);
    if (table !== undefined && key !== undefined && own(BODY_TABLES, table))
      return compileTable(compiler, object.object, table, key);
    if (key === undefined && table !== undefined && outer.type === "MemberExpression" && keyOf(outer) === "meters") {
      return compileMeter(compiler, outer.object, table, node.property);
    }
  }
  if (key === undefined) return compileItem(compiler, node);
  if (print(object) === "fight")
    return compileWord(FIGHT_PROPERTIES, key, ({ world }) => world, "the fight", ["meters", "meterShare"]);
  if (print(object) === "map" && isMapName(compiler)) return compilePlace(compiler, key);
  if (print(object) === "tags" && !compiler.site.locals.has("tags")) return compileTag(compiler, key);
  return compileProperty(compiler, compiler.compile(object), key);
}

/** `a.b` and `a['b']` are the same, since an id may hold a dash. */
function keyOf({ computed, property }: Member): string | undefined {
  const node = property as Node;
  if (node.type === "Identifier" && !computed) return node.name;
  return node.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** A list stands for its first item. */
function compileProperty({ linker }: Compiler, object: Typed, key: string): Part {
  const type = itemTypeOf(object.type);
  const table = PROPERTIES[type];
  if (!table) throw new ExpressionError(`${object.text} is ${nounFor(object.type)}, which has no \`${key}\`.`);
  const { run } = convert(object, type as ValueType);
  if (type !== "body") return compileWord(table, key, run, nounFor(type), []);
  const variable = linker.typeOfVariable(key);
  if (variable)
    return {
      type: variable,
      run: (scope) => refresh((run(scope) as Actor | undefined)?.variables?.get(key), variable),
    };
  if (linker.lostNames.has(key)) throw new ExpressionError(ALREADY_REPORTED);
  if (key === "using") linker.need("the use button");
  if (!own(table, key) && linker.has("meter", key)) throw new ExpressionError(`Write ${object.text}.meters.${key}.`);
  if (!own(table, key) && linker.has("status or group", key))
    throw new ExpressionError(`Write ${object.text}.stacks.${key}.`);
  return compileWord(table, key, run, "a body", [
    "meters",
    "meterShare",
    ...Object.keys(BODY_TABLES),
    ...linker.visible("variable"),
  ]);
}

function compileWord(
  table: Readonly<Record<string, Word<never>>>,
  key: string,
  holder: (scope: Scope) => unknown,
  what: string,
  others: readonly string[],
): Part {
  const word = own(table, key);
  if (others.includes(key)) throw new ExpressionError(`Write a dot and an id after \`${key}\`.`);
  if (!word)
    throw new ExpressionError(
      `There is no ${quote(key)} of ${what}. ${suggestWord(key, [...Object.keys(table), ...others])}`,
    );
  const run = (scope: Scope): Value => {
    const of = holder(scope);
    const value = of === undefined ? emptyValue(word.type) : word.read(of as never, scope.world);
    return typeof value === "number" ? tame(value) : value;
  };
  return { type: word.type, kind: word.text, run };
}

function compileTable(compiler: Compiler, holder: jsep.Expression, name: string, key: string): Part {
  const { ids, read } = BODY_TABLES[name] as (typeof BODY_TABLES)[string];
  const [bodyOf, id] = [convert(compiler.compile(holder), "body").run, idOf(compiler, ids, key)];
  const run = (scope: Scope): number => {
    const body = bodyOf(scope) as Actor | undefined;
    return body ? read(body, id, scope.world) : 0;
  };
  return { type: "number", run };
}

/** A meter that its holder lacks reads as 0. */
function compileMeter(
  compiler: Compiler,
  holder: jsep.Expression,
  key: string,
  index: jsep.Expression | undefined,
  read = readMeter,
): Part {
  const name = idOf(compiler, "meter", key);
  if (
    compiler.linker.has("meter for each body", name) !== (index !== undefined) &&
    !(compiler.linker.has("plain meter", name) && !index)
  ) {
    throw new ExpressionError(
      index
        ? `${quote(name)} is one number. Give it \`perBody: true\` to keep one for each body.`
        : `${quote(name)} is kept for each body. Say whose, as in ${name}[it].`,
    );
  }
  const bodyOf = print(holder) === "fight" ? undefined : convert(compiler.compile(holder), "body").run;
  if (!compiler.linker.has(bodyOf ? "meter of a body" : "meter of the fight", name)) {
    throw new ExpressionError(
      bodyOf
        ? `Only the fight has ${quote(name)}. Write fight.meters.${name}, or give the meter \`on: ships\`.`
        : `Only bodies have ${quote(name)}. Say whose, as in self.meters.${name}.`,
    );
  }
  const aboutOf = index && convert(compiler.compile(index), "body").run;
  const run = (scope: Scope): number => {
    const body = bodyOf?.(scope) as Actor | undefined;
    if (bodyOf && !body) return 0;
    return read(scope.world, findMeter(scope.world, body, name), aboutOf?.(scope) as Actor | undefined);
  };
  return { type: "number", run };
}

function compileTag(compiler: Compiler, key: string): Part {
  if (!compiler.site.supplied.has("tags")) throw notSupplied(compiler.site, "tags");
  const tag = idOf(compiler, "tag", key);
  compiler.uses.add("tags");
  return { type: "flag", run: ({ event }) => event.tags?.includes(tag) === true };
}

/** From 0, or from the end below 0. Past either end there is nothing. */
function compileItem({ compile }: Compiler, node: Member): Part {
  const [list, index] = [compile(node.object), convert(compile(node.property), "number").run];
  if (!isList(list.type))
    throw new ExpressionError(`${list.text} is ${nounFor(list.type)}, and only a list has items.`);
  const type = itemTypeOf(list.type) as ValueType;
  return {
    type,
    run: (scope) => (list.run(scope) as readonly Value[]).at(Math.floor(index(scope) as number)) ?? emptyValue(type),
  };
}
