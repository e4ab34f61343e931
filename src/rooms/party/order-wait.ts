import type { Cancellation } from "../../schema/index.ts";
import type { WaitFor } from "../config.ts";
import type { Roster } from "./roster.ts";

/** An order's wait for its players. It goes by who holds a seat now, so one who came and went is awaited again. */
export class OrderWait {
  leftMs: number;
  readonly #waitFor: WaitFor;
  readonly #roster: Roster;

  constructor(waitFor: WaitFor, roster: Roster) {
    this.#waitFor = waitFor;
    this.#roster = roster;
    this.leftMs = waitFor.seconds * 1000;
  }

  get attendance(): Cancellation {
    const { players } = this.#roster;
    const isMissing = (user: string): boolean => !players.some(({ userId }) => userId === user);
    return { arrived: players.length, missingUsers: [...new Set(this.#waitFor.users)].filter(isMissing) };
  }

  get missingPlayers(): number {
    const { arrived, missingUsers } = this.attendance;
    return Math.max(missingUsers.length, (this.#waitFor.players ?? 0) - arrived);
  }

  get holdsRunBack(): boolean {
    return this.leftMs > 0 && this.missingPlayers > 0;
  }

  /** Even an order that may start short cannot start with fewer than its fight needs. */
  hasFailed(playersNeeded: number): boolean {
    const isShort = this.missingPlayers > 0 && this.#waitFor.otherwise === "cancel";
    return this.leftMs <= 0 && (isShort || this.attendance.arrived < Math.max(1, playersNeeded));
  }
}
