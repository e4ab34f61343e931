import { z } from "zod";
import { RARITIES } from "../../sim/definitions/bodies.ts";
import type { BulletKind } from "../../sim/definitions/combat.ts";
import { parseTypeId } from "../../sim/enemies/type-id.ts";
import type { AbilityPattern, Affix, Behaviour } from "../../sim/mechanics/define.ts";
import { misspelt, quote, suggest } from "../suggest.ts";
import { byLeadingKey, describeForms, isFields, type Misfit } from "./fields.ts";
import { describeWrongType, parseField } from "./messages.ts";

/** Each hint compares a name with every other, which a huge pack of wrong ids would make slow. */
const MAX_HINTS = 200;

export type IdKind = "enemy" | "ability" | "status" | "weapon" | "boss" | "body" | "phase" | "group" | "role" | "affix";

export interface Reference {
  kind: IdKind;
  id: string;
  /** The affix among whose parameters it stands, if any. */
  affix?: string | undefined;
}

export interface Mechanics {
  affixes: ReadonlyMap<string, Affix>;
  patterns: ReadonlyMap<string, AbilityPattern>;
  behaviours: ReadonlyMap<string, Behaviour>;
  /** The ids of those that were refused. */
  faulty: ReadonlySet<unknown>;
}

/**
 * What the schemas of one pack share. Ids are checked as they are parsed, so a misspelt one is reported together with
 * every other problem in its file. A boss's own definitions have ids such as `warden.fan`, and it may call them `fan`.
 */
export class Linker {
  readonly mechanics: Mechanics;
  /** Whether the schemas are wanted for a JSON Schema rather than for parsing. */
  readonly isDescribing: boolean;
  readonly bullets: BulletKind[] = [];
  /** What the pack's `affixes` section says about each affix's parameters, as written. */
  readonly affixSettings = new Map<string, object>();
  /** The affixes whose settings were refused. */
  readonly misconfigured = new Set<string>();
  /** The boss that is being parsed. */
  scope: string | undefined;
  /** What the definition that is being parsed refers to. */
  references: Reference[] = [];
  /** False when a file could not be read, since any id might be defined in it. */
  hasEveryFile = true;
  /** The same, for a file of mechanics. */
  hasEveryModule = true;
  /** Names whose definitions were refused or misplaced. */
  readonly lostNames = new Set<unknown>();
  #hintsGiven = 0;
  readonly #known = new Map<IdKind, Set<string>>();
  readonly #shared = new Map<string, z.ZodType>();

  constructor(mechanics: Mechanics, purpose: "parse" | "describe") {
    this.mechanics = mechanics;
    this.isDescribing = purpose === "describe";
    for (const id of mechanics.affixes.keys()) this.declare("affix", id);
    for (const id of mechanics.faulty) this.lostNames.add(id);
  }

  declare(kind: IdKind, id: string): void {
    this.#known.set(kind, (this.#known.get(kind) ?? new Set<string>()).add(id));
  }

