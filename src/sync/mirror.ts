import type { MapSchema } from "@colyseus/schema";

export interface Copier<Item, Copy> {
  create(item: Item): Copy;
  /** Called for a new copy too. */
  update?(copy: Copy, item: Item): void;
  /** Called once an item has gone. Returning true keeps its copy for one more patch. */
  retire?(copy: Copy, item: Item): boolean;
}

interface Pair<Copy> {
  copy: Copy;
  seenInPass: number;
}

/** Keeps a schema map in step with a list of the simulation's. */
export class Mirror<Item extends { readonly id: number }, Copy> {
  readonly #copies: MapSchema<Copy>;
  readonly #copier: Copier<Item, Copy>;
  readonly #pairs = new Map<Item, Pair<Copy>>();
  #pass = 0;

  constructor(copies: MapSchema<Copy>, copier: Copier<Item, Copy>) {
    this.#copies = copies;
    this.#copier = copier;
  }

  copy(items: readonly Item[]): void {
    const pass = ++this.#pass;
    for (const item of items) {
      const pair = this.#pairs.get(item) ?? this.#add(item);
      pair.seenInPass = pass;
      this.#copier.update?.(pair.copy, item);
    }
    if (this.#pairs.size === items.length) return;
    for (const [item, { copy, seenInPass }] of this.#pairs) {
      if (seenInPass === pass || (seenInPass === pass - 1 && this.#copier.retire?.(copy, item))) continue;
      this.#remove(item);
    }
  }

  clear(): void {
    for (const item of this.#pairs.keys()) this.#remove(item);
  }

  #add(item: Item): Pair<Copy> {
    const pair = { copy: this.#copier.create(item), seenInPass: 0 };
    this.#pairs.set(item, pair);
    this.#copies.set(String(item.id), pair.copy);
    return pair;
  }

  #remove(item: Item): void {
    this.#pairs.delete(item);
    this.#copies.delete(String(item.id));
  }
}
