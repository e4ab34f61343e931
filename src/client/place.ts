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

/** Keeps the latest place of each role across page reloads, so that watching does not lose a seat. */
export class PlaceStore {
  readonly #storage: TokenStorage | undefined;
  readonly #key: string;

  constructor(storage: TokenStorage | undefined, key: string) {
    this.#storage = storage;
    this.#key = key;
  }

  /** The latest first. */
  read(): Place[] {
    return (this.#storage?.getItem(this.#key) ?? "").split("\n").flatMap((line) => {
      const [role, roomId = "", secret, sessionId = "", code = ""] = line.split(" ");
      return secret ? { role: role as Place["role"], roomId, secret, sessionId, code } : [];
    });
  }

  keep(place: Place): void {
    this.#write([place, ...this.read().filter(({ role, secret }) => role !== place.role && secret !== place.secret)]);
  }

  /** By now a later session may have the same place, and then it must stay. */
  forget(place: Place): void {
    this.#write(this.read().filter(({ sessionId }) => sessionId !== place.sessionId));
  }

  #write(places: readonly Place[]): void {
    const lines = places.map(({ role, roomId, secret, sessionId, code }) =>
      [role, roomId, secret, sessionId, code].join(" "),
    );
    try {
      if (lines.length === 0) this.#storage?.removeItem(this.#key);
      else this.#storage?.setItem(this.#key, lines.join("\n"));
    } catch {
      // A storage that is full costs the seat at a reload, which is no reason to lose it now.
    }
  }
}
