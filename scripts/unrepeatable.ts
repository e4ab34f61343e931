import ts from "typescript";

/** The members of `Math` whose every bit is specified. An engine may approximate the rest. */
const EXACT_MATHS =
  /^Math\.(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|E|LN2|LN10|LOG2E|LOG10E|PI|SQRT1_2|SQRT2)$/;
const CLOCKS = ["Date.now", "performance.now", "new Date"];
const WHOLE_MATH = "Math as a whole";

/** What is wrong with each thing in a file that may give another result on another run, processor or Node version. */
export function findUnrepeatable(node: ts.Node): string[] {
  const found = namesUsedBy(node).flatMap((name) => {
    const remedy = remedyFor(name);
    return remedy ? `uses ${name}, which a replay could not repeat. Use ${remedy}` : [];
  });
  node.forEachChild((child) => void found.push(...findUnrepeatable(child)));
  return found;
}

function remedyFor(name: string): string | undefined {
  if (CLOCKS.includes(name)) return "the tick";
  if (name === WHOLE_MATH) return "each of its members by name";
  if (name === "**" || name === "Math.pow") return "multiplication, or exp and log from src/motion";
  if (!name.startsWith("Math.") || EXACT_MATHS.test(name)) return undefined;
  if (name === "Math.random") return "a seeded stream";
  if (name === "Math.hypot") return "magnitude from src/motion";
  if (/^Math\.(sin|cos|atan2|exp|log)$/.test(name)) return `${name.slice("Math.".length)} from src/motion`;
  return "a formula of sin, cos, atan2, exp or log from src/motion";
}

function namesUsedBy(node: ts.Node): string[] {
  const { kind } = node;
  if (kind === ts.SyntaxKind.AsteriskAsteriskToken || kind === ts.SyntaxKind.AsteriskAsteriskEqualsToken) return ["**"];
  if (ts.isNewExpression(node)) return [`new ${node.expression.getText()}`];
  if (!ts.isIdentifier(node)) return [];
  const isQualified = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  if (isQualified && node.parent.getText() !== `globalThis.${node.text}`) return [];
  return membersReadFrom(isQualified ? node.parent : node).map((member) =>
    member === undefined ? `${node.text} as a whole` : `${node.text}.${member}`,
  );
}

/** `undefined` stands for members that the source does not name, as when the object is passed on. */
function membersReadFrom(object: ts.Node): (string | undefined)[] {
  const { parent } = object;
  if (ts.isPropertyAccessExpression(parent)) return [parent.name.text];
  if (ts.isElementAccessExpression(parent) && ts.isStringLiteralLike(parent.argumentExpression))
    return [parent.argumentExpression.text];
  if (ts.isVariableDeclaration(parent) && ts.isObjectBindingPattern(parent.name))
    return parent.name.elements.map(({ dotDotDotToken, propertyName, name }) => {
      const key = propertyName ?? name;
      return !dotDotDotToken && (ts.isIdentifier(key) || ts.isStringLiteral(key)) ? key.text : undefined;
    });
  return [undefined];
}
