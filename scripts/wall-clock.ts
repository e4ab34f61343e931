import ts from "typescript";

/** The files that may read the wall clock as a number, and why. Any file may write the date down as text. */
const MAY_READ: Readonly<Record<string, string>> = {
  "src/server/tickets/index.ts": "a ticket's times are dates that another machine reads",
  "src/server/results/webhook.ts": "the receiver checks a delivery's timestamp against its own clock",
  "src/server/results/retry-after.ts": "a receiver may name a date to wait for",
  "src/server/store/copy/folder.ts": "a copied file's age is known only by its date",
  "src/replay/folder.ts": "a file's age at the start is known only by its date",
};

/** Each place in a file that reads the wall clock, other than to write the date down. */
export function findWallClockReads(file: string, text: string): string[] {
  if (file in MAY_READ) return [];
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (readsWallClock(node)) {
      const { line } = source.getLineAndCharacterOfPosition(node.getStart());
      found.push(`${file}:${line + 1} reads the wall clock, which can step either way. Use performance.now or a timer`);
    }
    node.forEachChild(visit);
  };
  visit(source);
  return found;
}

function readsWallClock(node: ts.Node): boolean {
  if (!ts.isIdentifier(node)) return false;
  if (node.text === "timeOrigin") return true;
  if (node.text !== "Date") return false;
  const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  const { parent } = isMember ? node.parent : node;
  if (ts.isNewExpression(parent)) return !parent.arguments?.length && !isMemberCalled(parent.parent, /^to\w+String$/);
  const isType = ts.isTypeReferenceNode(parent);
  const isTest = ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
  return !isType && !isTest && !isMemberCalled(parent, /^(parse|UTC)$/);
}

function isMemberCalled(node: ts.Node, name: RegExp): boolean {
  return ts.isPropertyAccessExpression(node) && name.test(node.name.text);
}
