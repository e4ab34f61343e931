import { closest, distance } from "fastest-levenshtein";

const MAX_LISTED = 12;

/** The nearest valid name if one is near, and otherwise a list of them. */
export function suggest(written: unknown, valid: Iterable<string>): string {
  const names = [...valid];
  if (names.length === 0) return "There are none.";
  const meant = misspelt(written, names);
  if (meant !== undefined) return `Did you mean "${meant}"?`;
  if (names.length <= MAX_LISTED || typeof written !== "string") return `Choose from: ${names.join(", ")}.`;
  return `The nearest is "${nearest(written, names)}".`;
}

/** What other games call some of our words. Their spelling would point elsewhere: from `death` to `dealt`. */
const OUR_WORDS: ReadonlyMap<unknown, string> = new Map(
  Object.entries({ death: "died", dies: "died", killed: "died", respawn: "revive", hp: "health", dead: "alive" }),
);

/** As `suggest`, for the language's own words. They are few, so one that is near to none gets them all. */
export function suggestWord(written: unknown, words: readonly string[]): string {
  const meant = words.find((word) => word === OUR_WORDS.get(written)) ?? misspelt(written, words);
  return meant === undefined ? `Choose from: ${words.join(", ")}.` : `Did you mean "${meant}"?`;
}

/** The name that `written` is a slip for, if it is near enough to one. */
export function misspelt(written: unknown, names: readonly string[]): string | undefined {
  if (typeof written !== "string" || names.length === 0) return undefined;
  const allowed = written.length <= 3 ? 1 : Math.max(2, written.length / 3);
  const isNear = (name: string): boolean => distance(folded(written), folded(name)) <= allowed;
  const best = nearest(written, names);
  const completed = names.find((name) => folded(name).startsWith(folded(written)) && isNear(name));
  return (folded(best) === folded(written) ? best : completed) ?? (isNear(best) ? best : undefined);
}

/** A user's value, short enough for a message. */
export function quote(value: unknown): string {
  const text = typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "nothing");
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

function nearest(written: string, names: readonly string[]): string {
  const candidates = names.map(folded);
  return names[candidates.indexOf(closest(folded(written), candidates))] as string;
}

function folded(name: string): string {
  return name.slice(0, 100).toLowerCase();
}
