import type { FieldPath } from "./document.ts";

/** The longest id. A longer key is a mistake, and is cut so that it cannot flood the report. */
const MAX_KEY_LENGTH = 64;

/** Such as `boss.phases.opening.timeline[2].cast`. */
export function fieldName(path: FieldPath): string {
  const parts = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${excerpt(String(key), MAX_KEY_LENGTH)}`));
  return parts.join("").replace(/^\./, "");
}

/** The user's own text for a message, cut so that one long value cannot flood the report. */
export function excerpt(text: string, maxLength = 40): string {
  const [start = ""] = text.slice(0, maxLength).split("\n");
  return start === text ? text : `${start}…`;
}
