import type { RunHold } from "../../schema/index.ts";
import type { Member } from "./member.ts";

/** Enough to read a page of help twice. Someone who has walked away must not keep a room for ever. */
const MAX_WAIT_SECONDS = 120;
/** What is left for those who read, once someone is waiting for them. */
const GRACE_SECONDS = 15;
/** How long the first who is back in a restored run waits for the others. */
const RETURN_GRACE_MS = 5000;
/** Enough to find one's ship again. It is half of what a handover may take. */
const RESUME_COUNT_MS = 1500;

/**
 * Keeps a run from being stepped: for its intro, once it is restored, or for a pause in dev mode. The simulation never
 * hears of it.
 *
 *     waiting or resuming → counting → none        none ⇄ paused
 */
export class Hold {
  #state: RunHold = "none";
  #leftMs = 0;
  #countMs = 0;
  #ticksLetThrough = 0;
  /** Set from a restore until the run plays again. */
  #resumption: { absenceLeftMs: number; introSeconds: number } | undefined;
  /** The ids of those who have asked to begin. */
  readonly #begun = new Set<string>();

  get state(): RunHold {
    return this.#state;
  }

  /** Of the wait or of the count. */
  get leftMs(): number | undefined {
    return this.#isTimed ? this.#leftMs : undefined;
  }

  /** Nobody has asked to begin. */
  get isIntroAhead(): boolean {
    return this.#state === "waiting" || Boolean(this.#resumption?.introSeconds);
  }

  /** Whether this much time would end the intro of a run that has yet to play. */
  endsIntroIn(elapsedMs: number): boolean {
    return this.#state === "counting" && !this.#resumption && this.#leftMs <= elapsedMs;
  }

  /** Nobody has come back to a restored run in time. */
  get hasTimedOut(): boolean {
    return this.#resumption !== undefined && this.#resumption.absenceLeftMs <= 0;
  }

  /** With `introSeconds`, the intro follows in place of the count. */
  awaitReturn(seconds: number, introSeconds: number): void {
    this.#state = "resuming";
    this.#leftMs = RETURN_GRACE_MS;
    this.#countMs = RESUME_COUNT_MS;
    this.#resumption = { absenceLeftMs: 1000 * seconds, introSeconds };
  }

  startIntro(seconds: number, players: readonly Member[]): void {
    if (seconds === 0 || !allShowIntro(players)) return;
    this.#state = "waiting";
    this.#resumption = undefined;
    this.#leftMs = 1000 * MAX_WAIT_SECONDS;
    this.#countMs = 1000 * seconds;
    this.#begun.clear();
  }

  /** `players` are the people in the run. */
  begin({ id }: Member, players: readonly Member[]): void {
    if (this.#state !== "waiting") return;
    this.#begun.add(id);
    this.#leftMs = Math.min(this.#leftMs, 1000 * GRACE_SECONDS);
    if (this.#haveAllBegun(players)) this.#count();
  }

  pause(): void {
    this.#state = "paused";
    this.#resumption = undefined;
  }

  release(): void {
    this.#state = "none";
    this.#resumption = undefined;
    this.#ticksLetThrough = 0;
  }

  /** Lets this many more ticks through. */
  letThrough(ticks: number): void {
    if (this.#state !== "none") this.#ticksLetThrough += ticks;
  }

  /** Call it once a tick. Returns whether the run is to be stepped. */
  takeTick(): boolean {
    if (this.#ticksLetThrough === 0) return this.#state === "none";
    this.#ticksLetThrough--;
    return true;
  }

  advance(elapsedMs: number, players: readonly Member[], isDraining: boolean): void {
    if (isDraining && this.#state === "paused") this.release();
    if (!this.#isTimed) return;
    const resumption = this.#resumption;
    const isNobodyBack = this.#state === "resuming" && !players.some(({ connected }) => connected);
    if (resumption && isNobodyBack) resumption.absenceLeftMs -= elapsedMs;
    else this.#passTime(elapsedMs, players, isDraining);
  }

  #passTime(elapsedMs: number, players: readonly Member[], isDraining: boolean): void {
    this.#leftMs -= elapsedMs;
    const isTimeUp = this.#leftMs <= 0;
    if ((this.#state === "counting" && isTimeUp) || !(this.#resumption || allShowIntro(players))) this.release();
    else if (this.#state === "waiting" && (isDraining || isTimeUp || this.#haveAllBegun(players))) this.#count();
    else if (this.#state === "resuming" && (isTimeUp || !players.some(({ isAwaited }) => isAwaited))) {
      this.#count();
      this.startIntro(this.#resumption?.introSeconds ?? 0, players);
    }
  }

  #count(): void {
    this.#state = "counting";
    this.#leftMs = this.#countMs;
  }

  #haveAllBegun(players: readonly Member[]): boolean {
    return players.every(({ id }) => this.#begun.has(id));
  }

  get #isTimed(): boolean {
    return this.#state !== "none" && this.#state !== "paused";
  }
}

/** To any other client, a run that stands still would look like a server that hangs. */
function allShowIntro(players: readonly Member[]): boolean {
  return players.every(({ showsIntro }) => showsIntro);
}
