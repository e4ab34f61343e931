import type { CatalogueNotice } from "../../schema/index.ts";
import type { Part, Parts } from "./parts.ts";

/** One second at 256 kbit/s. Parts are sent up to this much at a time, so that play need not wait for a fetch. */
const MAX_SENT_BYTES = 32 * 1024;

/** What one socket has been told of one catalogue. */
export class SentParts {
  readonly parts: Parts;
  readonly #told = new Set<Part>();
  readonly #definitions = new Set<object>();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** What it lacks of these definitions, if anything. From then on it counts as having that. */
  supply(wanted: readonly object[], { isJoining = false } = {}): Pick<CatalogueNotice, "fetch" | "sent"> | undefined {
    const { parts } = this;
    const [fetch, sent]: [string[], string[]] = [[], []];
    let freeBytes = isJoining ? 0 : MAX_SENT_BYTES;
    for (const part of [parts.base, ...wanted.flatMap((definition) => parts.of(definition))]) {
      if (this.#told.has(part)) continue;
      this.#told.add(part);
      for (const definition of part.definitions) this.#definitions.add(definition);
      if (part.json.length > freeBytes) fetch.push(part.name);
      else {
        sent.push(part.json.toString());
        freeBytes -= part.json.length;
      }
    }
    const isLacking = (definition: object): boolean => !this.#definitions.has(definition);
    const unforeseen = [...parts.reach(wanted.filter(isLacking))].filter(isLacking);
    for (const definition of unforeseen) this.#definitions.add(definition);
    if (unforeseen.length > 0) sent.push(JSON.stringify(parts.entriesOf(unforeseen)));
    return fetch.length + sent.length > 0 ? { fetch, sent } : undefined;
  }
}
