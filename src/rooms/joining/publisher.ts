import type { Room } from "@colyseus/core";
import type { Logger } from "pino";
import type { BossRoomState, RoomPhase } from "../../schema/index.ts";
import type { Member } from "../party/member.ts";
import type { Party } from "../party/party.ts";
import type { RoomRecord } from "../saving/room-record.ts";
import { type Listing, listingOf } from "./listing.ts";
import { SeatClaims } from "./seat-claims.ts";

export interface PublisherOptions {
  room: Pick<Room, "presence" | "roomId" | "roomName" | "setMatchmaking">;
  party: Party;
  state: BossRoomState;
  record: RoomRecord | undefined;
  log: Logger;
  /** This player has taken a seat in another room. It must not throw. */
  onMoved(player: Member): void;
}

/** Tells other rooms and processes what they need to know of this room: its listing, and whom it has seated. */
export class Publisher {
  readonly #options: PublisherOptions;
  readonly #claims: SeatClaims;
  #published = "";

  constructor(options: PublisherOptions) {
    const { room, party, log, onMoved } = options;
    this.#options = options;
    this.#claims = new SeatClaims(room, log, (userId) => {
      const player = party.roster.players.find((member) => member.userId === userId);
      if (player) onMoved(player);
    });
  }

  get listing(): Listing {
    const { room, party, state, record } = this.#options;
    const listing = listingOf(room.roomId, party, state.phase as RoomPhase);
    if (!record?.wantsJournal) return listing;
    return { ...listing, generation: record.generation, isRestorable: party.isRestorable };
  }

  /** It sends only what has changed. */
  publish(): void {
    const { room, party, log } = this.#options;
    const metadata = this.listing;
    const text = JSON.stringify(metadata);
    this.#claims.keep(party.roster.players);
    if (text === this.#published) return;
    this.#published = text;
    room
      .setMatchmaking({ metadata })
      .catch((error: unknown) => log.warn({ err: error }, "could not update the listing"));
  }
}