  /** A schema that many fields use. It is built once, and a JSON Schema holds it once, under `name`. */
  shared<T>(name: string, build: () => z.ZodType<T>): z.ZodType<T> {
    if (!this.#shared.has(name)) this.#shared.set(name, this.isDescribing ? build().meta({ id: name }) : build());
    return this.#shared.get(name) as z.ZodType<T>;
  }

  /** Builds a schema only if a pack turns out to use it. */
  onDemand<T>(build: () => z.ZodType<T>): z.ZodType<T> {
    return this.isDescribing ? build() : z.lazy(build);
  }

  /** Whether an unknown id may be defined after all, in a place whose own problem has been reported. */
  mayBeLost(name: unknown): boolean {
    return !this.hasEveryFile || this.lostNames.has(name);
  }

  mayBeLostMechanic(name: unknown): boolean {
    return !this.hasEveryModule || this.mechanics.faulty.has(name);
  }

  /** An id that must exist. Parses to its full form, except that bodies and phases keep their short one. */
  reference(kind: IdKind): z.ZodType<string> {
    const what = `the id of ${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`;
    return z.string({ error: ({ input }) => describeWrongType(input, what) }).transform((written, context) => {
      const known = this.#known.get(kind) ?? new Set();
      const name = kind === "enemy" ? parseTypeId(written).kindId : written;
      const isLocalOnly = kind === "body" || kind === "phase";
      const candidates = [...(this.scope ? [`${this.scope}.${name}`] : []), ...(isLocalOnly ? [] : [name])];
      const id = candidates.find((candidate) => known.has(candidate));
      if (id !== undefined) this.references.push({ kind, id });
      else if (!(isLocalOnly ? this.lostNames.has(name) : this.mayBeLost(name))) {
        const message = `Unknown ${kind} ${quote(name)}.${this.#hint(kind, name, known)}`;
        context.issues.push({ code: "custom", input: written, message });
      }
      return id === undefined || isLocalOnly ? written : id + written.slice(name.length);
    });
  }

  /**
   * A field that can be written in several ways. `choose` looks at what was written and gives the schema that fits, or
   * a complaint. A plain union would report why every other way did not fit as well.
   */
  either<T>(ways: readonly z.ZodType[], choose: (written: unknown) => z.ZodType<T> | Misfit): z.ZodType<T> {
    if (this.isDescribing) return z.union([...new Set(ways)]) as z.ZodType<T>;
    return z.unknown().transform((written, context) => {
      const chosen = choose(written);
      const parsed =
        "misfit" in chosen
          ? { complaints: [{ path: chosen.path ?? [], message: chosen.misfit }] }
          : parseField(chosen, written);
      if ("value" in parsed) return parsed.value;
      for (const { path, message } of parsed.complaints) {
        context.issues.push({ code: "custom", input: written, path: [...path], message });
      }
      return z.NEVER;
    });
  }

  /** A field that is either a short form or a set of fields. */
  shortOrLong<T>(short: z.ZodType<T>, long: z.ZodType<T>): z.ZodType<T> {
    return this.either([short, long], (written) => (isFields(written) ? long : short));
  }

  /** A set of fields whose meaning depends on which of some keys it has, or one of a few bare words. */
  keyed<T>(what: string, byKey: Record<string, z.ZodType<T>>, byWord: Record<string, T> = {}): z.ZodType<T> {
    const keys = Object.keys(byKey);
    const words = Object.keys(byWord);
    const word = z.enum(words).transform((written) => byWord[written] as T);
    return this.either([...Object.values(byKey), ...(words.length > 0 ? [word] : [])], (written) => {
      if (typeof written === "string" && words.includes(written)) return word;
      const chosen = isFields(written) ? byLeadingKey(what, byKey, written) : undefined;
      return chosen ?? describeForms(what, keys, words, written);
    });
  }

  #hint(kind: IdKind, name: string, known: ReadonlySet<string>): string {
    if (this.#hintsGiven++ >= MAX_HINTS) return "";
    const names = this.#visible(known);
    const typeId = kind === "enemy" ? misspeltRarity(name, names) : undefined;
    return ` ${suggest(name, typeId ? [typeId] : names)}`;
  }

  #visible(known: ReadonlySet<string>): string[] {
    const prefix = `${this.scope ?? ""}.`;
    return [...known].flatMap((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id.includes(".") ? [] : id));
  }
}

/** `orb_epik` is a known enemy with an unknown rarity, which is a different mistake from an unknown enemy. */
function misspeltRarity(written: string, names: readonly string[]): string | undefined {
  const stem = written.slice(0, Math.max(0, written.lastIndexOf("_")));
  const otherEnemies = names.filter((name) => name !== stem);
  const typeIds = RARITIES.map((rarity) => `${stem}_${rarity}`);
  return names.includes(stem) && !misspelt(written, otherEnemies) ? misspelt(written, typeIds) : undefined;
}
