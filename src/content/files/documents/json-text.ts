import { excerpt } from "../../excerpt.ts";

const STRING_OR_FILLER = /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|(\/\/[^\n]*|#[^\n]*|\/\*[\s\S]*?\*\/|\t)|\/\*[\s\S]*/g;

/** Blanks JSON's comments and tabs, which YAML would read otherwise. Every other character keeps its place. */
export function jsonAsYaml(text: string): string {
  return text.replace(STRING_OR_FILLER, (match: string, filler?: string) => filler?.replace(/[^\n]/g, " ") ?? match);
}

/** Strict JSON, as editors export it. Gives the data, or where and why it is broken. */
export function parseJson(text: string): { data: unknown } | { line: number; reason: string } {
  try {
    return { data: JSON.parse(text) };
  } catch (error) {
    const { message } = error as SyntaxError;
    return {
      line: text.slice(0, faultOffset(message, text)).split("\n").length,
      reason: excerpt(message.replace(/(?: in JSON)? at position.*|, (?:\.\.\.)?".*/s, ""), 120),
    };
  }
}

/** V8 gives a position, or the ten characters on either side of the fault, or nothing at the end of the text. */
function faultOffset(message: string, text: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, isCut, around] = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? [];
  if (around === undefined) return text.trimEnd().length;
  return isCut ? text.indexOf(around) + 10 : 0;
}
