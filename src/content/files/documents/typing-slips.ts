import { excerpt } from "../../excerpt.ts";
import { codePointName } from "../decode-text.ts";
import { findSwallowedBracket } from "./cut-text.ts";
import type { Flaw } from "./flaw.ts";
import { commaAdvice } from "./number-commas.ts";

/** Something typed or pasted by accident. One that `garbles` the file makes any other complaint about it noise. */
export interface Slip extends Flaw {
  garbles?: boolean;
  /** It may be meant, and counts only as the cause of a syntax error between it and this offset. */
  explainsUpTo?: number;
}

/** A piece of source text, as the YAML lexer cut it. */
export interface Lexeme {
  kind: "plain" | "quoted" | "comment";
  source: string;
  offset: number;
  /** The innermost `{` or `[` that is open. */
  bracket: string | undefined;
}

const CONFLICT_START = /^<{7}(?: |$)/gm;
const CONFLICT_REST = /^(?:={7}$|>{7}(?: |$))/gm;

const ODD_SPACE = "[\\u00a0\\u2000-\\u200b\\u202f\\u205f\\u2060\\u3000\\ufeff]";
// Only where it would be taken for layout: inside a sentence, a non-breaking space is meant.
const ODD_SPACE_AS_LAYOUT = new RegExp(`^[ \\t]*(?:-|[\\w-]+:)?${ODD_SPACE}|${ODD_SPACE}$`, "gm");
const CURLY_QUOTED = /^[“”„](?:.*[“”"]|[^“”]*)$|^[‘‚](?:.*[‘’']|[^’]*)$|^’.*’$/s;
const CLOSED_BY_CURLY_QUOTE = /^(?:"[^"\n]*[“”]|'[^'\n]*’)[ ,\]}]*(?:\n|$)/;
const WHOLE_NUMBER = /^[-+]?(?:\d+|\d{1,3}(?:\.\d{3})+)$/;
const COLOUR_IN_FLOW = /^#(?:[\da-f]{3,8}(?= *[,\]}])|[\da-f]{6}(?= *$))/i;

export function findConflictMarkers(text: string): Slip[] {
  const starts = [...text.matchAll(CONFLICT_START)];
  const markers = starts.length > 0 ? starts : [...text.matchAll(CONFLICT_REST)];
  const message = "A git conflict marker is left here. Keep one side of the conflict and delete the marker lines.";
  return markers.map(({ index }) => ({ offset: index, message, garbles: true }));
}

/** What YAML would read in `lexeme` without complaint, or with a baffling one, but not as its author meant. */
export function findSlips(lexeme: Lexeme, text: string, json: boolean): Slip[] {
  const { kind, source, offset, bracket } = lexeme;
  if (kind === "comment") {
    const colour = bracket ? COLOUR_IN_FLOW.exec(source) : null;
    return colour ? [{ offset, message: unquotedColourMessage(colour[0]), garbles: true }] : [];
  }
  if (kind === "quoted") {
    const message = "This text opens with a straight quote but closes with a curly one. Use straight quotes for both.";
    return CLOSED_BY_CURLY_QUOTE.test(source) ? [{ offset, message, garbles: true }] : [];
  }
  if (source.startsWith("```")) {
    return [{ offset, message: "A Markdown code fence was pasted in here. Delete the ``` lines.", garbles: true }];
  }
  const spaces = findOddSpaces(lexeme);
  if (spaces.length > 0) return spaces;
  if (CURLY_QUOTED.test(source)) {
    return [{ offset, message: `${excerpt(source)} has curly quotes, which do not quote. Use straight ones (").` }];
  }
  if (json) return [];
  const cut = bracket && findSwallowedBracket(source, offset, text);
  const suspects = cut ? [{ ...cut, garbles: true }] : [];
  return [...findCommaInNumber(lexeme, text), ...findSwallowedItem(lexeme), ...suspects];
}

export function unquotedColourMessage(colour: string): string {
  return `${colour} is read as a comment, because # starts one. Put the colour in quotes: "${colour}".`;
}

function findOddSpaces({ source, offset }: Lexeme): Slip[] {
  return [...source.matchAll(ODD_SPACE_AS_LAYOUT)].map(({ index, 0: found }) => {
    const name = codePointName(found.slice(-1));
    const message = `A non-breaking or invisible space (${name}) is here. Retype it as an ordinary space, or delete it.`;
    return { offset: offset + index + found.length - 1, message, garbles: true };
  });
}

function findCommaInNumber({ source, offset, bracket }: Lexeme, text: string): Slip[] {
  const end = offset + source.length;
  if (!bracket || !WHOLE_NUMBER.test(source) || !/^,\d/.test(text.slice(end, end + 2))) return [];
  const written = source + (/^(?:,\d+)+(?:\.\d+)?/.exec(text.slice(end, end + 30))?.[0] ?? "");
  const shown = excerpt(written);
  return [{ offset, message: `${shown} is read as several values. ${commaAdvice(shown, bracket === "[")}` }];
}

function findSwallowedItem({ source, offset }: Lexeme): Slip[] {
  const item = /\n *- /.exec(source);
  if (!item) return [];
  const message = "This list item would be read as more text of the line above. Line it up with the other items.";
  return [{ offset: offset + item.index + item[0].length - 2, message }];
}
