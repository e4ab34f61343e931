import type { MapSchema } from "@colyseus/schema";

/** The copy of one item, and how to keep it current. It is the place to remember what was last written. */
export interface Tracked<Copy> {
  readonly copy: Copy;
  /** Called for a new copy too. */
  update?(): void;
  /** Called once the item has gone, and again at each patch for as long as it returns true to keep the copy. */
  linger?(): boolean;
}

export type Tracker<Item, Copy> = (item: Item) => Tracked<Copy>;

/** Keeps a schema map in step with a list of the simulation's. Every such list is in order of id, so one walk does it. */
export class Mirror<Item extends { readonly id: number }, Copy> {
  readonly #copies: MapSchema<Copy>;
  readonly #track: Tracker<Item, Copy>;
  readonly #items: Item[] = [];
  /** For each of those. */
  readonly #tracked: Tracked<Copy>[] = [];

  constructor(copies: MapSchema<Copy>, track: Tracker<Item, Copy>) {
    this.#copies = copies;
    this.#track = track;
  }

  copy(items: readonly Item[]): void {
    const known = this.#items;
    let at = 0;
    for (const item of items) {
      if (known[at] !== item) at = this.#dropUntil(item.id, at);
      if (known[at] === item) this.#tracked[at]?.update?.();
      else this.#add(item, at);
      at++;
    }
    this.#dropUntil(Number.POSITIVE_INFINITY, at);
  }

  /** Updates one item's copy and no other. It looks from the newest back. */
  refresh(item: Item): void {
    this.#tracked[this.#items.lastIndexOf(item)]?.update?.();
  }

  clear(): void {
    for (const { id } of this.#items.splice(0)) this.#copies.delete(String(id));
    this.#tracked.length = 0;
  }

  #add(item: Item, at: number): void {
    const tracked = this.#track(item);
    tracked.update?.();
    this.#copies.set(String(item.id), tracked.copy);
    // A ship that another has replaced has the same id.
    const replaced = this.#items[at]?.id === item.id ? 1 : 0;
    this.#items.splice(at, replaced, item);
    this.#tracked.splice(at, replaced, tracked);
  }

  /** Those from `from` on that have a lower id have gone. Returns the place after any of them that linger. */
  #dropUntil(id: number, from: number): number {
    let at = from;
    for (let item = this.#items[at]; item && item.id < id; item = this.#items[at]) {
      if (this.#tracked[at]?.linger?.()) at++;
      else {
        this.#copies.delete(String(item.id));
        this.#items.splice(at, 1);
        this.#tracked.splice(at, 1);
      }
    }
    return at;
  }
}
