import { unpinContent } from "../../../content/pinned.ts";
import { fitsParty } from "../../../rooms/party/party.ts";
import { SAVE_VERSION, type SavedRoom } from "../../../rooms/saving/saved-room.ts";
import type { RoomService } from "../../../rooms/service.ts";
import type { Content } from "../../../sim/definitions/content.ts";
import { RULES_VERSION } from "../../../sim/rules-version.ts";

/** Rooms come from the content of a deploy or two ago, at most. */
const MAX_CACHED = 8;

/** Finds the content with which this process can go on with a saved room. */
export class PinnedContents {
  readonly #service: RoomService;
  /** By hash, as compiled with the mechanics of `#current`. */
  readonly #cache = new Map<string, Content | undefined>();
  #current: Content | undefined;

  constructor(service: RoomService) {
    this.#service = service;
  }

  /** Nothing if it cannot. A run needs the very rules, data and code that it has had, and a lobby only its fight and kits. */
  async find(saved: SavedRoom, hash: string, read: () => Promise<string | undefined>): Promise<Content | undefined> {
    const { content } = this.#service;
    if (saved.version !== SAVE_VERSION || (saved.run && saved.rulesVersion !== RULES_VERSION)) return undefined;
    if (hash === content.hash) return content;
    if (!saved.run && fitsParty(content, saved.party.config, saved.party.roster.members)) return content;
    if (content !== this.#current || this.#cache.size > MAX_CACHED) this.#cache.clear();
    this.#current = content;
    if (!this.#cache.has(hash)) {
      const json = await read();
      this.#cache.set(hash, json === undefined ? undefined : unpinContent(json, content));
    }
    return this.#cache.get(hash);
  }
}
