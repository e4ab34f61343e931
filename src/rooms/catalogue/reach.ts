import type { Content } from "../../sim/definitions/content.ts";
import { parseTypeId } from "../../sim/enemies/type-id.ts";

/** Nothing under these keys leads to a definition, though its text may look like an id. */
const PLAIN_KEYS: ReadonlySet<string> = new Set(["id", "name", "description", "meta", "assets", "origin", "mechanic"]);

/**
 * Finds what definitions lead to, by walking them as data: whatever they hold, or name by its id. That covers every
 * index in their entries. For the rest it is a forecast, since a mechanic's code may use anything.
 */
export class Reach {
  /** A boss, a ship or a run is chosen, and so nothing leads to it. */
  readonly #chosen: ReadonlySet<object>;
  /** By each definition itself, and by its id. Ids of different kinds may be the same. */
  readonly #found = new Map<unknown, object[]>();
  readonly #next = new Map<object, object[]>();

  constructor(content: Content) {
    const { bosses, ships, runs, enemies, weapons, abilities, affixes, statuses, cues, meters, bullets, maps } =
      content;
    this.#chosen = new Set([...bosses.values(), ...ships.values(), ...runs.values()]);
    for (const list of [enemies, weapons, abilities, affixes, statuses, cues, meters]) {
      for (const definition of list.values()) {
        this.#found.set(definition.id, [...(this.#found.get(definition.id) ?? []), definition]);
        this.#found.set(definition, [definition]);
      }
    }
    for (const bullet of bullets) this.#found.set(bullet, [bullet]);
    for (const map of maps.values()) {
      this.#found.set(map, [map]);
      this.#next.set(map, []);
    }
  }

  /** With the definitions themselves. */
  from(definitions: Iterable<object>): Set<object> {
    const reached = new Set(definitions);
    for (const definition of reached) for (const next of this.#nextTo(definition)) reached.add(next);
    return reached;
  }

  #nextTo(definition: object): object[] {
    const known = this.#next.get(definition);
    if (known) return known;
    const next: object[] = [];
    const within = new Set([definition]);
    for (const node of within) {
      for (const value of valuesIn(node)) {
        const found =
          this.#found.get(value) ?? (typeof value === "string" && this.#found.get(parseTypeId(value).kindId));
        if (found) next.push(...found);
        else if (typeof value === "object" && value !== null && !this.#chosen.has(value)) within.add(value);
      }
    }
    this.#next.set(definition, next);
    return next;
  }
}

function valuesIn(node: object): Iterable<unknown> {
  if (Array.isArray(node) || node instanceof Set || node instanceof Map) return node.values();
  return Object.entries(node).flatMap(([key, value]) => (PLAIN_KEYS.has(key) ? [] : [value]));
}
