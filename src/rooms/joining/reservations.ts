import type { JoinRequest } from "./request.ts";

/** Each holds memory for some seconds, and someone with a ticket or a secret needs no free seat to make one. */
const MAX_FOR_A_USER = 3;
/** More than the tries that a client makes over a bad link before the first one lapses. */
const MAX_FOR_A_SECRET = 10;

interface Reservation {
  request: JoinRequest;
  person: string;
  leftMs: number;
}

/** The requests that a room has said yes to, and whose sockets have yet to arrive. */
export class Reservations {
  /** By session id, the oldest first. */
  readonly #held = new Map<string, Reservation>();

  /** Those who will need a seat, and those who will need a place to watch from. */
  get toPlay(): JoinRequest[] {
    return this.#newcomers.filter(({ options }) => !options.spectate);
  }

  get toWatch(): JoinRequest[] {
    return this.#newcomers.filter(({ options }) => options.spectate);
  }

  add(sessionId: string, request: JoinRequest, seconds: number): boolean {
    const person = request.secretHash ?? request.identity?.userId ?? sessionId;
    const own = [...this.#held.values()].filter((held) => held.person === person);
    if (own.length >= (request.secretHash ? MAX_FOR_A_SECRET : MAX_FOR_A_USER)) return false;
    // A second more than Colyseus gives, so that no socket comes for a place that has been given away.
    this.#held.set(sessionId, { request, person, leftMs: (seconds + 1) * 1000 });
    return true;
  }

  /** Returns whether it was still held. */
  redeem(sessionId: string): boolean {
    const secretHash = this.#held.get(sessionId)?.request.secretHash;
    for (const [earlier, { request }] of secretHash ? this.#held : []) {
      if (earlier === sessionId) break;
      // A try to reconnect that was given up on must not come late and take the seat from the one that worked.
      if (request.secretHash === secretHash) this.#held.delete(earlier);
    }
    return this.#held.delete(sessionId);
  }

  advance(elapsedMs: number): void {
    for (const [sessionId, reservation] of this.#held) {
      reservation.leftMs -= elapsedMs;
      if (reservation.leftMs <= 0) this.#held.delete(sessionId);
    }
  }

  get #newcomers(): JoinRequest[] {
    return Array.from(this.#held.values(), ({ request }) => request).filter(({ secretHash }) => !secretHash);
  }
}
