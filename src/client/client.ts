import { Client } from "@colyseus/sdk";
import { type JoinOptions, PROTOCOL_VERSION, ROOM_NAME } from "../schema/index.ts";
import { type CatalogueData, type Kinds, parseCatalogue } from "../view/index.ts";
import { JoinError, toJoinError } from "./errors.ts";
import type { SdkRoom, WayBack } from "./reconnection.ts";
import { Session } from "./session.ts";

const REQUEST_TIMEOUT_MS = 15_000;
const DEFAULT_RECONNECT_SECONDS = 60;

/** The part of the browser's `Storage` that is needed. */
export interface TokenStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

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
}

/** Who plays and what: `ship`, `mode` and `boss` are ids in the catalogue, and `bots` is a skill to fill free seats with. */
export type PlayOptions = Pick<JoinOptions, "name" | "ship" | "mode" | "boss" | "bots">;

/** The way in to one server. Every join rejects with a `JoinError`. */
export class BossroomClient {
  readonly #url: string;
  readonly #options: ClientOptions;
  readonly #sdk: Client;
  readonly #roomName: string;

  /** @param url Such as `https://game.example.com` or `ws://127.0.0.1:2567`. */
  constructor(url: string, options: ClientOptions = {}) {
    this.#url = url.replace(/^ws/, "http").replace(/\/+$/, "");
    this.#options = options;
    this.#sdk = new Client(this.#url, { fetchFn: fetchInTime });
    this.#roomName = options.roomName ?? ROOM_NAME;
  }

  /** The server's modes, bosses and ships, for a menu. In a room, use `session.kinds`. */
  async catalogue(): Promise<Kinds> {
    try {
      const response = await fetchInTime(`${this.#url}/catalogue`);
      return parseCatalogue((await response.json()) as CatalogueData);
    } catch (error) {
      throw toJoinError(error);
    }
  }

  /** Joins others who asked for the same mode, boss and bots, even mid-fight, or makes a room for them to join. */
  quickPlay(options: PlayOptions = {}): Promise<Session> {
    return this.#join(options, (sent) => this.#sdk.joinOrCreate(this.#roomName, sent));
  }

  /** Makes a private party. Its code is in `session.state.lobby.code`. */
  createParty(options: PlayOptions = {}): Promise<Session> {
    return this.#join({ ...options, private: true }, (sent) => this.#sdk.create(this.#roomName, sent));
  }

  /** Joins a private party by its code, in either case. */
  joinParty(code: string, options: PlayOptions = {}): Promise<Session> {
    return this.#join({ ...options, code }, (sent) => this.#sdk.join(this.#roomName, sent));
  }

  /** Joins a public room, or a fight that the studio's backend ordered. */
  joinRoom(roomId: string, options: PlayOptions = {}): Promise<Session> {
    return this.#join(options, (sent) => this.#sdk.joinById(encodeURIComponent(roomId), sent));
  }

  /** Watches a party, a room or, given neither, any public fight. */
  spectate({ code, roomId }: { code?: string | undefined; roomId?: string | undefined } = {}): Promise<Session> {
    return this.#join({ code, spectate: true }, (sent) =>
      roomId === undefined
        ? this.#sdk.join(this.#roomName, sent)
        : this.#sdk.joinById(encodeURIComponent(roomId), sent),
    );
  }

  /** Goes back to the room that this storage was last in. Resolves to nothing if there is no seat to go back to. */
  async resume(): Promise<Session | undefined> {
    const [role, token] = this.#options.storage?.getItem(this.#storageKey)?.split(" ") ?? [];
    if (!token) return undefined;
    try {
      return await this.#open((await this.#sdk.reconnect(token)) as SdkRoom, role === "spectator");
    } catch (error) {
      const failure = toJoinError(error);
      if (failure.reason !== "wrongCode") throw failure;
      this.#forget(token);
      return undefined;
    }
  }

  get #storageKey(): string {
    return `bossroom:${this.#url}`;
  }

  async #join(options: JoinOptions, request: (options: JoinOptions) => Promise<unknown>): Promise<Session> {
    const token = await this.#fetchTicket();
    if (token !== undefined) this.#sdk.http.authToken = token;
    try {
      return await this.#open(
        (await request({ ...options, protocol: PROTOCOL_VERSION })) as SdkRoom,
        options.spectate === true,
      );
    } catch (error) {
      throw toJoinError(error);
    }
  }

  async #fetchTicket(): Promise<string | undefined> {
    const { ticket } = this.#options;
    try {
      return typeof ticket === "function" ? await ticket() : ticket;
    } catch (cause) {
      throw new JoinError("badTicket", "Could not get a ticket.", { cause });
    }
  }

  #open(room: SdkRoom, isSpectator: boolean): Promise<Session> {
    const { reconnectSeconds = DEFAULT_RECONNECT_SECONDS } = this.#options;
    const wayBack: WayBack = {
      rejoin: async (token) => (await this.#sdk.reconnect(token)) as SdkRoom,
      seconds: reconnectSeconds,
      keep: (token) => this.#keep(token, isSpectator),
      forget: (token) => this.#forget(token),
    };
    return Session.open(room, wayBack, isSpectator);
  }

  #keep(token: string, isSpectator: boolean): void {
    try {
      this.#options.storage?.setItem(this.#storageKey, `${isSpectator ? "spectator" : "player"} ${token}`);
    } catch {
      // A storage that is full costs the seat at a reload, which is no reason to lose it now.
    }
  }

  /** By now the storage may hold the token of a later session, which must stay. */
  #forget(token: string): void {
    const { storage } = this.#options;
    if (storage?.getItem(this.#storageKey)?.endsWith(` ${token}`)) storage.removeItem(this.#storageKey);
  }
}

function fetchInTime(...[url, request]: Parameters<typeof fetch>): Promise<Response> {
  return fetch(url, { ...request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}
