import jsep from "jsep";
import { excerpt } from "../excerpt.ts";

/** What is wrong with an expression, in words for the one who wrote it. */
export class ExpressionError extends Error {}

export type Node = jsep.CoreExpression;

/** It bounds the depth of the parser's recursion, and the work of one evaluation. */
const MAX_LENGTH = 500;

// YAML reads a leading `!` as a tag, so the words are the usual way to write these.
jsep.addBinaryOp("or", 1);
jsep.addBinaryOp("and", 2);
jsep.addUnaryOp("not");

export function parseExpression(text: string): Node {
  if (text.length > MAX_LENGTH) {
    throw new ExpressionError(`An expression has at most ${MAX_LENGTH} characters. Name a part of it with \`let\`.`);
  }
  try {
    return jsep(text) as Node;
  } catch (error) {
    const hint = /[^=!<>]=[^=]/.test(text) ? " To compare, write ==." : "";
    throw new ExpressionError(
      `${JSON.stringify(excerpt(text))} is not an expression: ${excerpt((error as Error).message, 80)}.${hint}`,
    );
  }
}

/** The expression as text, for messages and the trace. */
export function print(expression: jsep.Expression): string {
  const node = expression as Node;
  const part = (inner: jsep.Expression): string =>
    inner.type === "BinaryExpression" || inner.type === "ConditionalExpression" ? `(${print(inner)})` : print(inner);
  switch (node.type) {
    case "Literal":
      return node.raw;
    case "Identifier":
      return node.name;
    case "MemberExpression":
      return `${part(node.object)}${node.computed ? `[${print(node.property)}]` : `.${print(node.property)}`}`;
    case "CallExpression":
      return `${part(node.callee)}(${node.arguments.map(print).join(", ")})`;
    case "UnaryExpression":
      return `${node.operator === "not" ? "not " : node.operator}${part(node.argument)}`;
    case "BinaryExpression":
      return `${part(node.left)} ${node.operator} ${part(node.right)}`;
    case "ConditionalExpression":
      return `${part(node.test)} ? ${part(node.consequent)} : ${part(node.alternate)}`;
    case "ArrayExpression":
      return `[${node.elements.map((item) => (item ? print(item) : "")).join(", ")}]`;
    default:
      return "this";
  }
}
