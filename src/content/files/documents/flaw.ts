import type { FieldPath } from "../../document.ts";

/** A problem inside one text, before its offset is turned into a line and a column. */
export interface Flaw {
  offset: number;
  message: string;
  path?: FieldPath;
}
