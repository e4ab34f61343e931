import type { BotSkill } from "../schema/index.ts";
import type { Loadout } from "./identity.ts";

export interface Occupant {
  /** Stays the same for a user across sockets. A guest has a new one with each join. */
  readonly player: string;
  readonly userId: string | undefined;
  readonly name: string;
  /** Empty for a bot. */
  readonly sessionId: string;
  readonly skill: BotSkill | undefined;
  readonly loadout: Loadout | undefined;
  /** Set when a ticket names the ship. */
  readonly isShipFixed: boolean;
  ship: string;
  ready: boolean;
  connected: boolean;
}

interface Departure {
  seat: number;
  occupant: Occupant;
}

/** Who sits where. Seats count from 1, and know nothing of sockets but an id. */
export class Seats {
  readonly size: number;
  readonly #occupants = new Map<number, Occupant>();
  /** Which people left which seat, the latest first. */
  #departures: Departure[] = [];

  constructor(size: number) {
    this.size = size;
  }

  get taken(): ReadonlyMap<number, Occupant> {
    return this.#occupants;
  }

  get humans(): Occupant[] {
    return [...this.#occupants.values()].filter(({ skill }) => !skill);
  }

  get empty(): number[] {
    return Array.from({ length: this.size }, (_, index) => index + 1).filter((seat) => !this.#occupants.has(seat));
  }

  find(test: (occupant: Occupant) => boolean): number | undefined {
    for (const [seat, occupant] of this.#occupants) if (test(occupant)) return seat;
    return undefined;
  }

  /**
   * Their own seat if they have or had one, then an empty one, then a bot's. A guest could be anyone who has just left,
   * so a guest gets the seat that a guest left last, with its ship in the state that it was left in.
   */
  choose(player: string, isGuest: boolean): number | undefined {
    const isFree = (seat: number): boolean =>
      this.#occupants.get(seat)?.skill !== undefined || !this.#occupants.has(seat);
    const left = this.#departures.filter(({ seat }) => isFree(seat));
    const former = left.find(({ occupant }) => (isGuest ? occupant.userId === undefined : occupant.player === player));
    const unused = this.empty.find((seat) => !left.some((departure) => departure.seat === seat));
    const other = unused ?? this.empty[0] ?? this.find(({ skill }) => skill !== undefined);
    return this.find((occupant) => occupant.player === player) ?? former?.seat ?? other;
  }

  /** Who this player was earlier in the run: themselves or, for a guest, the guest whose seat they are taking. */
  formerSelf(player: string, seat: number): Occupant | undefined {
    const known = [...this.#occupants.values(), ...this.#departures.map(({ occupant }) => occupant)];
    const lastHere = this.#departures.find((departure) => departure.seat === seat)?.occupant;
    return (
      known.find((occupant) => occupant.player === player) ?? (lastHere?.userId === undefined ? lastHere : undefined)
    );
  }

  /** For a new run, in which every ship is new. */
  forgetDepartures(): void {
    this.#departures = [];
  }

  sit(seat: number, occupant: Occupant): void {
    this.#occupants.set(seat, occupant);
  }

  vacate(seat: number): void {
    const occupant = this.#occupants.get(seat);
    if (!occupant) return;
    this.#occupants.delete(seat);
    if (occupant.skill) return;
    // A guest never comes back under the same name, so only the last one to leave each seat matters.
    const isOutdated = ({ seat: other, occupant: { player, userId } }: Departure): boolean =>
      player === occupant.player || (userId === undefined && other === seat);
    this.#departures = [{ seat, occupant }, ...this.#departures.filter((departure) => !isOutdated(departure))];
  }
}
