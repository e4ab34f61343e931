import { type Controls, packButtons, toTicks } from "../motion/index.ts";

/** A shorter pause is part of playing. */
const MIN_PAUSE_TICKS = toTicks(2);

export type SavedIdleTime = [ticks: number, pauseTicks: number];

/** Adds up the stretches in which a player pressed nothing. Aim does not count: it turns when a ship is pushed. */
export class IdleTimer {
  ticks: number;
  #pauseTicks: number;

  constructor([ticks, pauseTicks]: SavedIdleTime = [0, MIN_PAUSE_TICKS]) {
    this.ticks = ticks;
    this.#pauseTicks = pauseTicks;
  }

  save(): SavedIdleTime {
    return [this.ticks, this.#pauseTicks];
  }

  /** Call it once a tick, with what the ship was given. */
  count(controls: Readonly<Controls> | undefined, isDown: boolean): void {
    if (controls && isPressed(controls)) this.#pauseTicks = 0;
    else if (this.#pauseTicks >= MIN_PAUSE_TICKS) this.ticks++;
    // Someone who went down fighting can do nothing but wait.
    else if (!isDown && ++this.#pauseTicks === MIN_PAUSE_TICKS) this.ticks += MIN_PAUSE_TICKS;
  }
}

function isPressed(controls: Readonly<Controls>): boolean {
  return controls.moveX !== 0 || controls.moveY !== 0 || packButtons(controls) !== 0;
}
