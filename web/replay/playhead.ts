import { TICKS_PER_SECOND } from "../../src/client/index.ts";
import { clamp } from "../geometry.ts";
import { formatTime } from "../text/format.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** A tab that comes back from the background goes on from where it was. */
const MAX_STEP_MS = 250;

export function timeAt(tick: number): string {
  return formatTime(tick / TICKS_PER_SECOND);
}

/** A replay's position, speed and pause state. */
export class Playhead {
  readonly firstTick: number;
  readonly lastTick: number;
  tick: number;
  speed = 1;
  /** While the seek bar is being dragged. */
  isHeld = false;
  /** The animation clock. It follows the speed, and runs on at the end so that the last blast can fade. */
  clockMs = 0;
  /** Goes up with each seek. */
  jumps = 0;
  #isPaused = false;
  readonly #unmissableTick: number;

  /** Playing never steps over `unmissableTick`, however fast it goes. */
  constructor(firstTick: number, lastTick: number, unmissableTick = lastTick) {
    this.#unmissableTick = unmissableTick;
    this.firstTick = firstTick;
    this.lastTick = lastTick;
    this.tick = firstTick;
  }

  get isAtEnd(): boolean {
    return this.tick >= this.lastTick;
  }

  get isPlaying(): boolean {
    return !this.#isPaused && !this.isAtEnd;
  }

  /** How far along the run a tick is, from 0 to 1. */
  shareAt(tick: number): number {
    return clamp((tick - this.firstTick) / Math.max(1, this.lastTick - this.firstTick), 0, 1);
  }

  advance(elapsedMs: number): void {
    if (this.#isPaused || this.isHeld) return;
    const stepMs = Math.min(elapsedMs, MAX_STEP_MS) * this.speed;
    this.clockMs += stepMs;
    const limit = this.tick < this.#unmissableTick ? this.#unmissableTick : this.lastTick;
    this.tick = Math.min(limit, this.lastTick, this.tick + (stepMs * TICKS_PER_SECOND) / 1000);
  }

  seek(tick: number): void {
    this.tick = clamp(tick, this.firstTick, this.lastTick);
    this.jumps++;
  }

  /** At the end, it plays again from the start. */
  toggle(): void {
    this.#isPaused = this.isPlaying;
    if (this.isAtEnd) this.seek(this.firstTick);
  }

  shiftSpeed(steps: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
  }
}
