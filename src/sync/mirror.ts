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

interface Entry<Item, Copy> {
  readonly item: Item;
  readonly tracked: Tracked<Copy>;
  isRetiring: boolean;
}

/** Keeps a schema map in step with a list of the simulation's. Every such list is in order of id, so one walk does it. */
export class Mirror<Item extends { readonly id: number }, Copy> {
  readonly #copies: MapSchema<Copy>;
  readonly #track: Tracker<Item, Copy>;
  #entries: Entry<Item, Copy>[] = [];

  constructor(copies: MapSchema<Copy>, track: Tracker<Item, Copy>) {
    this.#copies = copies;
    this.#track = track;
  }

  copy(items: readonly Item[]): void {
    const before = this.#entries;
    if (before.length + items.length === 0) return;
    const after: Entry<Item, Copy>[] = [];
    let next = 0;
    for (const item of items) {
      let entry = before[next];
      for (; entry && entry.item.id < item.id; entry = before[++next]) this.#retire(entry, after);
      if (entry?.item === item) {
        next++;
        entry.tracked.update?.();
        after.push(entry);
      } else after.push(this.#add(item));
    }
    for (; next < before.length; next++) this.#retire(before[next] as Entry<Item, Copy>, after);
    this.#entries = after;
  }

  /** Updates one item's copy and no other. It looks from the newest back. */
  refresh(item: Item): void {
    this.#entries.findLast((entry) => entry.item === item)?.tracked.update?.();
  }

  clear(): void {
    for (const { item } of this.#entries.splice(0)) this.#copies.delete(String(item.id));
  }

  #add(item: Item): Entry<Item, Copy> {
    const tracked = this.#track(item);
    tracked.update?.();
    this.#copies.set(String(item.id), tracked.copy);
    return { item, tracked, isRetiring: false };
  }

  #retire(entry: Entry<Item, Copy>, kept: Entry<Item, Copy>[]): void {
    entry.isRetiring = !entry.isRetiring && entry.tracked.retire?.() === true;
    if (entry.isRetiring) kept.push(entry);
    else this.#copies.delete(String(entry.item.id));
  }
}
