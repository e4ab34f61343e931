import { NO_FILE } from "../../replay/verify.ts";
import type { Origin } from "../../sim/definitions/script.ts";
import type { Detail, TraceLine } from "./line.ts";

const MAX_LENGTH = 500;

/** One line of text. It holds a pack's own words, so a terminal needs `plainText` too. */
export function formatTraceLine(line: TraceLine): string {
  const { second, self, refusal, repeats, lastSecond } = line;
  const parts = [
    `${describe(line)}${self ? ` [self ${self}]` : ""}${refusal ? `: refused, since ${refusal}` : ""}`,
    ...(repeats > 0 ? [`(${repeats + 1} times up to ${lastSecond.toFixed(2)})`] : []),
  ];
  const [what = "", ...rest] = parts.map((part) => part.replace(/\s+/g, " "));
  const shown = what.length > MAX_LENGTH ? `${what.slice(0, MAX_LENGTH)}…` : what;
  const indent = line.type === "effect" ? "  " : "";
  return [second.toFixed(2).padStart(7), placeOf(line), indent + [shown, ...rest].join(" ")].filter(Boolean).join("  ");
}

/** `file:line` or, for content that was not read from a file, the path of the field. */
export function placeOf({ file = "", line, field = "" }: Partial<Origin>): string {
  if (line !== undefined) return `${file}:${line}`;
  return file === NO_FILE ? field : `${file} ${field}`.trim();
}

/** The same for one place in every process, and in every load of its pack. */
export function placeKey({ file, field }: Partial<Origin>): string {
  return `${file} ${field}`;
}

function describe({ type, name, details, self }: TraceLine): string {
  if (type === "cut") return `CUT, since ${name}`;
  const show = (detail: Detail): string =>
    Array.isArray(detail)
      ? detail.map((item) => (item === self ? "self" : item)).join(" + ") || "nobody"
      : JSON.stringify(detail);
  const { [name]: own, ...others } = details;
  const head = Object.hasOwn(details, name) && own !== undefined ? `${name} ${show(own)}` : name;
  const what = [head, ...Object.entries(others).map(([key, detail]) => `${key} ${show(detail)}`)].join(", ");
  return type === "effect" ? what : `${type === "trigger" ? "when" : type} ${what}`;
}
