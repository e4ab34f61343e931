import { Client } from "@colyseus/sdk";
import { ASSET_PATH } from "../assets/index.ts";
import {
  CATALOGUE_PATH,
  type CataloguePart,
  type JoinOptions,
  PROTOCOL_VERSION,
  Refusal,
  ROOM_NAME,
} from "../schema/index.ts";
import { findPartyCode } from "../schema/party-code.ts";
import { type Kinds, parseCatalogue } from "../view/index.ts";
import type { CatalogueSource } from "./catalogue-loader.ts";
import { isBetweenProcesses, isGone, JoinError, toJoinError } from "./errors.ts";
import { PartStore } from "./part-store.ts";
import { type Place, PlaceStore, type TokenStorage } from "./place.ts";
import { reconnect, type SdkRoom, type WayBack } from "./reconnection.ts";
import { Session } from "./session.ts";
import { fetchWithTicket } from "./ticket-fetch.ts";

const REQUEST_TIMEOUT_MS = 15_000;
const DEFAULT_RECONNECT_SECONDS = 60;

/** What a `BossroomClient` does for every join. */
export interface ClientOptions {
  /** A ticket from the studio's backend, or a function that fetches a fresh one for each join. */
  ticket?: string | (() => string | Promise<string>) | undefined;
  /** Pass `sessionStorage`, and `resume()` gets the ship back after a page reload. */
  storage?: TokenStorage | undefined;
  /** For how long to keep trying after a dropped link, if the server cannot be reached at all. By default 60. */
  reconnectSeconds?: number | undefined;
  /** If a host app has registered the room under another name than `boss`. */
  roomName?: string | undefined;
  /**
   * How much of a room's catalogue a session fetches. By default the `whole`. With `needed`, a join costs the same however
   * large the pack is, and `session.kinds` has only the modes, the ships and what the room has chosen or shown.
   */
  catalogue?: "whole" | "needed" | undefined;
}

/** Who plays and what: `ship`, `mode` and `boss` are ids in the catalogue, and `bots` is a skill to fill free seats with. */
export type PlayOptions = Pick<JoinOptions, "name" | "ship" | "mode" | "boss" | "bots" | "intro" | "replays">;

/** A private party by its code, or another room by its id. */
export interface Invite {
  code?: string | undefined;
  roomId?: string | undefined;
}

type Served = CataloguePart & { assetUrl?: string | undefined };

/** The way in to one server. Every join rejects with a `JoinError`. */
export class BossroomClient {
  readonly #url: string;
  readonly #options: ClientOptions;
  readonly #roomName: string;
  readonly #wayBack: WayBack;
  readonly #store: PartStore;

