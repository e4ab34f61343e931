import type jsep from "jsep";
import { COMMON_NAMES, CONTEXT_NAMES, sideOf } from "../../sim/expressions/names.ts";
import { bodiesIn, POOLS, type PoolName } from "../../sim/expressions/pools.ts";
import { BODY_PROPERTIES, BODY_TABLES } from "../../sim/expressions/properties.ts";
import { findLocal } from "../../sim/script/scope.ts";
import { ALREADY_REPORTED } from "../format/complaints.ts";
import type { IdKind, Linker } from "../format/linker.ts";
import { quote, suggest } from "../suggest.ts";
import type { Site } from "./site.ts";
import { ExpressionError, type Node, print } from "./syntax.ts";
import { refresh, type Typed } from "./types.ts";

export interface Compiler {
  readonly linker: Linker;
  readonly site: Site;
  /** Collects the names and functions that are used. */
  readonly uses: Set<string>;
  compile(node: jsep.Expression): Typed;
}

/** A pack cannot give these to anything of its own. Its names win over all others, so that new ones break no pack. */
export const RESERVED_NAMES: readonly string[] = [
  "self",
  "source",
  "target",
  "owner",
  "here",
  "it",
  "fight",
  "none",
  "true",
  "false",
  "null",
  "this",
  "and",
  "or",
  "not",
];

/** A table's own entry, and never what every object inherits. */
export function own<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function compileName(compiler: Omit<Compiler, "compile">, name: string): Typed {
  const typed = findName(compiler, name);
  if (typed) return { ...typed, text: name };
  const { linker, site } = compiler;
  if (name === "it")
    throw new ExpressionError("`it` is the candidate of a selector or the item of a loop, and this is in neither.");
  if (name === "fight" || name === "tags" || name === "map")
    throw new ExpressionError(`Write a dot and a name after \`${name}\`.`);
  if (own(CONTEXT_NAMES, name)) throw notSupplied(site, name);
  if (linker.mayBeLost(name)) throw new ExpressionError(ALREADY_REPORTED);
  if (linker.has("meter", name))
    throw new ExpressionError(`Say whose meter: self.meters.${name}, or fight.meters.${name}.`);
  if (linker.has("place", name)) throw new ExpressionError(`${quote(name)} is a place in the map. Write map.${name}.`);
  if (linker.has("phase", name)) throw new ExpressionError(`${quote(name)} is a phase. Put it in quotes.`);
  if (linker.has("ability", name)) throw new ExpressionError(`${quote(name)} is an ability. Put it in quotes.`);
  if (own(BODY_TABLES, name) || own(BODY_PROPERTIES, name))
    throw new ExpressionError(`Say whose, as in self.${name}${own(BODY_TABLES, name) ? ".id" : ""}.`);
  for (const kind of ["role", "group", "type"] as const) {
    if (linker.has(kind, name))
      throw new ExpressionError(
        `${quote(name)} is a ${kind}. Select by it with { ${kind}: ... }. In an expression, put it in quotes.`,
      );
  }
  const packs = [...site.locals.keys(), ...linker.visible("variable"), ...linker.visible("body")];
  throw new ExpressionError(
    `Unknown name ${quote(name)}. ${suggest(name, [...packs, ...site.supplied, ...Object.keys({ ...COMMON_NAMES, ...POOLS })])}`,
  );
}

export function notSupplied({ description, supplied }: Site, name: string): ExpressionError {
  return new ExpressionError(`There is no \`${name}\` in ${description}. It has: ${[...supplied, "here"].join(", ")}.`);
}

/** Nothing if there is no such name here. */
export function findName(
  { linker, site, uses }: Omit<Compiler, "compile">,
  name: string,
): Omit<Typed, "text"> | undefined {
  const { it, locals, supplied } = site;
  const local = locals.get(name);
  if (local) return { type: local, run: (scope) => refresh(findLocal(scope, name)?.value, local) };
  if (name === "it") return it && { type: it, run: (scope) => refresh(scope.it, it) };
  const variable = linker.typeOfVariable(name);
  if (variable) return { type: variable, run: ({ world }) => refresh(world.script.variables?.get(name), variable) };
  const context = supplied.has(name) ? own(CONTEXT_NAMES, name) : undefined;
  if (!context && linker.has("body", name)) {
    return { type: "body", run: ({ world }) => world.encounter?.bodies.find(({ plan }) => plan.id === name)?.enemy };
  }
  uses.add(name);
  const word = context ?? own(COMMON_NAMES, name);
  if (word) return { type: word.type, kind: word.text, run: (scope) => word.read(scope, scope.world) };
  if (own(POOLS, name))
    return { type: "bodies", run: (scope) => bodiesIn(scope.world, name as PoolName, sideOf(scope)) };
  return name === "none" ? { type: "none", run: () => undefined } : undefined;
}

/** The full form of an id that is written as a name after a dot, or as text. */
export function idOf({ linker }: Pick<Compiler, "linker">, kind: IdKind, expression: jsep.Expression | string): string {
  const node = expression as Node | string;
  const written = typeof node === "string" ? node : node.type === "Literal" ? node.value : undefined;
  if (typeof written !== "string")
    throw new ExpressionError(`Write the ${kind}'s id in quotes, in place of ${print(node as Node)}.`);
  const found = linker.lookUp(kind, written, { isScripted: true, isMention: true });
  if ("misfit" in found) throw new ExpressionError(found.misfit);
  return found.id;
}
