import { z } from "zod";
import { RARITIES } from "../../sim/definitions/bodies.ts";
import type { BulletKind } from "../../sim/definitions/combat.ts";
import { type Effect, Effects, type MeterKind, type Origin, type Trigger } from "../../sim/definitions/script.ts";
import { parseTypeId } from "../../sim/enemies/type-id.ts";
import type { AbilityPattern, Affix, Behaviour, EffectKind } from "../../sim/mechanics/define.ts";
import type { ValueType } from "../../sim/script/values.ts";
import type { AssetLibrary } from "../assets/library.ts";
import { type Site, siteOf } from "../expressions/site.ts";
import type { Problem } from "../problem.ts";
import { misspelt, quote, suggest } from "../suggest.ts";
import { ALREADY_REPORTED, describeWrongType, type Parsing, parseField } from "./complaints.ts";
import { byLeadingKey, describeForms, isFields, type Misfit } from "./fields.ts";
import { isMapIdKind, type MapIdKind, MapNames } from "./map-names.ts";
import type { Origins } from "./origins.ts";

/** Each hint compares a name with every other, which a huge pack of wrong ids would make slow. */
const MAX_HINTS = 200;

export type IdKind =
  | (
      | "enemy"
      | "ability"
      | "status"
      | "weapon"
      | "boss"
      | "run"
      | "ship"
      | "body"
      | "phase"
      | "group"
      | "role"
      | "affix"
    )
  /** An enemy or a ship that is only spoken of, and not spawned. */
  | "type"
  /** What `elite: true` rolls from. */
  | "elite pool"
  | ("status or group" | "routine" | "signal" | "variable" | "tag" | "side" | "hit kind")
  | MapIdKind
  | ("meter" | "plain meter" | "meter for each body" | "meter of a body" | "meter of the fight");

/** Only their own boss knows them, by their short ids. */
const LOCAL_KINDS: readonly IdKind[] = ["body", "phase"];

/** For the kinds that have no definition to look for. */
const ADVICE: Partial<Record<IdKind, string>> = {
  signal: " A signal is known once an effect sends it.",
  tag: " A tag is known once an attack has it among its `tags`.",
  variable: " Give it a type under `variables`.",
};

export interface Reference {
  kind: IdKind;
  id: string;
  /** The affix among whose parameters it stands, if any. */
  affix?: string | undefined;
  /** It stands in an effect, a trigger or an expression, so it may come under a condition, or only be spoken of. */
  isScripted?: boolean;
  /** It stands in an expression, which does nothing with it. */
  isMention?: boolean;
  /** The map that it is a name in, if that can be told. */
  map?: string | undefined;
}

/** Why a part of a definition needs protocol 2. */
export interface NotedNeed {
  reason: string;
  origin: Origin;
  /** It holds only for a status on a ship, or only for a bullet that is not the party's. */
  only?: "onShip" | "hostile" | undefined;
}

