import { parseTypeId } from "../sim/enemies/type-id.ts";
import type { ContentDocument, FieldPath } from "./document.ts";
import { fieldName } from "./excerpt.ts";
import { id as idSchema } from "./format/basic-params.ts";
import { describeWrongType, parseField } from "./format/complaints.ts";
import { isFields } from "./format/fields.ts";
import type { Problem } from "./problem.ts";
import { quote, suggest } from "./suggest.ts";

const LIST_SECTIONS = [
  "enemies",
  "abilities",
  "ships",
  "weapons",
  "statuses",
  "routines",
  "signals",
  "messages",
  "variables",
  "runs",
  "cues",
  "affixes",
  "rules",
  "game",
] as const;
const BOSS_SECTIONS = ["bodies", "enemies", "abilities", "statuses", "routines", "signals", "variables"] as const;
const NAMING_KEYS: readonly string[] = [...BOSS_SECTIONS, "phases"];
const OTHER_BOSS_KEYS = [
  "id",
  "name",
  "meta",
  "assets",
  "minPlayers",
  "arena",
  "terrain",
  "opening",
  "interrupts",
  "waves",
  "budgets",
  "triggers",
  "meters",
  "win",
  "lose",
];

export type Section = (typeof LIST_SECTIONS)[number] | "boss" | "bodies";

/** One definition as it was written, and where. Each key of `rules` and of `game` counts as one. */
export interface Entry {
  section: Section;
  /** With its boss's id in front, if it has a `scope`. */
  id: string;
  scope?: string | undefined;
  data: unknown;
  document: ContentDocument;
  path: FieldPath;
  /** The definition with the same id in an earlier pack. */
  replaces?: Entry | undefined;
}

/** What is wrong with the layout of some files. */
export interface Findings {
  problems: Problem[];
  /** The names whose definitions could not be used for it. */
  lostNames: Set<unknown>;
}

export function problemAt(place: Pick<Entry, "document" | "path">, within: FieldPath, message: string): Problem {
  const path = [...place.path, ...within];
  return {
    file: place.document.file,
    ...place.document.locate?.(path),
    ...(path.length > 0 && { field: fieldName(path) }),
    message,
  };
}

/** Every definition of the packs. One that a later pack defines again is replaced; within one pack that is a problem. */
export function collectEntries(packs: readonly (readonly ContentDocument[])[], findings: Findings): Entry[] {
  const merged = new Map<string, Entry>();
  for (const documents of packs) {
    const entries = documents.flatMap((document) => entriesOf(document, findings));
    for (const entry of withoutDuplicates(entries, findings)) {
      merged.set(keyOf(entry), { ...entry, replaces: merged.get(keyOf(entry)) });
    }
  }
  return [...merged.values()].flatMap((entry) =>
    entry.section === "boss" ? [entry, ...ownEntries(entry, findings)] : entry,
  );
}

/** A boss's bodies are enemies too, so the two share their ids. */
function keyOf({ section, id }: Entry): string {
  return `${section === "bodies" ? "enemies" : section} ${id}`;
}

function withoutDuplicates(entries: readonly Entry[], findings: Findings): Entry[] {
  const firsts = new Map<string, Entry>();
  for (const entry of entries) {
    const first = firsts.get(keyOf(entry));
    if (!first) firsts.set(keyOf(entry), entry);
    else {
      const { file, line } = problemAt(first, [], "");
      findings.problems.push(
        problemAt(entry, [], `${quote(entry.id)} is already defined in ${file}${line ? `:${line}` : ""}.`),
      );
    }
  }
  return [...firsts.values()];
}

function entriesOf(document: ContentDocument, findings: Findings): Entry[] {
  if (!isFields(document.data)) {
    findings.problems.push(
      problemAt({ document, path: [] }, [], `A content file holds sections, such as \`boss:\` or \`enemies:\`.`),
    );
    return [];
  }
  if (["bodies", "phases"].some((key) => key in (document.data as object)) && !("boss" in document.data)) {
    const message = "A boss's fields belong under `boss:`. Add that line at the top, and indent the rest.";
    return refuse({ document, path: [], data: document.data }, message, findings);
  }
  return Object.entries(document.data).flatMap(([key, data]): Entry[] => {
    const place = { document, path: [key], data };
    const section = LIST_SECTIONS.find((name) => name === key);
    if (section) return listedEntries({ ...place, section }, findings);
    if (key !== "boss") {
      return refuse(place, `Unknown section ${quote(key)}. ${suggest(key, ["boss", ...LIST_SECTIONS])}`, findings);
    }
    if (!isFields(data)) return refuse(place, describeWrongType(data, "object"), findings);
    // Under any id, the rest of the boss is still worth checking.
    const id = typeof data.id === "string" && data.id !== "" ? data.id : `(${document.file})`;
    const boss: Entry = { ...place, section: "boss", id, scope: id };
    checkId(data.id, boss, ["id"], findings);
    return [boss];
  });
}

function refuse(place: Pick<Entry, "document" | "path" | "data">, message: string, findings: Findings): [] {
  findings.problems.push(problemAt(place, [], message));
  loseNames(place.data, findings);
  return [];
}

/** Misplaced definitions are named by their keys, or by an `id` in each. */
function loseNames(data: unknown, { lostNames }: Findings): void {
  for (const holder of Array.isArray(data) ? data : [data]) {
    if (isFields(holder)) for (const name of [holder.id, ...Object.keys(holder)]) lostNames.add(name);
  }
}

function ownEntries(boss: Entry, findings: Findings): Entry[] {
  const fields = isFields(boss.data) ? boss.data : {};
  // The boss's own schema reports a misspelt key, and a section of the wrong type.
  for (const [key, data] of Object.entries(fields)) {
    const isMisplaced = NAMING_KEYS.includes(key) ? !isFields(data) : !OTHER_BOSS_KEYS.includes(key);
    if (isMisplaced) loseNames(data, findings);
  }
  const entries = BOSS_SECTIONS.flatMap((section) => {
    const data = fields[section];
    return isFields(data) ? listedEntries({ ...boss, section, data, path: [...boss.path, section] }, findings) : [];
  });
  return withoutDuplicates(entries, findings);
}

function listedEntries(list: Omit<Entry, "id">, findings: Findings): Entry[] {
  if (!isFields(list.data)) return refuse(list, describeWrongType(list.data, "record"), findings);
  return Object.entries(list.data).flatMap(([name, data]) => {
    const entry = { ...list, id: list.scope ? `${list.scope}.${name}` : name, data, path: [...list.path, name] };
    return checkId(name, entry, [], findings) ? entry : [];
  });
}

function checkId(name: unknown, entry: Entry, within: FieldPath, findings: Findings): boolean {
  const parsed = parseField(idSchema, name);
  const messages = "complaints" in parsed ? parsed.complaints.map(({ message }) => message) : [];
  if (keyOf(entry).startsWith("enemies") && parseTypeId(entry.id).archetype) {
    messages.push("An enemy's id cannot end in a rarity: every enemy already comes in all five.");
    findings.lostNames.add(parseTypeId(String(name)).kindId);
  }
  for (const message of messages) findings.problems.push(problemAt(entry, within, message));
  if (messages.length > 0) findings.lostNames.add(name);
  return messages.length === 0;
}
