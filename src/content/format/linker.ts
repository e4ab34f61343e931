import { z } from "zod";
import type { BulletKind } from "../../sim/definitions/combat.ts";
import { parseTypeId } from "../../sim/enemies/type-id.ts";
import type { AbilityPattern, Affix, Behaviour } from "../../sim/mechanics/define.ts";
import { quote, suggest } from "../suggest.ts";
import { parseField } from "./messages.ts";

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
  /** The boss that is being parsed. */
  scope: string | undefined;
  /** What the definition that is being parsed refers to. */
  references: Reference[] = [];
  /** Off when a file could not be read, since any id might be defined in it. */
  reportsUnknownIds = true;
  readonly #known = new Map<IdKind, Set<string>>();
  readonly #shared = new Map<string, z.ZodType>();

  constructor(mechanics: Mechanics, purpose: "parse" | "describe") {
    this.mechanics = mechanics;
    this.isDescribing = purpose === "describe";
    for (const id of mechanics.affixes.keys()) this.declare("affix", id);
  }

  declare(kind: IdKind, id: string): void {
    this.#known.set(kind, (this.#known.get(kind) ?? new Set<string>()).add(id));
  }

  /** A schema that many fields use. It is built once, and a JSON Schema holds it once, under `name`. */
  shared<T>(name: string, build: () => z.ZodType<T>): z.ZodType<T> {
    if (!this.#shared.has(name)) this.#shared.set(name, this.isDescribing ? build().meta({ id: name }) : build());
    return this.#shared.get(name) as z.ZodType<T>;
  }

  /** An id that must exist. Parses to its full form, except that bodies and phases keep their short one. */
  reference(kind: IdKind): z.ZodType<string> {
    return z.string().transform((written, context) => {
      const known = this.#known.get(kind) ?? new Set();
      const name = kind === "enemy" ? parseTypeId(written).kindId : written;
      const isLocalOnly = kind === "body" || kind === "phase";
      const id = [`${this.scope}.${name}`, ...(isLocalOnly ? [] : [name])].find((candidate) => known.has(candidate));
      if (id !== undefined) this.references.push({ kind, id });
      else if (this.reportsUnknownIds || isLocalOnly) {
        const hint = suggest(kind === "enemy" ? withoutMisspeltRarity(name, known) : name, this.#visible(known));
        context.issues.push({ code: "custom", input: written, message: `Unknown ${kind} ${quote(name)}. ${hint}` });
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
      if (typeof written === "string" && words.length > 0 && (words.includes(written) || !keys.includes(written)))
        return word;
      const key = isFields(written) ? keys.find((candidate) => candidate in written) : undefined;
      if (key) return byKey[key] as z.ZodType<T>;
      const [first] = isFields(written) ? Object.keys(written) : [];
      if (first === undefined)
        return { misfit: `This must be ${what}: ${[...keys.map((name) => `{ ${name}: ... }`), ...words].join(", ")}.` };
      return {
        path: [first],
        misfit: `${quote(first)} does not start ${what}. ${suggest(first, [...keys, ...words])}`,
      };
    });
  }

  #visible(known: ReadonlySet<string>): string[] {
    const prefix = `${this.scope}.`;
    return [...known].flatMap((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id.includes(".") ? [] : id));
  }
}

export interface Misfit {
  misfit: string;
  path?: string[];
}

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `orb_epik` should suggest `orb`, however long its ending is. */
function withoutMisspeltRarity(name: string, known: ReadonlySet<string>): string {
  const stem = name.slice(0, Math.max(0, name.lastIndexOf("_")));
  return known.has(stem) ? stem : name;
}
