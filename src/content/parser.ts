import type { z } from "zod";
import type { Described } from "../sim/definitions/combat.ts";
import { type Entry, problemAt, type Section } from "./entries.ts";
import { DEFAULT_ROLE } from "./format/bodies.ts";
import { nameFrom } from "./format/figures.ts";
import { type IdKind, isFields, Linker, type Mechanics, type Reference } from "./format/linker.ts";
import { parseField } from "./format/messages.ts";
import { createVocabulary, type Vocabulary } from "./format/vocabulary.ts";
import type { Problem } from "./problem.ts";

export interface Parsed<T> {
  entry: Entry;
  value: T;
  references: readonly Reference[];
}

const ID_KINDS: Partial<Record<Section, IdKind>> = {
  enemies: "enemy",
  bodies: "enemy",
  abilities: "ability",
  statuses: "status",
  weapons: "weapon",
  boss: "boss",
};

/** Parses a pack's entries one by one, collecting what is wrong with each. */
export class EntryParser {
  readonly vocabulary: Vocabulary;
  readonly #entries: readonly Entry[];
  readonly #problems: Problem[];

  constructor(entries: readonly Entry[], mechanics: Mechanics, problems: Problem[]) {
    const linker = new Linker(mechanics, "parse");
    for (const entry of entries) declare(linker, entry);
    this.vocabulary = createVocabulary(linker);
    this.#entries = entries;
    this.#problems = problems;
  }

  entriesOf(section: Section): Entry[] {
    return this.#entries.filter((entry) => entry.section === section);
  }

  complain(entry: Entry, within: readonly PropertyKey[], message: string): void {
    this.#problems.push(problemAt(entry, within, message));
  }

  parse<T>(entry: Entry, schema: z.ZodType<T>, data: unknown = entry.data): Parsed<T> | undefined {
    const { linker } = this.vocabulary;
    linker.scope = entry.scope;
    linker.references = [];
    const parsed = parseField(schema, data);
    if ("value" in parsed) return { entry, value: parsed.value, references: linker.references };
    for (const { path, message } of parsed.complaints) this.complain(entry, path, message);
    return undefined;
  }

  /** Those of a section that are well formed, each with its id and a name. */
  section<T extends { name?: string | undefined }>(
    section: Section,
    schema: z.ZodType<T>,
  ): Parsed<T & Pick<Described, "id" | "name">>[] {
    return this.entriesOf(section).flatMap((entry) => {
      const parsed = this.parse(entry, schema);
      return parsed
        ? { ...parsed, value: { ...parsed.value, id: entry.id, name: parsed.value.name ?? nameFrom(entry.id) } }
        : [];
    });
  }
}

/** Makes an entry's ids known before anything is parsed, so that definitions can come in any order. */
function declare(linker: Linker, { section, id, data }: Entry): void {
  const kind = ID_KINDS[section];
  if (kind) linker.declare(kind, id);
  if (section === "bodies") linker.declare("body", id);
  if (!isFields(data)) return;
  if (kind === "enemy" && typeof data.group === "string") linker.declare("group", data.group);
  if (section === "ships") linker.declare("role", typeof data.role === "string" ? data.role : DEFAULT_ROLE);
  if (section === "boss" && isFields(data.phases)) {
    for (const phase of Object.keys(data.phases)) linker.declare("phase", `${id}.${phase}`);
  }
}
