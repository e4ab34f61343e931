import { CST, Lexer, Parser } from "yaml";
import { DATA_TOO_DEEP, MAX_NESTING } from "../limits.ts";
import { findConflictMarkers, findSlips, type Lexeme, type Slip } from "./typing-slips.ts";

export interface Scan {
  tokens: CST.Token[];
  slips: Slip[];
}

// Besides its collections, the parser's stack holds the document and one scalar.
const MAX_PARSER_STACK = MAX_NESTING + 2;

/** Feeds the parser a lexeme at a time, to stop at once on runaway nesting and to see slips as they were typed. */
export function scanText(text: string, json: boolean): Scan {
  const slips = findConflictMarkers(text);
  if (slips.length > 0) return { tokens: [], slips };

  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let previous = "";
  for (const source of new Lexer().lex(text)) {
    const { offset, stack } = parser;
    const kind = kindOf(source, previous, stack.at(-1));
    if (kind) {
      const bracket = stack.findLast(isOpenFlow)?.start.source;
      for (const slip of findSlips({ kind, source, offset, bracket }, text, json)) slips.push(slip);
    }
    tokens.push(...parser.next(source));
    if (stack.length > MAX_PARSER_STACK) {
      return { tokens: [], slips: [...slips, { offset, message: DATA_TOO_DEEP, garbles: true }] };
    }
    previous = source;
  }
  tokens.push(...parser.end());
  return { tokens, slips };
}

function isOpenFlow(token: CST.Token): token is CST.FlowCollection {
  return token.type === "flow-collection" && token.end.length === 0;
}

function kindOf(source: string, previous: string, open: CST.Token | undefined): Lexeme["kind"] | undefined {
  if (previous === CST.SCALAR) return open?.type === "block-scalar" ? undefined : "plain";
  if (source.startsWith("#")) return "comment";
  return source.startsWith('"') || source.startsWith("'") ? "quoted" : undefined;
}
