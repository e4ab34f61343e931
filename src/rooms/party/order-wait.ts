import type { Cancellation } from "../../schema/index.ts";
import type { WaitFor } from "../config.ts";
import { isAround, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";

/** An order's wait for its players. It goes by who is here now, so one who came and went is awaited again. */
export class OrderWait {
  leftMs: number;
  readonly #waitFor: WaitFor;
  readonly #roster: Roster;

  constructor(waitFor: WaitFor, roster: Roster) {
    this.#waitFor = waitFor;
    this.#roster = roster;
    this.leftMs = waitFor.seconds * 1000;
  }

  /** Someone who is reloading has arrived, but the run does not start until they are back. */
  get attendance(): Cancellation {
    return this.#count(isAround);
  }

  get missingPlayers(): number {
    return this.#shortfallOf(this.#count(({ connected }) => connected));
  }

  get isOver(): boolean {
    return this.leftMs <= 0;
  }

  get holdsRunBack(): boolean {
    return this.missingPlayers > 0 && (!this.isOver || this.#waitFor.otherwise === "cancel");
  }

  /** Even an order that may start short cannot start with fewer than its fight needs. */
  hasFailed(playersNeeded: number): boolean {
    const { attendance } = this;
    const isShort = this.#shortfallOf(attendance) > 0 && this.#waitFor.otherwise === "cancel";
    return this.isOver && (isShort || attendance.arrived < Math.max(1, playersNeeded));
  }

  #count(isHere: (player: Member) => boolean): Cancellation {
    const here = this.#roster.players.filter(isHere);
    const isMissing = (user: string): boolean => !here.some(({ userId }) => userId === user);
    return { arrived: here.length, missingUsers: [...new Set(this.#waitFor.users)].filter(isMissing) };
  }

  #shortfallOf({ arrived, missingUsers }: Cancellation): number {
    return Math.max(missingUsers.length, (this.#waitFor.players ?? 0) - arrived);
  }
}
