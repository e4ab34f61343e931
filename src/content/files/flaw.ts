import type { FieldPath } from "../document.ts";

/** A problem inside one text, before its offset is turned into a line and a column. */
export interface Flaw {
  offset: number;
  message: string;
  path?: FieldPath;
}

/** The user's own text for a message, cut so that one long value cannot flood the report. */
export function excerpt(text: string): string {
  const [start = ""] = text.slice(0, 40).split("\n");
  return start === text ? text : `${start}…`;
}
