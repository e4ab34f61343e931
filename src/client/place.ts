/** The part of the browser's `Storage` that is needed. */
export interface TokenStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** A seat, or a place to watch from, with what it takes to get it back. */
export interface Place {
  role: "player" | "spectator";
  roomId: string;
  secret: string;
  /** Of the socket that has it. */
  sessionId: string;
  /** The party's, or empty. */
  code: string;
}

/** Keeps the latest place across page reloads. */
export class PlaceStore {
  readonly #storage: TokenStorage | undefined;
  readonly #key: string;

  constructor(storage: TokenStorage | undefined, key: string) {
    this.#storage = storage;
    this.#key = key;
  }

  read(): Place | undefined {
    const [role, roomId = "", secret, sessionId = "", code = ""] = this.#storage?.getItem(this.#key)?.split(" ") ?? [];
    return secret ? { role: role as Place["role"], roomId, secret, sessionId, code } : undefined;
  }

  keep({ role, roomId, secret, sessionId, code }: Place): void {
    try {
      this.#storage?.setItem(this.#key, [role, roomId, secret, sessionId, code].join(" "));
    } catch {
      // A storage that is full costs the seat at a reload, which is no reason to lose it now.
    }
  }

  /** By now the storage may hold the place of a later session, which must stay. */
  forget({ sessionId }: Place): void {
    if (this.read()?.sessionId === sessionId) this.#storage?.removeItem(this.#key);
  }
}
