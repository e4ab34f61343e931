import type { z } from "zod";
import type { GameMap } from "../map/index.ts";
import type { Described } from "../sim/definitions/combat.ts";
import type { Effect } from "../sim/definitions/script.ts";
import { declareIds } from "./declare.ts";
import { type Entry, problemAt, type Section } from "./entries.ts";
import { type Site, siteOf } from "./expressions/site.ts";
import { nameFrom } from "./format/basic-params.ts";
import { ALREADY_REPORTED, isRequired, parseField } from "./format/complaints.ts";
import { isFields } from "./format/fields.ts";
import { Linker, type Mechanics, type NotedNeed, type Reference } from "./format/linker.ts";
import { Origins } from "./format/origins.ts";
import { createVocabulary, type Vocabulary } from "./format/vocabulary.ts";
import type { Problem } from "./problem.ts";
import { quote } from "./suggest.ts";

export interface Parsed<T> {
  entry: Entry;
  value: T;
}

/** What parsing has found in one definition. */
export interface Notes {
  references: Reference[];
  effects: Effect[];
  needs: NotedNeed[];
}

const REPLACES_WHOLE = " A definition replaces the one in an earlier pack whole, and keeps nothing of it.";

/** Which names the expressions of a section have, where nothing in it says otherwise. The rest have a body's. */
const SITES: Partial<Record<Section, () => Site>> = {
  boss: () => siteOf("boss"),
  runs: () => siteOf("level"),
  statuses: () => siteOf("status"),
  abilities: () => siteOf("cast", ["source", "target"]),
};

/** Parses a pack's entries one by one, collecting what is wrong with each. */
export class EntryParser {
  readonly vocabulary: Vocabulary;
  readonly entries: readonly Entry[];
  readonly #problems: Problem[];
  /** An affix's defaults have no entry, and are under its id. */
  readonly #notes = new Map<Entry | string, Notes>();
  readonly #mapsOfBosses = new Map<string | undefined, string>();

  constructor(entries: readonly Entry[], mechanics: Mechanics, maps: readonly GameMap[], problems: Problem[]) {
    const linker = new Linker(mechanics, "parse");
    declareIds(linker, entries);
    for (const map of maps) linker.maps.byId.set(map.id, map);
    for (const { section, id, data } of entries) {
      const { map } = section === "boss" && isFields(data) && isFields(data.arena) ? data.arena : {};
      if (typeof map === "string") this.#mapsOfBosses.set(id, map);
    }
    this.vocabulary = createVocabulary(linker);
    this.entries = entries;
    this.#problems = problems;
  }

  entriesOf(...sections: Section[]): Entry[] {
    return this.entries.filter(({ section }) => sections.includes(section));
  }

  /** What a parsed entry names, even if something else in it is wrong. */
  referencesOf(entry: Entry): readonly Reference[] {
    return this.notesOf(entry).references;
  }

  /** At any depth, of an entry that has been parsed. */
  effectsOf(entry: Entry): readonly Effect[] {
    return this.notesOf(entry).effects;
  }

  notesOf(subject: Entry | string): Notes {
    return this.#notes.get(subject) ?? { references: [], effects: [], needs: [] };
  }

  /** What is parsed from now on belongs to this. */
  startNotes(subject: Entry | string): void {
    const notes: Notes = { references: [], effects: [], needs: [] };
    this.#notes.set(subject, notes);
    Object.assign(this.vocabulary.linker, notes);
  }

  complain(entry: Entry, within: readonly PropertyKey[], message: string): void {
    if (message !== ALREADY_REPORTED) this.#problems.push(problemAt(entry, within, message));
  }

  /** For what is probably a mistake, in a pack that must load all the same. */
  warn(entry: Entry, within: readonly PropertyKey[], message: string): void {
    this.vocabulary.linker.warnings.push(problemAt(entry, within, message));
  }

  parse<T>(entry: Entry, schema: z.ZodType<T>, data: unknown = entry.data): Parsed<T> | undefined {
    const { linker } = this.vocabulary;
    linker.scope = entry.scope;
    linker.maps.current = this.#mapsOfBosses.get(entry.scope);
    this.startNotes(entry);
    linker.origins = new Origins(entry);
    linker.site = SITES[entry.section]?.() ?? siteOf("body");
    const parsed = parseGuarded(schema, data);
    if ("value" in parsed) return { entry, value: parsed.value };
    for (const complaint of parsed.complaints) {
      const note = entry.replaces && isRequired(complaint) ? REPLACES_WHOLE : "";
      this.complain(entry, complaint.path, complaint.message + note);
    }
    return undefined;
  }

  /** Those keys of `rules` or `game` that are well formed. Each is parsed alone, since they may be in different files. */
  keys<T>(section: "rules" | "game", schema: z.ZodType<T>): Parsed<T>[] {
    return this.entriesOf(section).flatMap((entry) => {
      const parsed = this.parse({ ...entry, path: [section] }, schema, { [entry.id]: entry.data });
      return parsed ? { entry, value: parsed.value } : [];
    });
  }

  /** Those of a section that are well formed, each with its id and a name. */
  section<T extends { name?: string | undefined }>(
    section: Section,
    schema: z.ZodType<T>,
  ): Parsed<T & Pick<Described, "id" | "name">>[] {
    return this.entriesOf(section).flatMap((entry) => {
      const parsed = this.parse(entry, schema);
      if (!parsed) return [];
      const { name = nameFrom(entry.id), ...rest } = parsed.value;
      return { entry, value: { id: entry.id, name, ...rest } as T & Described };
    });
  }
}

/** A studio's own `.refine()` and `.transform()` run while parsing, and may throw. */
export function parseGuarded<T>(schema: z.ZodType<T>, data: unknown): ReturnType<typeof parseField<T>> {
  try {
    return parseField(schema, data);
  } catch (error) {
    const cause = error instanceof Error ? error.message : quote(error);
    return { complaints: [{ path: [], message: `The \`params\` of a mechanic that is used here threw: ${cause}` }] };
  }
}
