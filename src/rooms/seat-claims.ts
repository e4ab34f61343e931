import type { Presence } from "@colyseus/core";

/**
 * Keeps each user to one seat across rooms and processes. A room listens on a channel for each user that it seats, and
 * announces itself there; an earlier room that hears this lets the user go. Nothing is stored, so nothing goes stale.
 */
export class SeatClaims {
  readonly #presence: Presence;
  readonly #roomId: string;
  readonly #onLost: (userId: string) => void;
  readonly #onError: (error: unknown) => void;
  readonly #listeners = new Map<string, (roomId: string) => void>();

  constructor(presence: Presence, roomId: string, onLost: (userId: string) => void, onError: (error: unknown) => void) {
    this.#presence = presence;
    this.#roomId = roomId;
    this.#onLost = onLost;
    this.#onError = onError;
  }

  claim(userId: string): void {
    if (this.#listeners.has(userId)) return;
    const listener = (roomId: string): void => {
      // A throw from here would land in Redis's socket handler, where nothing catches it.
      try {
        if (roomId !== this.#roomId) this.#onLost(userId);
      } catch (error) {
        this.#onError(error);
      }
    };
    this.#listeners.set(userId, listener);
    // Listening comes first, so of two rooms that claim at once, at least one hears the other.
    Promise.resolve(this.#presence.subscribe(channelOf(userId), listener))
      .then(() => this.#listeners.get(userId) === listener && this.#presence.publish(channelOf(userId), this.#roomId))
      .catch(this.#onError);
  }

  release(userId: string): void {
    const listener = this.#listeners.get(userId);
    this.#listeners.delete(userId);
    if (listener) Promise.resolve(this.#presence.unsubscribe(channelOf(userId), listener)).catch(this.#onError);
  }
}

function channelOf(userId: string): string {
  return `bossroom:seat:${userId}`;
}
