import type jsep from "jsep";
import type { Formula } from "../../sim/definitions/script.ts";
import { type ArgumentType, type Builtin, FUNCTIONS } from "../../sim/expressions/functions.ts";
import { MAX_LIST_LENGTH } from "../../sim/limits.ts";
import type { Scope } from "../../sim/script/scope.ts";
import { emptyValue, LIST_TYPES, tame, type Value, type ValueType } from "../../sim/script/values.ts";
import type { Linker } from "../format/linker.ts";
import { quote, suggestWord } from "../suggest.ts";
import { compileMember } from "./members.ts";
import { type Compiler, compileName, idOf, own } from "./names.ts";
import { compileBinary, compileUnary } from "./operators.ts";
import { inside, type Site } from "./site.ts";
import { ExpressionError, type Node, parseExpression, print } from "./syntax.ts";
import { asList, budgeted, commonType, convert, itemTypeOf, metered, type Typed } from "./types.ts";

/** Checks an expression against the names that its place has, and turns it into closures. Throws an `ExpressionError`. */
export function compileExpression(linker: Linker, text: string, uses: Set<string>, site: Site = linker.site): Typed {
  return budgeted(compilerAt(linker, site, uses).compile(parseExpression(text)), linker.originHere());
}

export function toFormula<T>({ text, run }: Pick<Typed, "text" | "run">, uses: ReadonlySet<string>): Formula<T> {
  return { text, uses, evaluate: run as (scope: Scope) => T };
}

/** Evaluates with `it` set, and puts back what it was. */
export function withIt<T>(scope: Scope, it: Value, run: (scope: Scope) => T): T {
  const outer = scope.it;
  scope.it = it;
  const value = run(scope);
  scope.it = outer;
  return value;
}

function compilerAt(linker: Linker, site: Site, uses: Set<string>): Compiler {
  const compiler: Compiler = {
    linker,
    site,
    uses,
    compile: (node) => metered(compileNode(compiler, node as Node), linker.originHere()),
  };
  return compiler;
}

function compileNode(compiler: Compiler, node: Node): Typed {
  const text = print(node);
  switch (node.type) {
    case "Literal":
      return compileLiteral(node);
    case "Identifier":
      return compileName(compiler, node.name);
    case "MemberExpression":
      return { ...compileMember(compiler, node), text };
    case "CallExpression":
      return { ...compileCall(compiler, node), text };
    case "UnaryExpression":
      return { ...compileUnary(compiler, node), text };
    case "BinaryExpression":
      return { ...compileBinary(compiler, node), text };
    case "ConditionalExpression":
      return { ...compileChoice(compiler, node), text };
    case "ArrayExpression":
      return { ...listOf(node.elements.map((item) => compiler.compile(item ?? missingItem()))), text };
    default:
      throw new ExpressionError("This must be one expression. Is an operator missing, or is there a stray comma?");
  }
}

function missingItem(): never {
  throw new ExpressionError("A list has two commas in a row.");
}

function compileLiteral({ value, raw: text }: jsep.Literal): Typed {
  if (value === null) return { type: "none", text, run: () => undefined };
  const constant = typeof value === "number" ? tame(value) : (value as string | boolean);
  return {
    type: typeof value === "number" ? "number" : typeof value === "string" ? "text" : "flag",
    text,
    run: () => constant,
  };
}

function compileChoice({ compile }: Compiler, node: jsep.ConditionalExpression): Omit<Typed, "text"> {
  const [test, yes, no] = [convert(compile(node.test), "flag").run, compile(node.consequent), compile(node.alternate)];
  const type = commonType(yes, no);
  const [ifYes, ifNo] = type === "none" ? [yes.run, no.run] : [convert(yes, type).run, convert(no, type).run];
  return { type, run: (scope) => (test(scope) ? ifYes(scope) : ifNo(scope)) };
}

/** Lists among the items are spread, and what is not there is left out. */
export function listOf(items: readonly Typed[]): Typed {
  const text = `[${items.map((item) => item.text).join(", ")}]`;
  const whole = items.reduce((a, b) => ({ ...b, type: commonType(a, b) }), {
    type: "none",
    text,
    run: () => undefined,
  });
  if (whole.type === "none") return { ...whole, text };
  const { type } = asList(whole);
  const parts = items.map((item) => convert(item, type).run);
  return {
    type,
    text,
    run: (scope) => parts.flatMap((part) => part(scope) as readonly Value[]).slice(0, MAX_LIST_LENGTH) as Value,
  };
}

function compileCall(compiler: Compiler, { callee, arguments: written }: jsep.CallExpression): Omit<Typed, "text"> {
  const name = print(callee);
  const builtin = own(FUNCTIONS, name);
  if (!builtin)
    throw new ExpressionError(`Unknown function ${quote(name)}. ${suggestWord(name, Object.keys(FUNCTIONS))}`);
  const { takes, optional = 0, gives } = builtin;
  if (written.length > takes.length || written.length < takes.length - optional) {
    throw new ExpressionError(
      `Write ${name}(${takes.join(", ")})${optional > 0 ? `. The last ${optional > 1 ? `${optional} ` : ""}may be left out` : ""}.`,
    );
  }
  if (builtin.isRandom) compiler.uses.add("random");
  const list = takes[0] === "list" ? asList(compiler.compile(written[0] as Node)) : undefined;
  const item = itemTypeOf(list?.type ?? "number") as ValueType;
  const args = written.map((node, index) =>
    index === 0 && list ? list.run : compileArgument(compiler, node, takes[index] as ArgumentType, item),
  );
  const type = gives === "item" ? item : gives === "list" ? (LIST_TYPES[item] as ValueType) : gives;
  return { type, run: callOf(builtin, args, type) };
}

function compileArgument(
  compiler: Compiler,
  node: jsep.Expression,
  takes: ArgumentType,
  item: ValueType,
): (scope: Scope) => unknown {
  if (takes === "ability" || takes === "type" || takes === "door") {
    const id = idOf(compiler, takes, node);
    return () => id;
  }
  if (takes !== "flag of it" && takes !== "number of it") {
    return convert(compiler.compile(node), takes === "item" || takes === "list" ? item : takes).run;
  }
  const inner = compilerAt(compiler.linker, { ...inside(compiler.site), it: item }, compiler.uses);
  const { run } = convert(
    budgeted(inner.compile(node), compiler.linker.originHere()),
    takes === "flag of it" ? "flag" : "number",
  );
  return (scope) => (it: Value) => withIt(scope, it, run);
}

function callOf(
  { run, otherwise }: Builtin,
  args: readonly ((scope: Scope) => unknown)[],
  type: ValueType,
): Typed["run"] {
  return (scope) => {
    const values = args.map((arg) => arg(scope));
    const value = values.includes(undefined) ? otherwise : run(scope.world, ...(values as never[]));
    return typeof value === "number" ? tame(value) : (value ?? emptyValue(type));
  };
}
