import type { z } from "zod";
import type { Described } from "../sim/definitions/combat.ts";
import { type Entry, problemAt, type Section } from "./entries.ts";
import { DEFAULT_ROLE } from "./format/bodies.ts";
import { isFields } from "./format/fields.ts";
import { nameFrom } from "./format/figures.ts";
import { type IdKind, Linker, type Mechanics, type Reference } from "./format/linker.ts";
import { ALREADY_REPORTED, isRequired, parseField } from "./format/messages.ts";
import { createVocabulary, type Vocabulary } from "./format/vocabulary.ts";
import type { Problem } from "./problem.ts";
import { quote } from "./suggest.ts";

export interface Parsed<T> {
  entry: Entry;
  value: T;
}

const REPLACES_WHOLE = " A definition replaces the one in an earlier pack whole, and keeps nothing of it.";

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
  readonly warnings: Problem[] = [];
  readonly #entries: readonly Entry[];
  readonly #problems: Problem[];
  readonly #references = new Map<Entry, readonly Reference[]>();

  constructor(entries: readonly Entry[], mechanics: Mechanics, problems: Problem[]) {
    const linker = new Linker(mechanics, "parse");
    for (const entry of entries) declare(linker, entry);
    this.vocabulary = createVocabulary(linker);
    this.#entries = entries;
    this.#problems = problems;
  }

  entriesOf(...sections: Section[]): Entry[] {
    return this.#entries.filter(({ section }) => sections.includes(section));
  }

  /** What a parsed entry names, even if something else in it is wrong. */
  referencesOf(entry: Entry): readonly Reference[] {
    return this.#references.get(entry) ?? [];
  }

  complain(entry: Entry, within: readonly PropertyKey[], message: string): void {
    if (message !== ALREADY_REPORTED) this.#problems.push(problemAt(entry, within, message));
  }

  /** For what is probably a mistake, in a pack that must load all the same. */
  warn(entry: Entry, within: readonly PropertyKey[], message: string): void {
    this.warnings.push(problemAt(entry, within, message));
  }

  parse<T>(entry: Entry, schema: z.ZodType<T>, data: unknown = entry.data): Parsed<T> | undefined {
    const { linker } = this.vocabulary;
    linker.scope = entry.scope;
    linker.references = [];
    this.#references.set(entry, linker.references);
    const parsed = parseGuarded(schema, data);
    if ("value" in parsed) return { entry, value: parsed.value };
    for (const complaint of parsed.complaints) {
      const note = entry.replaces && isRequired(complaint) ? REPLACES_WHOLE : "";
      this.complain(entry, complaint.path, complaint.message + note);
    }
    return undefined;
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

/** Makes an entry's ids known before anything is parsed, so that definitions can come in any order. */
function declare(linker: Linker, { section, id, data, replaces }: Entry): void {
  // A boss of an earlier pack may aim at a role that this ship has given up. It then picks at random.
  if (section === "ships" && replaces) declare(linker, replaces);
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
