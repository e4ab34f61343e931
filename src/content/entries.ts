import { parseTypeId } from "../sim/enemies/type-id.ts";
import type { ContentDocument, FieldPath } from "./document.ts";
import { id as idSchema } from "./format/figures.ts";
import { isFields } from "./format/linker.ts";
import { describeWrongType, parseField } from "./format/messages.ts";
import type { Problem } from "./problem.ts";
import { quote, suggest } from "./suggest.ts";

const LIST_SECTIONS = [
  "enemies",
  "abilities",
  "ships",
  "weapons",
  "statuses",
  "runs",
  "cues",
  "affixes",
  "rules",
] as const;
const BOSS_SECTIONS = ["bodies", "enemies", "abilities"] as const;

export type Section = (typeof LIST_SECTIONS)[number] | "boss" | "bodies";

/** One definition as it was written, and where. Each of the `rules` counts as one. */
export interface Entry {
  section: Section;
  /** With its boss's id in front, if it has a `scope`. */
  id: string;
  scope?: string | undefined;
  data: unknown;
  document: ContentDocument;
  path: FieldPath;
}

export function problemAt(place: Pick<Entry, "document" | "path">, within: FieldPath, message: string): Problem {
  const path = [...place.path, ...within];
  const field = path.map((key, depth) =>
    typeof key === "number" ? `[${key}]` : `${depth > 0 ? "." : ""}${String(key)}`,
  );
  return {
    file: place.document.file,
    ...place.document.locate?.(path),
    ...(path.length > 0 && { field: field.join("") }),
    message,
  };
}

/** Every definition of the packs. One that a later pack defines again is replaced; within one pack that is a problem. */
export function collectEntries(packs: readonly (readonly ContentDocument[])[], problems: Problem[]): Entry[] {
  const merged = new Map<string, Entry>();
  for (const documents of packs) {
    const entries = documents.flatMap((document) => entriesOf(document, problems));
    for (const entry of withoutDuplicates(entries, problems)) merged.set(keyOf(entry), entry);
  }
  return [...merged.values()].flatMap((entry) =>
    entry.section === "boss" ? [entry, ...ownEntries(entry, problems)] : entry,
  );
}

/** A boss's bodies are enemies too, so the two share their ids. */
function keyOf({ section, id }: Entry): string {
  return `${section === "bodies" ? "enemies" : section} ${id}`;
}

function withoutDuplicates(entries: readonly Entry[], problems: Problem[]): Entry[] {
  const firsts = new Map<string, Entry>();
  for (const entry of entries) {
    const first = firsts.get(keyOf(entry));
    if (!first) firsts.set(keyOf(entry), entry);
    else {
      const { file, line } = problemAt(first, [], "");
      problems.push(problemAt(entry, [], `${quote(entry.id)} is already defined in ${file}${line ? `:${line}` : ""}.`));
    }
  }
  return [...firsts.values()];
}

function entriesOf(document: ContentDocument, problems: Problem[]): Entry[] {
  if (!isFields(document.data)) {
    problems.push(
      problemAt({ document, path: [] }, [], `A content file holds sections, such as \`boss:\` or \`enemies:\`.`),
    );
    return [];
  }
  return Object.entries(document.data).flatMap(([key, data]): Entry[] => {
    const place = { document, path: [key] };
    const section = LIST_SECTIONS.find((name) => name === key);
    if (section) return listedEntries({ ...place, section, data }, problems);
    if (key === "boss" && isFields(data)) {
      const boss: Entry = { ...place, section: "boss", id: String(data.id), scope: String(data.id), data };
      return isUsableId(data.id, boss, ["id"], problems) ? [boss] : [];
    }
    const unknown = `Unknown section ${quote(key)}. ${suggest(key, ["boss", ...LIST_SECTIONS])}`;
    problems.push(problemAt(place, [], key === "boss" ? describeWrongType(data, "object") : unknown));
    return [];
  });
}

function ownEntries(boss: Entry, problems: Problem[]): Entry[] {
  const entries = BOSS_SECTIONS.flatMap((section) => {
    const data = isFields(boss.data) ? boss.data[section] : undefined;
    // The boss's own schema reports a section of the wrong type.
    return isFields(data) ? listedEntries({ ...boss, section, data, path: [...boss.path, section] }, problems) : [];
  });
  return withoutDuplicates(entries, problems);
}

function listedEntries(list: Omit<Entry, "id">, problems: Problem[]): Entry[] {
  if (!isFields(list.data)) {
    problems.push(problemAt(list, [], describeWrongType(list.data, "record")));
    return [];
  }
  return Object.entries(list.data).flatMap(([name, data]) => {
    const entry = { ...list, id: list.scope ? `${list.scope}.${name}` : name, data, path: [...list.path, name] };
    return isUsableId(name, entry, [], problems) ? entry : [];
  });
}

function isUsableId(name: unknown, entry: Entry, within: FieldPath, problems: Problem[]): boolean {
  const parsed = parseField(idSchema, name);
  const messages = "complaints" in parsed ? parsed.complaints.map(({ message }) => message) : [];
  if (keyOf(entry).startsWith("enemies") && parseTypeId(String(name)).archetype) {
    messages.push("An enemy's id cannot end in a rarity: every enemy already comes in all five.");
  }
  for (const message of messages) problems.push(problemAt(entry, within, message));
  return messages.length === 0;
}
