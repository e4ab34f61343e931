import type { RoomPhase } from "../schema/index.ts";
import { type Applicant, findObjection, type Listing } from "./listing.ts";
import { queueOf, type RoomPlan } from "./plan.ts";
import { userKey } from "./rate-limits.ts";
import { Refused } from "./refusal.ts";
import type { Seats } from "./seats.ts";

export const MAX_SPECTATORS = 16;
/** Each reservation counts as a socket, so without this one user could lock a room. */
const MAX_RESERVATIONS_PER_PLAYER = 3;

interface Reservation {
  player: string;
  isSpectator: boolean;
  secondsLeft: number;
}

/** Who may come into one room. It counts those on their way in, so that a rush of joins cannot overfill it. */
export class Door {
  /** By session id. */
  readonly spectators = new Map<string, Applicant>();
  readonly bannedUsers = new Set<string>();
  readonly #reservations = new Map<string, Reservation>();
  readonly #roomId: string;
  readonly #plan: RoomPlan;
  readonly #seats: Seats;
  readonly #founderKey: string | undefined;

  constructor(roomId: string, plan: RoomPlan, seats: Seats, founderKey: string | undefined) {
    this.#roomId = roomId;
    this.#plan = plan;
    this.#seats = seats;
    this.#founderKey = founderKey;
  }

  /** Whether no player is here or on the way. */
  get isDeserted(): boolean {
    return this.#seats.humans.length === 0 && [...this.#reservations.values()].every(({ isSpectator }) => isSpectator);
  }

  listing(phase: RoomPhase, takesQuickPlay: boolean): Listing {
    const { access, code, mode, boss, allowedUsers } = this.#plan;
    const { humans, size } = this.#seats;
    const reservations = [...this.#reservations.values()];
    const comingToPlay = reservations.filter(({ isSpectator }) => !isSpectator);
    const freeSeats = size - new Set([...humans, ...comingToPlay].map(({ player }) => player)).size;
    const isOpen = access === "public" && freeSeats > 0 && takesQuickPlay;
    return {
      ...{ access, code, mode, boss, allowedUsers, phase, freeSeats },
      fight: this.#roomId,
      queue: isOpen ? queueOf(this.#plan) : "",
      players: humans.length,
      freeSpectatorPlaces: MAX_SPECTATORS - this.spectators.size - (reservations.length - comingToPlay.length),
      users: humans.flatMap(({ userId }) => userId ?? []),
      bannedUsers: [...this.bannedUsers],
    };
  }

  /** Holds a place for them, unless there is a reason not to. */
  reserve(sessionId: string, applicant: Applicant, seconds: number): Refused | undefined {
    const objection = this.#objection(applicant);
    if (objection) return objection;
    const player = playerKey(sessionId, applicant);
    if ([...this.#reservations.values()].filter((held) => held.player === player).length >= MAX_RESERVATIONS_PER_PLAYER)
      return new Refused("tooManyRequests", "You already have places waiting in this room.");
    const isSpectator = applicant.options.spectate === true;
    this.#reservations.set(sessionId, {
      player,
      isSpectator,
      secondsLeft: seconds + 1,
    });
    return undefined;
  }

  /** They have arrived. The room may have changed since they reserved, so they are checked again. */
  redeem(sessionId: string, applicant: Applicant): Refused | undefined {
    this.#reservations.delete(sessionId);
    return this.#objection(applicant);
  }

  /** Call it once a second. */
  expireReservations(): void {
    for (const [sessionId, reservation] of this.#reservations) {
      if (--reservation.secondsLeft <= 0) this.#reservations.delete(sessionId);
    }
  }

  #objection(applicant: Applicant): Refused | undefined {
    const listing = this.listing("lobby", false);
    // A user's second reservation is for the seat that their first one already holds.
    const player = applicant.identity && userKey(applicant.identity.userId);
    if ([...this.#reservations.values()].some((held) => held.player === player && !held.isSpectator))
      listing.freeSeats++;
    return findObjection(
      listing,
      applicant,
      this.#founderKey !== undefined && applicant.founderKey === this.#founderKey,
    );
  }
}

export function playerKey(sessionId: string, { identity }: Applicant): string {
  return identity ? userKey(identity.userId) : `guest:${sessionId}`;
}
