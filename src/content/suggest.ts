import { closest, distance } from "fastest-levenshtein";

const MAX_LISTED = 12;

/** The nearest valid name if one is near, and otherwise a list of them. */
export function suggest(written: string, valid: Iterable<string>): string {
  const names = [...valid];
  if (names.length === 0) return "There are none.";
  const wanted = written.slice(0, 100).toLowerCase();
  const lowerCase = names.map((name) => name.toLowerCase());
  const nearest = names[lowerCase.indexOf(closest(wanted, lowerCase))] as string;
  if (distance(wanted, nearest.toLowerCase()) <= Math.max(2, wanted.length / 2)) return `Did you mean "${nearest}"?`;
  return names.length <= MAX_LISTED ? `Choose from: ${names.join(", ")}.` : `The nearest is "${nearest}".`;
}

/** A user's value, short enough for a message. */
export function quote(value: unknown): string {
  const text = typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "nothing");
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}
