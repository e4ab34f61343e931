import type { Origin } from "../../sim/definitions/script.ts";
import type { ContentDocument, FieldPath } from "../document.ts";
import { fieldName } from "../excerpt.ts";

/** Finds where a part of one definition is written, from the very object that was read there. */
export class Origins {
  readonly #document: ContentDocument;
  readonly #path: FieldPath;
  readonly #data: unknown;
  #paths: Map<unknown, FieldPath> | undefined;

  constructor({ document, path, data }: { document: ContentDocument; path: FieldPath; data: unknown }) {
    this.#document = document;
    this.#path = path;
    this.#data = data;
  }

  /** Of an object or a list, or of one of its items. Without either, of the definition. */
  of(holder?: unknown, key?: PropertyKey): Origin {
    const found = holder === undefined ? undefined : this.#index().get(holder);
    const path = found ? [...found, ...(key === undefined ? [] : [key])] : this.#path;
    return { file: this.#document.file, line: this.#document.locate?.(path)?.line, field: fieldName(path) };
  }

  #index(): Map<unknown, FieldPath> {
    if (this.#paths) return this.#paths;
    this.#paths = new Map([[this.#data, this.#path]]);
    // A map that grows while it is walked is a queue.
    for (const [holder, path] of this.#paths) {
      for (const [key, part] of typeof holder === "object" && holder !== null ? Object.entries(holder) : []) {
        if (typeof part === "object" && !this.#paths.has(part))
          this.#paths.set(part, [...path, Array.isArray(holder) ? Number(key) : key]);
      }
    }
    return this.#paths;
  }
}
