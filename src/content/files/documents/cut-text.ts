import type { Scalar } from "yaml";
import type { FieldPath } from "../../document.ts";
import { excerpt } from "../../excerpt.ts";
import type { Flaw } from "./flaw.ts";

// YAML ends unquoted text at " #". Whether the author meant a comment there can only be guessed.

const MAX_LINE = 200;
const TEXT_KEYS: ReadonlySet<PropertyKey> = new Set(["name", "announce", "text"]);
/** Words with nothing of an expression in them. An id has no spaces. */
const SENTENCE = /^(?!.*\b(?:and|or|not) [a-z]+\.[a-z])[^\s<>=*/+(]+(?: [^\s<>=*/+(-][^\s<>=*/+(]*)+$/;
const CAPITALISED = /^[\p{Lu}\p{Lo}]/u;
const NUMBERING = /^(?:[ \t]*#\d| # \d+[.!?]*$)/;
const TAG = /^ ?#(?!TODO|FIXME|NOTE|XXX)[^\s#]/i;
const SWALLOWING = /^[ \t]+#(?:[^\s,[\]{}][^,[\]{}]*(?=[,\]}])|[^,[\]{}]*(?=[\]}]|,.*[\]}]$))/;

type Suspect = Flaw & { explainsUpTo: number };

/** For a value that loads, but without the end of its text. */
export function findCutText({ type, value, range }: Scalar.Parsed, path: FieldPath, text: string): Flaw | undefined {
  const isEmpty = range[0] === range[1];
  if (type !== "PLAIN" || (typeof value !== "string" && !isEmpty)) return undefined;
  const kept = text.slice(range[0], range[1]);
  const rest = restOfLine(text, range[1]);
  const isNumbered = NUMBERING.test(rest);
  if (!isNumbered && !TAG.test(rest)) return undefined;

  const key = path.findLast((part) => typeof part === "string") ?? "";
  const isInMeta = path.slice(0, -1).includes("meta");
  const isCapitalised = CAPITALISED.test(kept);
  const isText = TEXT_KEYS.has(key) || SENTENCE.test(kept) || (isInMeta && (isCapitalised || isNumbered));
  if (!isText && !(isCapitalised && isNumbered)) return undefined;
  const message = `${describeCut(kept, rest)} If it is a comment, put two spaces before the # and one after it.`;
  return { offset: range[0], path, message };
}

/** For text in `{ }` or `[ ]` whose comment has taken a comma or a closing bracket with it. */
export function findSwallowedBracket(kept: string, offset: number, text: string): Suspect | undefined {
  const end = offset + kept.length;
  const rest = restOfLine(text, end);
  const lost = SWALLOWING.exec(rest)?.[0];
  if (!lost || !/\p{L}/u.test(kept)) return undefined;
  // A lost comma is missed on the next line, and a lost bracket anywhere below.
  const nextLine = /^\s*.*/.exec(text.slice(end + rest.length, end + rest.length + MAX_LINE))?.[0] ?? "";
  const explainsUpTo = /[\]}]/.test(rest) ? text.length : end + rest.length + nextLine.length;
  return { offset, message: describeCut(kept, lost.trimEnd()), explainsUpTo };
}

function restOfLine(text: string, offset: number): string {
  const [line = ""] = text.slice(offset, offset + MAX_LINE).split("\n", 1);
  return line.trimEnd();
}

function describeCut(kept: string, rest: string): string {
  const [lost = ""] = rest.split(/(?<=\S)\s+# (?!\d+$)/, 1);
  const whole = excerpt(`${kept.replace(/\s*\n\s*/g, " ")}${lost}`.trim(), MAX_LINE);
  return `${excerpt(lost.trim())} is read as a comment, because # starts one. Put the text in quotes: ${JSON.stringify(whole)}.`;
}
