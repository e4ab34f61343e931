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

/** Who sits where. Seats count from 1, and know nothing of sockets but an id. */
export class Seats {
  readonly size: number;
  readonly #occupants = new Map<number, Occupant>();
  /** Who left which seat, the latest first. */
  #departures: { seat: number; player: string }[] = [];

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
   * Their own seat if they have or had one, then the one left most recently, then an empty one, then a bot's. A guest
   * who leaves and comes back under a new name therefore gets the same ship, in the state they left it.
   */
  choose(player: string): number | undefined {
    const { empty } = this;
    const left = this.#departures.filter(({ seat }) => empty.includes(seat));
    const used = left.find((departure) => departure.player === player) ?? left[0];
    return (
      this.find((occupant) => occupant.player === player) ??
      used?.seat ??
      empty[0] ??
      this.find(({ skill }) => skill !== undefined)
    );
  }

  sit(seat: number, occupant: Occupant): void {
    this.#occupants.set(seat, occupant);
  }

  vacate(seat: number): void {
    const occupant = this.#occupants.get(seat);
    if (!occupant) return;
    this.#occupants.delete(seat);
    this.#departures = [{ seat, player: occupant.player }, ...this.#departures.filter((other) => other.seat !== seat)];
  }
}
