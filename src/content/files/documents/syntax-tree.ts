import { Composer, type CST, type Document, type ErrorCode, isScalar, type ParsedNode, type YAMLError } from "yaml";
import { excerpt } from "../../excerpt.ts";
import type { Flaw } from "./flaw.ts";
import { scanText } from "./scan-text.ts";
import type { Slip } from "./typing-slips.ts";

export interface SyntaxTree {
  /** Missing when the text is empty, or too broken to look into. */
  root?: ParsedNode;
  flaws: Flaw[];
}

const ADVICE: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "Write a backslash as \\\\.",
  BAD_INDENT: "Check the indent here, and that every bracket above is closed.",
  BAD_SCALAR_START: "Put the text in quotes.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indent of this line and the next, and quote any text that holds ": ".',
  BLOCK_IN_FLOW: "Check for a missing comma or closing bracket.",
  MULTILINE_IMPLICIT_KEY: "Check the indent, and that the key is followed by a colon and a space.",
};
const GENERAL_ADVICE = "Check the quotes, brackets, commas and indent around here.";

/** The one document in `text`, with aliases and merge keys still as they are written. */
export function parseSyntax(text: string, json: boolean): SyntaxTree {
  const { tokens, slips } = scanText(text, json);
  const documents = compose(tokens, text.length);
  const errors = documents.flatMap((document) => document.errors);

  const firstError = errors.reduce((first, { pos }) => Math.min(first, pos[0]), Number.POSITIVE_INFINITY);
  const suspect = slips.findLast(({ offset, explainsUpTo = -1 }) => offset <= firstError && firstError <= explainsUpTo);
  const confirmed = slips.filter((slip) => slip.explainsUpTo === undefined || slip === suspect);
  const causes = [...confirmed, ...errors.filter(({ code }) => code === "TAB_AS_INDENT").map(tabIndent)];
  if (causes.some((slip) => slip.garbles)) return { flaws: causes };

  const [first, ...others] = documents.filter(hasContent);
  const flaws = [...causes, ...others.map(extraDocument), ...errors.map((error) => syntaxFlaw(error, json))];
  return errors.length > 0 || !first?.contents ? { flaws } : { root: first.contents, flaws };
}

function compose(tokens: CST.Token[], length: number): Document.Parsed[] {
  // Repeated keys and merges are left to the value tree, which names both places and takes linear time.
  const composer = new Composer({ schema: "core", merge: false, resolveKnownTags: false, uniqueKeys: false });
  // Each complaint is an Error, and in a file that is not YAML at all their stacks would cost many seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return [...composer.compose(tokens, true, length)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function hasContent({ contents }: Document.Parsed): boolean {
  return contents !== null && !(isScalar(contents) && contents.range[0] === contents.range[1] && !contents.tag);
}

function tabIndent({ pos }: YAMLError): Slip {
  const message = "This line is indented with a tab, which YAML does not allow. Indent with spaces.";
  return { offset: pos[0], message, garbles: true };
}

function extraDocument({ range }: Document.Parsed): Flaw {
  const message = "Another document starts here, and a file holds only one. Delete the --- or split the file in two.";
  return { offset: range[0], message };
}

function syntaxFlaw({ code, message, pos }: YAMLError, json: boolean): Flaw {
  // The library quotes the offending source at the end of some messages, however long it is.
  const cause = message.replace(/(?<=: ).*/s, (source) => excerpt(source));
  const advice = json && code !== "BAD_DQ_ESCAPE" ? "Check the quotes, brackets and commas around here." : ADVICE[code];
  return { offset: pos[0], message: `Not valid ${json ? "JSON" : "YAML"}: ${cause}. ${advice ?? GENERAL_ADVICE}` };
}
