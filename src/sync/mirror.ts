import type { MapSchema } from "@colyseus/schema";

/** The copy of one item, and how to keep it current. Its closure is the place to remember what was last written. */
export interface Tracked<Copy> {
  copy: Copy;
  /** Called for a new copy too. */
  update?(): void;
  /** Called once the item has gone. Returning true keeps the copy for one more patch. */
  retire?(): boolean;
}

export type Tracker<Item, Copy> = (item: Item) => Tracked<Copy>;

/** Keeps a schema map in step with a list of the simulation's. */
export class Mirror<Item extends { readonly id: number }, Copy> {
  readonly #copies: MapSchema<Copy>;
  readonly #track: Tracker<Item, Copy>;
  readonly #entries = new Map<Item, { tracked: Tracked<Copy>; seenInPass: number }>();
  #pass = 0;

  constructor(copies: MapSchema<Copy>, track: Tracker<Item, Copy>) {
    this.#copies = copies;
    this.#track = track;
  }

  copy(items: readonly Item[]): void {
    const pass = ++this.#pass;
    for (const item of items) {
      const entry = this.#entries.get(item);
      if (!entry) this.#add(item);
      else {
        entry.seenInPass = pass;
        entry.tracked.update?.();
      }
    }
    if (this.#entries.size === items.length) return;
    for (const [item, { tracked, seenInPass }] of this.#entries) {
      if (seenInPass === pass || (seenInPass === pass - 1 && tracked.retire?.())) continue;
      this.#remove(item);
    }
  }

  /** Updates one item's copy, without looking at the rest. */
  refresh(item: Item): void {
    this.#entries.get(item)?.tracked.update?.();
  }

  clear(): void {
    for (const item of this.#entries.keys()) this.#remove(item);
  }

  #add(item: Item): void {
    const tracked = this.#track(item);
    tracked.update?.();
    this.#entries.set(item, { tracked, seenInPass: this.#pass });
    this.#copies.set(String(item.id), tracked.copy);
  }

  #remove(item: Item): void {
    this.#entries.delete(item);
    this.#copies.delete(String(item.id));
  }
}
