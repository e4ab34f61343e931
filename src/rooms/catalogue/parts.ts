import { createHash } from "node:crypto";
import type { CataloguePart } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { catalogueData, type Entry, indexCatalogue } from "../../sync/catalogue.ts";
import { Reach } from "./reach.ts";

/** What it is of, and the hash of what it has. */
export const PART_NAME = /^(whole|base|(?:mode|boss|map)\d{1,5})-[\da-f]{16}$/;

/** Some of a catalogue's entries. */
export interface Part {
  readonly name: string;
  readonly json: Buffer;
  /** Those whose entries it has. */
  readonly definitions: ReadonlySet<object>;
}

const made = new WeakMap<Content, Parts>();

/** Made once for each content, and shared by all the rooms that run it. */
export function partsOf(content: Content): Parts {
  const parts = made.get(content) ?? new Parts(content);
  made.set(content, parts);
  return parts;
}

/** A content's catalogue in parts, each made when it is first wanted. Every process makes the same of the same content. */
export class Parts {
  /** All of it. */
  readonly whole: Part;
  /** The modes, the ships and all that ships lead to. No other part repeats that. */
  readonly base: Part;
  readonly #content: Content;
  readonly #reach: Reach;
  /** The definitions that have a part of their own, by the start of its name, and the other way round. */
  readonly #owners = new Map<string, object>();
  readonly #keys = new Map<object, string>();
  readonly #maps: ReadonlySet<object>;
  readonly #parts = new Map<object, Part[]>();

  constructor(content: Content) {
    this.#content = content;
    this.#reach = new Reach(content);
    this.#maps = new Set(content.maps.values());
    for (const [kind, list] of Object.entries({ mode: content.runs, boss: content.bosses, map: content.maps })) {
      for (const [index, definition] of [...list.values()].entries()) {
        this.#owners.set(kind + index, definition);
        this.#keys.set(definition, kind + index);
      }
    }
    const fields = Object.entries(catalogueData(content));
    const header = Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value)));
    const all = Object.fromEntries(fields.map(([key, value]) => [key, Array.isArray(value) ? { ...value } : value]));
    const ofShips = this.#reach.from(content.ships.values());
    this.whole = partOf("whole", all, new Set());
    this.base = partOf("base", { ...header, ...this.entriesOf([...ofShips, ...content.runs.values()]) }, ofShips);
  }

  /** With the base, they have all that a mode, a boss or a map leads to. Any other definition has none. */
  of(definition: object): Part[] {
    const key = this.#keys.get(definition);
    if (key === undefined) return [];
    const parts = this.#parts.get(definition) ?? this.#make(key, definition);
    this.#parts.set(definition, parts);
    return parts;
  }

  find(name: string): Part | undefined {
    const owner = this.#owners.get(PART_NAME.exec(name)?.[1] ?? "");
    return (owner ? this.of(owner) : [this.whole, this.base]).find((part) => part.name === name);
  }

  /** Those definitions, and all that they lead to. */
  reach(definitions: Iterable<object>): Set<object> {
    return this.#reach.from(definitions);
  }

  entriesOf(definitions: readonly object[]): CataloguePart {
    const [data, index] = [catalogueData(this.#content), indexCatalogue(this.#content)];
    const lists: Partial<Record<Entry["list"], Record<number, unknown>>> = {};
    for (const { list, position } of definitions.flatMap(index.entriesOf)) {
      lists[list] ??= {};
      lists[list][position] = data[list][position];
    }
    return lists as CataloguePart;
  }

  /** A map may be large, and many bosses may have the same, so it is never inside another's part. */
  #make(key: string, owner: object): Part[] {
    const reached = [...this.#reach.from([owner])].filter((one) => !this.base.definitions.has(one));
    const isOtherMap = (one: object): boolean => one !== owner && this.#maps.has(one);
    const own = reached.filter((one) => !isOtherMap(one));
    return [
      partOf(key, this.entriesOf(own), new Set(own)),
      ...reached.filter(isOtherMap).flatMap((map) => this.of(map)),
    ];
  }
}

function partOf(key: string, data: CataloguePart, definitions: ReadonlySet<object>): Part {
  const name = `${key}-${createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16)}`;
  return { name, json: Buffer.from(JSON.stringify({ name, ...data })), definitions };
}
