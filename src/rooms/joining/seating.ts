import { FAREWELLS } from "../farewells.ts";
import { type Member, newMember } from "../party/member.ts";
import type { Party } from "../party/party.ts";
import { Refused, roomAwaitsRestore } from "../refusal.ts";
import { whyKitInvalid } from "./identity.ts";
import { listingOf, whyRefused } from "./listing.ts";
import type { JoinRequest } from "./request.ts";

/** The second half of every join, in the room. `admit.ts` has the first. */
export class Seating {
  readonly #party: Party;
  readonly #roomId: string;
  readonly #founderKey: string | undefined;

  constructor(party: Party, roomId: string, founderKey: string | undefined) {
    this.#party = party;
    this.#roomId = roomId;
    this.#founderKey = founderKey;
  }

  /** Keeps a place until the socket arrives, so that a rush of joins cannot overfill the room. Returns whether it did. */
  reserve(sessionId: string, request: JoinRequest, seconds: number): boolean {
    return !this.#whyRefused(request) && this.#party.reservations.add(sessionId, request, seconds);
  }

  /** The socket has arrived. The room may have changed since the reservation, so it is asked again. */
  seat(sessionId: string, request: JoinRequest): void {
    const party = this.#party;
    const wasReserved = party.reservations.redeem(sessionId);
    const refusal = this.#whyRefused(request);
    if (refusal) throw refusal;
    const returning = request.secretHash && party.roster.find(({ secretHash }) => secretHash === request.secretHash);
    if (!returning) party.join(newMember(sessionId, request), !request.options.spectate);
    else if (wasReserved) this.#giveBack(returning, sessionId, request.options.retryOf);
    else throw new Refused("unavailable", "A later try to reconnect got here first.");
  }

  #giveBack(member: Member, sessionId: string, retryOf: string | undefined): void {
    // A tab that slept while a copy took its seat must not take it back when it wakes.
    if (retryOf === undefined) member.firstSessionId = sessionId;
    else if (retryOf !== member.firstSessionId) throw new Refused("forbidden", FAREWELLS.replaced.message);
    this.#party.reconnect(member, sessionId);
  }

  #whyRefused(request: JoinRequest): Refused | undefined {
    if (this.#party.life.isSuspended) return roomAwaitsRestore();
    if (this.#party.state === "closed") return new Refused("wrongCode", "That room has closed.");
    const isFounder = this.#founderKey !== undefined && request.founderKey === this.#founderKey;
    const { content } = this.#party;
    const refusal = whyRefused(listingOf(this.#roomId, this.#party, "lobby"), request, content, isFounder);
    return refusal ?? (request.identity && whyKitInvalid(content, request.identity));
  }
}
