import type { RunHold } from "../../schema/index.ts";
import type { Member } from "./member.ts";

/** Enough to read a page of help twice. Someone who has walked away must not keep a room for ever. */
const MAX_WAIT_SECONDS = 120;
/** What is left for those who read, once someone is waiting for them. */
const GRACE_SECONDS = 15;

/**
 * Keeps a run from being stepped: for its intro, or for a pause in dev mode. The simulation never hears of it.
 *
 *     waiting → counting → none        none ⇄ paused
 */
export class Hold {
  #state: RunHold = "none";
  #leftMs = 0;
  #countMs = 0;
  #ticksLetThrough = 0;
  /** The ids of those who have asked to begin. */
  readonly #begun = new Set<string>();

  get state(): RunHold {
    return this.#state;
  }

  /** Of the wait or of the count. */
  get leftMs(): number | undefined {
    return this.#isIntro ? this.#leftMs : undefined;
  }

  startIntro(seconds: number, players: readonly Member[]): void {
    if (seconds === 0 || !allShowIntro(players)) return;
    this.#state = "waiting";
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
  }

  release(): void {
    this.#state = "none";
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
    if (!this.#isIntro) return;
    this.#leftMs -= elapsedMs;
    if (!allShowIntro(players) || (this.#state === "counting" && this.#leftMs <= 0)) this.release();
    else if (this.#state === "waiting" && (isDraining || this.#leftMs <= 0 || this.#haveAllBegun(players)))
      this.#count();
  }

  #count(): void {
    this.#state = "counting";
    this.#leftMs = this.#countMs;
  }

  #haveAllBegun(players: readonly Member[]): boolean {
    return players.every(({ id }) => this.#begun.has(id));
  }

  get #isIntro(): boolean {
    return this.#state === "waiting" || this.#state === "counting";
  }
}

/** To any other client, a run that stands still would look like a server that hangs. */
function allShowIntro(players: readonly Member[]): boolean {
  return players.every(({ showsIntro }) => showsIntro);
}