  /** @param url Such as `https://game.example.com` or `ws://127.0.0.1:2567`. */
  constructor(url: string, options: ClientOptions = {}) {
    this.#url = url.replace(/^ws/, "http").replace(/\/+$/, "");
    this.#options = options;
    this.#roomName = options.roomName ?? ROOM_NAME;
    this.#store = new PartStore(this.#url);
    this.#wayBack = {
      rejoin: (place, signal, retryOf) => this.#rejoin(place, signal, retryOf),
      seconds: options.reconnectSeconds ?? DEFAULT_RECONNECT_SECONDS,
      places: new PlaceStore(options.storage, `bossroom:${this.#roomName}:${this.#url}`),
    };
  }

  /** The server's modes, bosses and ships, for a menu. In a room, use `session.kinds`. */
  async catalogue(): Promise<Kinds> {
    try {
      const isNeeded = this.#options.catalogue === "needed";
      const { assetUrl = this.#url + ASSET_PATH, ...data } = await (isNeeded ? this.#fetchWhole() : this.#fetchPlain());
      return { ...parseCatalogue(data), assetUrl };
    } catch (error) {
      throw toJoinError(error);
    }
  }

  /** Joins others who asked for the same mode, boss and bots, even mid-fight, or makes a room for them to join. */
  quickPlay(options: PlayOptions = {}): Promise<Session> {
    return this.#join(options, (sdk, sent) => sdk.joinOrCreate(this.#roomName, sent));
  }

  /** Makes a private party. Its code is in `session.state.lobby.code`. */
  createParty(options: PlayOptions = {}): Promise<Session> {
    return this.#join({ ...options, private: true }, (sdk, sent) => sdk.create(this.#roomName, sent));
  }

  /** Joins a private party by its code, however that is typed, or by a link or a message that holds it. */
  joinParty(code: string, options: PlayOptions = {}): Promise<Session> {
    return this.#follow({ code }, options);
  }

  /** Joins a public room, or a fight that the studio's backend ordered. */
  joinRoom(roomId: string, options: PlayOptions = {}): Promise<Session> {
    return this.#follow({ roomId }, options);
  }

  /** Watches a party, a room or, given neither, any public fight. The rest is for when they take a seat. */
  spectate(options: Invite & Pick<PlayOptions, "name" | "intro" | "replays"> = {}): Promise<Session> {
    const { code, roomId, name, intro, replays } = options;
    return this.#follow({ code, roomId }, { name, intro, replays, spectate: true });
  }

  /** Whether the party or room is still there, so that a dead link can say so before anyone clicks. */
  async checkInvite({ code, roomId }: Invite): Promise<boolean> {
    const send = await this.#ticketedFetch();
    const query = new URLSearchParams({ ...(code !== undefined && { code }), ...(roomId && { room: roomId }) });
    try {
      const response = await send(`${this.#url}/invite?${query}`);
      const { open, error } = (await response.json()) as { open: boolean; error: string };
      if (!response.ok) throw Object.assign(new Error(error), { code: response.status });
      return open;
    } catch (error) {
      throw toJoinError(error);
    }
  }

  /**
   * Goes back to the room that this storage was last in; given an invite, only if it is for that room. Resolves to
   * nothing if there is no seat to go back to. It waits for a room that is being restored.
   */
  resume(invite?: Invite): Promise<Session | undefined> {
    return this.#resume((place) => !invite || leadsTo(invite, place));
  }

  async #fetchPlain(): Promise<Served> {
    const served = await bodyOf<Served | null>(await fetchInTime(`${this.#url}/catalogue`));
    // A proxy or a portal may answer in the server's place.
    if (typeof served?.hash !== "string" || !Array.isArray(served.ships)) throw new Error("This is not a catalogue.");
    return served;
  }

  /** Compressed, and kept for `session.loadCatalogue`. In a deploy, the next process may lack what this one names. */
  async #fetchWhole(): Promise<Served> {
    const current = await fetchInTime(`${this.#url}${CATALOGUE_PATH}current`);
    try {
      const { whole, assetUrl } = await bodyOf<Served & { whole?: unknown }>(current);
      if (typeof whole !== "string") throw new Error("This names no catalogue.");
      return { ...(await this.#store.get(whole, { whole, path: CATALOGUE_PATH })), assetUrl };
    } catch {
      return this.#fetchPlain();
    }
  }

  async #resume(isWanted: (place: Place) => boolean): Promise<Session | undefined> {
    const place = this.#wayBack.places.read().find(isWanted);
    if (!place) return undefined;
    try {
      const room = await this.#findAgain(place);
      if (room) return await Session.open(room, this.#wayBack, this.#newSource(), place);
    } catch (error) {
      throw toJoinError(error);
    }
    this.#wayBack.places.forget(place);
    return undefined;
  }

  /** Nothing if the place is gone. Someone is waiting for the answer, so a server that is down gets only one try. */
  async #findAgain(place: Place): Promise<SdkRoom | undefined> {
    try {
      return await this.#rejoin(place, AbortSignal.timeout(REQUEST_TIMEOUT_MS));
    } catch (error) {
      if (isGone(error)) return undefined;
      if (!isBetweenProcesses(error)) throw error;
      const seconds = Math.min(this.#wayBack.seconds, REQUEST_TIMEOUT_MS / 1000);
      const back = await reconnect({ ...this.#wayBack, seconds }, place);
      if (back === "unreachable") throw new JoinError("unreachable", "That room cannot be reached.", { cause: error });
      return typeof back === "object" ? back : undefined;
    }
  }

  /** A guest who opens one invite twice gets their own place back. With tickets, the server knows who they are. */
  async #follow(invite: Invite, options: JoinOptions): Promise<Session> {
    const { code, roomId } = invite;
    const isOwn = (place: Place): boolean => place.role === roleOf(options) && leadsTo(invite, place);
    const resumed = this.#options.ticket === undefined ? await this.#resume(isOwn) : undefined;
    if (resumed) return resumed;
    return this.#join({ ...options, code }, (sdk, sent) =>
      roomId === undefined ? sdk.join(this.#roomName, sent) : sdk.joinById(encodeURIComponent(roomId), sent),
    );
  }

  async #join(
    options: JoinOptions,
    request: (sdk: Client, options: JoinOptions) => Promise<unknown>,
  ): Promise<Session> {
    const sdk = new Client(this.#url, { fetchFn: await this.#ticketedFetch() });
    try {
      const room = (await request(sdk, { ...options, protocol: PROTOCOL_VERSION })) as SdkRoom;
      return await Session.open(room, this.#wayBack, this.#newSource(), roleOf(options));
    } catch (error) {
      throw toJoinError(error);
    }
  }

  /** It needs no ticket, and can be called off. */
  async #rejoin({ roomId, secret }: Place, signal: AbortSignal, retryOf?: string): Promise<SdkRoom> {
    const sdk = new Client(this.#url, { fetchFn: (url, request) => fetchPastProxy(url, { ...request, signal }) });
    return (await sdk.joinById(encodeURIComponent(roomId), { protocol: PROTOCOL_VERSION, secret, retryOf })) as SdkRoom;
  }

  #newSource(): CatalogueSource {
    return { store: this.#store, wantsWhole: this.#options.catalogue !== "needed" };
  }

  async #ticketedFetch(): Promise<typeof fetch> {
    return fetchWithTicket(fetchInTime, this.#url, await this.#fetchTicket());
  }

  async #fetchTicket(): Promise<string | undefined> {
    const { ticket } = this.#options;
    try {
      return typeof ticket === "function" ? await ticket() : ticket;
    } catch (cause) {
      throw new JoinError("badTicket", "Could not get a ticket.", { cause });
    }
  }
}

function roleOf({ spectate }: JoinOptions): Place["role"] {
  return spectate ? "spectator" : "player";
}

function leadsTo({ code, roomId }: Invite, place: Place): boolean {
  return roomId === undefined ? findPartyCode(code ?? "") === place.code : roomId === place.roomId;
}

async function bodyOf<Body>(response: Response): Promise<Body> {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return (await response.json()) as Body;
}

function fetchInTime(...[url, request]: Parameters<typeof fetch>): Promise<Response> {
  return fetch(url, { ...request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}

/** Some proxies answer 503 for a process that is down. Only the server's own, which is JSON, means "shortly". */
async function fetchPastProxy(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  const isProxys = response.status === Refusal.unavailable && !response.headers.get("content-type")?.includes("json");
  return isProxys ? new Response(response.body, { status: 502 }) : response;
}
