import type jsep from "jsep";
import { isSame } from "../../sim/expressions/functions.ts";
import { MAX_LIST_LENGTH } from "../../sim/limits.ts";
import type { Scope } from "../../sim/script/scope.ts";
import { tame, type Value, type ValueType } from "../../sim/script/values.ts";
import { type Compiler, idOf, own } from "./names.ts";
import { ExpressionError, type Node } from "./syntax.ts";
import { asList, commonType, convert, isList, itemTypeOf, type Typed } from "./types.ts";

type Part = Omit<Typed, "text">;

/** Dividing by 0 gives 0, and a remainder has the sign of the divisor, so that it can go round a list. */
const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0 ? 0 : a / b),
  "%": (a, b) => a - b * Math.floor(a / b),
};

const ORDER: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export function compileUnary({ compile }: Compiler, { operator, argument }: jsep.UnaryExpression): Part {
  if (operator === "not" || operator === "!") {
    const { run } = convert(compile(argument), "flag");
    return { type: "flag", run: (scope) => !run(scope) };
  }
  if (operator !== "-" && operator !== "+") throw unknownOperator(operator);
  const { run } = convert(compile(argument), "number");
  return { type: "number", run: operator === "-" ? (scope) => 0 - (run(scope) as number) : run };
}

export function compileBinary(compiler: Compiler, node: jsep.BinaryExpression): Part {
  const { operator } = node;
  const [left, right] = [compiler.compile(node.left), compiler.compile(node.right)];
  if (["and", "&&", "or", "||"].includes(operator))
    return compileLogic(operator === "and" || operator === "&&", left, right);
  // Between two flags, both readings of `not a == b` are the same.
  const isNegated = node.left.type === "UnaryExpression" && node.left.operator === "not" && right.type !== "flag";
  if (isNegated || (own(ORDER, operator) && node.left.type === "BinaryExpression" && left.type === "flag")) {
    throw new ExpressionError(
      isNegated
        ? `\`not\` binds first. Write not (... ${operator} ...).`
        : "Comparisons cannot be chained. Join two with `and`.",
    );
  }
  if (operator === "==" || operator === "!=")
    return compileEquality(
      operator === "==",
      checked(compiler, node.left, left, right),
      checked(compiler, node.right, right, left),
    );
  if ((operator === "+" || operator === "-") && isList(left.type)) return compileListOperator(operator, left, right);
  const apply = own(ARITHMETIC, operator) ?? own(ORDER, operator);
  if (!apply) throw unknownOperator(operator);
  const [a, b] = [convert(left, "number").run, convert(right, "number").run] as [
    (scope: Scope) => number,
    (scope: Scope) => number,
  ];
  if (own(ORDER, operator)) return { type: "flag", run: (scope) => apply(a(scope), b(scope)) };
  return { type: "number", run: (scope) => tame(apply(a(scope), b(scope)) as number) };
}

function unknownOperator(operator: string): ExpressionError {
  const advice = ["^", "**"].includes(operator) ? "Write pow(x, y)" : "There are: + - * / % < <= > >= == != and or not";
  return new ExpressionError(`There is no operator ${operator}. ${advice}.`);
}

function compileLogic(isAnd: boolean, left: Typed, right: Typed): Part {
  const [a, b] = [convert(left, "flag").run, convert(right, "flag").run];
  const isPart = (typed: Typed): boolean => !("isAnd" in typed);
  if (!isAnd) return { type: "flag", run: (scope) => a(scope) || b(scope) || blame(scope, undefined) };
  const run = (scope: Scope): boolean => {
    if (!a(scope)) return isPart(left) && blame(scope, left.text);
    return (b(scope) as boolean) || (isPart(right) && blame(scope, right.text));
  };
  const conjunction = { type: "flag", run, isAnd } as const;
  return conjunction;
}

/** Tells the trace which part of a condition said no. */
function blame({ world }: Scope, part: string | undefined): false {
  world.script.falsePart = part;
  return false;
}

/** Text that is compared with a type, a side or the like must be one. An id becomes its full form. */
function checked(compiler: Compiler, node: jsep.Expression, typed: Typed, other: Typed): Typed {
  if (!other.kind || typed.type !== "text" || node.type !== "Literal" || node.value === "") return typed;
  const id = idOf(compiler, other.kind, node as Node);
  return { ...typed, run: () => id };
}

function compileEquality(isEqual: boolean, left: Typed, right: Typed): Part {
  const type = itemTypeOf(commonType(left, right));
  const [a, b] = type === "none" ? [left.run, right.run] : [convert(left, type).run, convert(right, type).run];
  return { type: "flag", run: (scope) => isSame(a(scope), b(scope)) === isEqual };
}

/** `+` joins, and `-` leaves out. */
function compileListOperator(operator: "+" | "-", left: Typed, right: Typed): Part {
  const type = asList({ ...left, type: commonType(left, right) }).type as ValueType;
  const [a, b] = [convert(left, type).run, convert(right, type).run] as [
    (scope: Scope) => readonly Value[],
    (scope: Scope) => readonly Value[],
  ];
  if (operator === "+") return { type, run: (scope) => [...a(scope), ...b(scope)].slice(0, MAX_LIST_LENGTH) as Value };
  const run = (scope: Scope): Value => {
    const [items, others] = [a(scope), b(scope)];
    scope.world.script.steps += (items.length * others.length) / 20;
    return items.filter((item) => !others.some((other) => isSame(item, other))) as Value;
  };
  return { type, run };
}
