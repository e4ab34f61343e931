import type { Room } from "@colyseus/core";
import type { Logger } from "pino";
import type { Member } from "../party/member.ts";

type ClaimingRoom = Pick<Room, "presence" | "roomId" | "roomName">;

/**
 * Keeps each user to one seat across one definition's rooms and processes. A room listens on a channel for each user
 * that it seats, and announces itself there; an earlier room that hears this lets the user go. Nothing is stored, so
 * nothing goes stale.
 */
export class SeatClaims {
  readonly #room: ClaimingRoom;
  readonly #log: Logger;
  readonly #onLost: (userId: string) => void;
  readonly #listeners = new Map<string, (roomId: string) => void>();

  /** A throw from `onLost` would land in Redis's socket handler, where nothing catches it. */
  constructor(room: ClaimingRoom, log: Logger, onLost: (userId: string) => void) {
    this.#room = room;
    this.#log = log;
    this.#onLost = onLost;
  }

  /** Claims these players, and lets go of all others. One who is not back in a restored room may be in another by now. */
  keep(players: readonly Pick<Member, "userId" | "connected">[]): void {
    for (const claimed of this.#listeners.keys())
      if (!players.some(({ userId }) => userId === claimed)) this.#watch(this.#release(claimed));
    for (const { userId, connected } of players)
      if (userId !== undefined && connected && !this.#listeners.has(userId)) this.#watch(this.#claim(userId));
  }

  async #claim(userId: string): Promise<void> {
    const { presence, roomId } = this.#room;
    const listener = (claimant: string): void => void (claimant !== roomId && this.#onLost(userId));
    this.#listeners.set(userId, listener);
    // Listening comes first, so of two rooms that claim at once, at least one hears the other.
    await presence.subscribe(this.#channelOf(userId), listener);
    if (this.#listeners.get(userId) === listener) await presence.publish(this.#channelOf(userId), roomId);
  }

  async #release(userId: string): Promise<void> {
    const listener = this.#listeners.get(userId);
    this.#listeners.delete(userId);
    await this.#room.presence.unsubscribe(this.#channelOf(userId), listener);
  }

  #watch(work: Promise<void>): void {
    work.catch((error: unknown) => this.#log.warn({ err: error }, "presence failed"));
  }

  /** For the usual name this is `bossroom:seat:…`, on which every release listens. */
  #channelOf(userId: string): string {
    return `${this.#room.roomName}room:seat:${userId}`;
  }
}
