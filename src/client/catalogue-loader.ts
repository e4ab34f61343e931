import { holdStates, type StateHold } from "../colyseus/sdk.ts";
import { Catalogue, type CatalogueNotice, type CataloguePart, type Piece } from "../schema/index.ts";
import { addEntries, type Kinds, parseCatalogue, setKinds } from "../view/index.ts";
import { fetchPieces } from "./fetch-pieces.ts";
import type { PartStore } from "./part-store.ts";
import type { SdkRoom } from "./reconnection.ts";

/** A browser would queue more, and those would seem to get no answer. */
const PARTS_AT_ONCE = 4;

/** How one session gets its catalogue, over whichever socket. */
export interface CatalogueSource {
  readonly store: PartStore;
  /** Otherwise it takes only what the room says that it needs. */
  wantsWhole: boolean;
}

/** One catalogue, as far as it has come. */
interface Loaded {
  notice: CatalogueNotice;
  kinds: Kinds;
  /** Once all of it has. */
  whole?: CataloguePart;
}

/** Gets what one socket's `catalogue` messages call for. Meanwhile the states after them wait, undecoded. */
export class CatalogueLoader {
  readonly #room: SdkRoom;
  readonly #source: CatalogueSource;
  readonly #hold: StateHold;
  /** The `whole` of the last message that has had its turn. */
  #told: string | undefined;
  #loaded: Loaded | undefined;
  #shown: { catalogue: Catalogue; loaded: Loaded } | undefined;

  /** Make it before anything else listens to the room's state. After `onFailure`, no more states are decoded. */
  constructor(room: SdkRoom, source: CatalogueSource, onFailure: (cause: unknown) => void) {
    this.#room = room;
    this.#source = source;
    this.#hold = holdStates(room, onFailure);
    room.onMessage("catalogue", (notice: CatalogueNotice) => this.#hold.inTurn(() => this.#take(notice)));
    room.onStateChange(() => this.#show());
  }

  get isLoading(): boolean {
    return this.#hold.isWaiting;
  }

  get hasWhole(): boolean {
    return this.#shown?.loaded.whole !== undefined;
  }

  /** Whether the next patch brings other content. */
  get isSwitching(): boolean {
    return this.#told !== this.#shown?.loaded.notice.whole;
  }

  /** For a message that may name what is still being loaded. It is handled even if the socket closes first. */
  afterLoading(handle: () => void): void {
    this.#hold.inTurn(handle, { isVital: true });
  }

  /** Fills every blank, while play goes on. */
  async loadWhole(): Promise<void> {
    const loaded = this.#shown?.loaded;
    if (!loaded || loaded.whole) return;
    const whole = await this.#get(loaded.notice.whole, loaded.notice);
    if (loaded.whole) return;
    addEntries(loaded.kinds, whole);
    loaded.whole = whole;
    if (this.#shown?.loaded === loaded) fill(this.#shown.catalogue, whole);
  }

  /** What was sent is taken at once, so that the patch behind it is not held up. */
  #take(notice: CatalogueNotice): Promise<void> | undefined {
    this.#told = notice.whole;
    const known = this.#loaded?.notice.whole === notice.whole ? this.#loaded : undefined;
    if (known?.whole) return undefined;
    const { wantsWhole } = this.#source;
    const add = (fetched: CataloguePart[]): void => {
      const entries = merge([...fetched, ...notice.sent.map((json) => JSON.parse(json))]);
      if (known) addEntries(known.kinds, entries);
      else this.#loaded = { notice, kinds: parseCatalogue(entries), ...(wantsWhole && { whole: entries }) };
    };
    const names = wantsWhole && !known ? [notice.whole] : notice.fetch;
    if (names.length === 0) return void add([]);
    return this.#getAll(names, notice).then(add);
  }

  async #getAll(names: readonly string[], notice: CatalogueNotice): Promise<CataloguePart[]> {
    const parts: CataloguePart[] = [];
    while (parts.length < names.length) {
      const next = names.slice(parts.length, parts.length + PARTS_AT_ONCE);
      parts.push(...(await Promise.all(next.map((name) => this.#get(name, notice)))));
    }
    return parts;
  }

  #get(part: string, notice: CatalogueNotice): Promise<CataloguePart> {
    const pieceAt = (offset: number): Promise<Piece> => this.#room.request("catalogue", { part, offset });
    return this.#source.store.get(part, notice, async () => new TextDecoder().decode(await fetchPieces(pieceAt)));
  }

  /** With new content the state gets a new `catalogue`, in the patch that follows the message. */
  #show(): void {
    const [{ catalogue }, loaded] = [this.#room.state, this.#loaded];
    if (!loaded || (this.#shown?.catalogue === catalogue && this.#shown.loaded === loaded)) return;
    this.#shown = { catalogue, loaded };
    setKinds(catalogue, loaded.kinds);
    if (loaded.whole) fill(catalogue, loaded.whole);
  }
}

function merge(parts: readonly CataloguePart[]): CataloguePart {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of parts.flatMap((part) => Object.entries(part)))
    merged[key] = typeof value === "object" ? Object.assign(merged[key] ?? {}, value) : value;
  return merged;
}

/** Makes the state's catalogue what protocol 1 would have decoded. */
function fill(catalogue: Catalogue, whole: CataloguePart): void {
  const lists = Object.entries(whole).flatMap(([key, value]) =>
    typeof value === "object" ? [[key, Object.values(value)] as const] : [],
  );
  const built = new Catalogue().restore(Object.fromEntries(lists) as never);
  for (const [key] of lists) if (key in built) Reflect.set(catalogue, key, Reflect.get(built, key));
}