export interface Mechanics {
  affixes: ReadonlyMap<string, Affix>;
  patterns: ReadonlyMap<string, AbilityPattern>;
  behaviours: ReadonlyMap<string, Behaviour>;
  effects: ReadonlyMap<string, EffectKind>;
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
  readonly triggers: Trigger[] = [];
  /** Those that are shown. */
  readonly meters: MeterKind[] = [];
  /** Those that effects show. */
  readonly cues = new Set<string>();
  readonly variables = new Map<string, ValueType>();
  /** Of each signal and routine, under its kind and its id. */
  readonly arguments = new Map<string, ReadonlyMap<string, ValueType>>();
  /** The abilities and routines that bring adds, in the same way. */
  readonly summoners = new Set<string>();
  /** What the pack's `affixes` section says about each affix's parameters, as written. */
  readonly affixSettings = new Map<string, object>();
  /** The affixes whose settings were refused. */
  readonly misconfigured = new Set<string>();
  /** The boss that is being parsed. */
  scope: string | undefined;
  readonly maps = new MapNames();
  /** Without it, no asset is read. */
  assets: AssetLibrary | undefined;
  /** The game's `spriteScale`. */
  spriteScale: number | undefined;
  /** What the definition that is being parsed refers to. */
  references: Reference[] = [];
  /** Its effects, at any depth. */
  effects: Effect[] = [];
  /** What it needs protocol 2 for, where only parsing can tell. */
  needs: NotedNeed[] = [];
  readonly warnings: Problem[] = [];
  origins: Origins | undefined;
  /** Which names an expression may use at the place that is being parsed. */
  site: Site = siteOf("body");
  /** False when a file could not be read, since any id might be defined in it. */
  hasEveryFile = true;
  /** The same, for a file of mechanics. */
  hasEveryModule = true;
  /** Names whose definitions were refused or misplaced. */
  readonly lostNames = new Set<unknown>();
  #hintsGiven = 0;
  readonly #known = new Map<IdKind, Set<string>>();
  readonly #routines = new Map<string, Effects>();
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
      const found = this.lookUp(kind, written);
      if ("misfit" in found) context.issues.push({ code: "custom", input: written, message: found.misfit });
      return "id" in found ? found.id : written;
    });
  }

  lookUp(kind: IdKind, written: string, marks?: Pick<Reference, "isScripted" | "isMention">): { id: string } | Misfit {
    if (isMapIdKind(kind)) return this.#lookUpInMap(kind, written.normalize("NFC"), marks);
    const name = kind === "enemy" ? parseTypeId(written).kindId : written;
    const id = this.#find(kind, name);
    const isLocal = LOCAL_KINDS.includes(kind);
    if (id !== undefined) {
      this.references.push({ kind, id, ...marks });
      return { id: isLocal ? written : id + written.slice(name.length) };
    }
    if (isLocal ? this.lostNames.has(name) : this.mayBeLost(name))
      return kind === "variable" ? { misfit: ALREADY_REPORTED } : { id: written };
    if (kind === "meter" && this.has("variable", name))
      return {
        misfit: `${quote(name)} is a variable, and no meter. Set it with \`remember\`, and read it by its name.`,
      };
    return { misfit: `Unknown ${kind} ${quote(name)}.${this.#hint(kind, name)}${ADVICE[kind] ?? ""}` };
  }

  /** Marks what is referred to meanwhile as `isScripted`. */
  scripted<T>(parse: () => T): T {
    const first = this.references.length;
    const parsed = parse();
    for (const reference of this.references.slice(first)) reference.isScripted = true;
    return parsed;
  }

  has(kind: IdKind, name: string): boolean {
    return isMapIdKind(kind) ? this.maps.has(kind, name) : this.#find(kind, name) !== undefined;
  }

  isBossBody(boss: string | undefined, name: string): boolean {
    return this.#known.get("body")?.has(`${boss}.${name}`) === true;
  }

  warn(message: string): void {
    const { file, line, field } = this.originHere();
    this.warnings.push({ file, ...(line !== undefined && { line }), ...(field !== undefined && { field }), message });
  }

  need(reason: string | undefined, only?: NotedNeed["only"]): void {
    if (reason) this.needs.push({ reason, origin: this.originHere(), only });
  }

  /** As the definition that is being parsed would write them. */
  visible(kind: IdKind): string[] {
    const prefix = `${this.scope ?? ""}.`;
    const known = [...(this.#known.get(kind) ?? [])];
    return known.flatMap((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id.includes(".") ? [] : id));
  }

  typeOfVariable(name: string): ValueType | undefined {
    return this.variables.get(this.#find("variable", name) ?? "");
  }

  argumentsOf(kind: "signal" | "routine", name: string): ReadonlyMap<string, ValueType> {
    return this.arguments.get(`${kind} ${this.scope}.${name}`) ?? this.arguments.get(`${kind} ${name}`) ?? new Map();
  }

  /** Its effects, which are empty until it has been parsed. */
  routine(id: string): Effects {
    if (!this.#routines.has(id)) this.#routines.set(id, Object.assign(new Effects(), { isRoutine: true }));
    return this.#routines.get(id) as Effects;
  }

  bringsAdds(references: readonly Reference[]): boolean {
    return references.some(
      ({ kind, id, isMention }) => !isMention && (kind === "enemy" || this.summoners.has(`${kind} ${id}`)),
    );
  }

  originOf(holder?: unknown, key?: PropertyKey): Origin {
    return this.origins?.of(holder, key) ?? { file: "(defaults)" };
  }

  /** Of the effect or trigger that is being parsed, or else of the definition. */
  originHere(): Origin {
    return this.site.origin ?? this.originOf();
  }

  at<T>(site: Site, parse: () => T): T {
    const outer = this.site;
    this.site = site;
    try {
      return parse();
    } finally {
      this.site = outer;
    }
  }

  /** A field whose expressions have other names than those around it. */
  within<T>(siteFor: (outer: Site) => Site, schema: z.ZodType<T>): z.ZodType<T> {
    return this.custom(
      () => schema,
      (written) => this.at(siteFor(this.site), () => parseField(schema, written)),
    );
  }

  /** A field that is parsed by a function, and so has to be described to editors apart. */
  custom<T>(describe: () => z.ZodType, parse: (written: unknown) => Parsing<T>): z.ZodType<T> {
    if (this.isDescribing) return describe() as z.ZodType<T>;
    return z.unknown().transform((written, context) => {
      const parsed = parse(written);
      if ("value" in parsed) return parsed.value;
      for (const { path, message } of parsed.complaints) {
        context.issues.push({ code: "custom", input: written, path: [...path], message });
      }
      return z.NEVER;
    });
  }

  /**
   * A field that can be written in several ways. `choose` looks at what was written and gives the schema that fits, or
   * a complaint. A plain union would report why every other way did not fit as well.
   */
  either<T>(ways: readonly z.ZodType[], choose: (written: unknown) => z.ZodType<T> | Misfit): z.ZodType<T> {
    return this.custom(
      () => z.union([...new Set(ways)]),
      (written) => {
        const chosen = choose(written);
        if (!("misfit" in chosen)) return parseField(chosen, written);
        return { complaints: [{ path: chosen.path ?? [], message: chosen.misfit }] };
      },
    );
  }

  oneOrMore<T>(item: z.ZodType<T>): z.ZodType<T[]> {
    const [one, more] = [item.transform((value) => [value]), z.array(item).min(1).max(256)];
    return this.either([one, more], (written) => (Array.isArray(written) ? more : one));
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

  #lookUpInMap(kind: MapIdKind, id: string, marks: Partial<Reference> | undefined): { id: string } | Misfit {
    const { maps } = this;
    if (maps.has(kind, id)) this.references.push({ kind, id, map: maps.current, ...marks });
    else if (!maps.mayBeLost(this.hasEveryFile)) return { misfit: maps.describeMissing(kind, id) };
    return { id };
  }

  #find(kind: IdKind, name: string): string | undefined {
    const candidates = [
      ...(this.scope ? [`${this.scope}.${name}`] : []),
      ...(LOCAL_KINDS.includes(kind) ? [] : [name]),
    ];
    return candidates.find((candidate) => this.#known.get(kind)?.has(candidate));
  }

  #hint(kind: IdKind, name: string): string {
    if (this.#hintsGiven++ >= MAX_HINTS) return "";
    const names = this.visible(kind);
    const typeId = kind === "enemy" ? misspeltRarity(name, names) : undefined;
    return ` ${suggest(name, typeId ? [typeId] : names)}`;
  }
}

/** `orb_epik` is a known enemy with an unknown rarity, which is a different mistake from an unknown enemy. */
function misspeltRarity(written: string, names: readonly string[]): string | undefined {
  const stem = written.slice(0, Math.max(0, written.lastIndexOf("_")));
  const otherEnemies = names.filter((name) => name !== stem);
  const typeIds = RARITIES.map((rarity) => `${stem}_${rarity}`);
  return names.includes(stem) && !misspelt(written, otherEnemies) ? misspelt(written, typeIds) : undefined;
}
