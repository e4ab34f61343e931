/** Why a try did not get a place back: the server says that the room is `restoring`, the try `failed`, or it was `late`. */
export type Setback = "restoring" | "failed" | "late";

const FIRST_PAUSE_MS = 100;
/** Fewer tries a minute than the 300 that a server allows by default. */
const RESTORING_PAUSE_MS = 250;
/** A process that has crashed is usually back this soon, and then its players should be too. */
const SHORT_OUTAGE_MS = 30_000;
const SHORT_OUTAGE_PAUSE_MS = 700;
const LONG_OUTAGE_PAUSE_MS = 2000;
/** After this, a server that still says so is taken to be down. */
const MAX_RESTORING_MS = 120_000;
/** Each try that runs out of time gives the next one more, so that a very slow link gets through too. */
const FIRST_TIMEOUT_MS = 5000;
const MAX_TIMEOUT_MS = 15_000;

/** The pace of one reconnection, and its time limit. */
export class Retries {
  /** Before the next try, on average. */
  pauseMs = FIRST_PAUSE_MS;
  /** For the next try. */
  timeoutMs = FIRST_TIMEOUT_MS;
  readonly #limitMs: number;
  #outageMs = 0;
  #restoringMs = 0;

  constructor(limitSeconds: number) {
    this.#limitMs = 1000 * limitSeconds;
  }

  get hasTimeLeft(): boolean {
    return this.#outageMs < this.#limitMs;
  }

  /** `elapsedMs` is what the try took, with the pause before it. */
  count(setback: Setback, elapsedMs: number): void {
    // Any more than this, and the page was frozen, as it is while a phone shows another app.
    const spentMs = Math.min(elapsedMs, 2 * this.pauseMs + this.timeoutMs);
    const isRestoring = setback === "restoring" && this.#restoringMs < MAX_RESTORING_MS;
    if (isRestoring) this.#restoringMs += spentMs;
    else this.#outageMs += spentMs;
    const outagePauseMs = this.#outageMs < SHORT_OUTAGE_MS ? SHORT_OUTAGE_PAUSE_MS : LONG_OUTAGE_PAUSE_MS;
    this.pauseMs = Math.min(2 * this.pauseMs, isRestoring ? RESTORING_PAUSE_MS : outagePauseMs);
    // The link is quick enough, so any try that was late had met a process that hangs.
    if (setback === "restoring") this.timeoutMs = FIRST_TIMEOUT_MS;
    if (setback === "late") this.timeoutMs = Math.min(MAX_TIMEOUT_MS, this.timeoutMs + FIRST_TIMEOUT_MS);
  }
}
