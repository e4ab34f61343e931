import { LineCounter } from "yaml";
import type { ContentDocument, FieldPath, Position } from "../../document.ts";
import { fieldName } from "../../excerpt.ts";
import type { Problem } from "../../problem.ts";
import { decodeText } from "../decode-text.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_PROBLEMS_PER_FILE } from "../limits.ts";
import { buildTree } from "./build-tree.ts";
import type { Flaw } from "./flaw.ts";
import { jsonAsYaml } from "./json-text.ts";
import { parseSyntax } from "./syntax-tree.ts";
import { offsetOf, toData, type ValueNode } from "./value-tree.ts";

type PositionAt = (offset: number) => Position;

/** Reads one YAML or JSON file. It gives a document or problems, never both; an empty file gives neither. */
export function parseDocument(file: string, bytes: Uint8Array): { document?: ContentDocument; problems: Problem[] } {
  if (bytes.length > MAX_FILE_BYTES) return { problems: [{ file, message: FILE_TOO_LARGE }] };
  const decoded = decodeText(bytes);
  if ("problem" in decoded) return { problems: [{ file, ...decoded.problem }] };

  const json = /\.json$/i.test(file);
  const text = json ? jsonAsYaml(decoded.text) : decoded.text;
  const positionAt = indexLines(text);
  const syntax = parseSyntax(text, json);
  const built = syntax.root && buildTree(syntax.root, { text, json, lineAt: (offset) => positionAt(offset).line });
  const problems = toProblems(file, syntax.flaws, built?.flaws ?? [], positionAt);
  if (!built || problems.length > 0) return { problems };

  const { tree } = built;
  dropAuthoringKeys(tree.node);
  const locate = (path: FieldPath): Position => positionAt(offsetOf(tree, path));
  const warnings = built.warnings.slice(0, MAX_PROBLEMS_PER_FILE).map((flaw) => toProblem(file, flaw, positionAt));
  return { document: { file, data: toData(tree.node), locate, warnings }, problems };
}

function indexLines(text: string): PositionAt {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return (offset) => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
}

/** `x-` keys are a place to keep anchors, and `$schema` is for editors. */
function dropAuthoringKeys(root: ValueNode): void {
  if (root.kind !== "map") return;
  for (const key of root.entries.keys()) if (key === "$schema" || key.startsWith("x-")) root.entries.delete(key);
}

function toProblem(file: string, { offset, path, message }: Flaw, positionAt: PositionAt): Problem {
  return { file, ...positionAt(offset), ...(path?.length ? { field: fieldName(path) } : {}), message };
}

function toProblems(file: string, syntaxFlaws: Flaw[], valueFlaws: Flaw[], positionAt: PositionAt): Problem[] {
  // Whatever else is wrong on a mistyped line follows from the first flaw on it.
  const mistyped = new Map<number, Flaw>();
  for (const flaw of syntaxFlaws) {
    const { line } = positionAt(flaw.offset);
    if (!mistyped.has(line)) mistyped.set(line, flaw);
  }
  const flaws = [...mistyped.values(), ...valueFlaws.filter(({ offset }) => !mistyped.has(positionAt(offset).line))];
  flaws.sort((a, b) => a.offset - b.offset);

  const problems = flaws.slice(0, MAX_PROBLEMS_PER_FILE).map((flaw) => toProblem(file, flaw, positionAt));
  if (flaws.length > problems.length) {
    const message = `Only the first ${problems.length} of ${flaws.length} problems are listed. Fix them to see the rest.`;
    problems.push({ file, message });
  }
  return problems;
}
