import { BossRoomState } from "../../schema/index.ts";
import { ReplayError } from "./container.ts";
import { applyFrame } from "./frames.ts";
import type { Frame } from "./records.ts";
import type { Replay } from "./replay.ts";

/** Turns a replay's frames back into the state that a spectator had. It runs no rules, so it plays any version. */
export class Playback {
  readonly #replay: Replay;
  #state: BossRoomState;
  /** The frames of the current segment that have not been applied yet. */
  #ahead: Frame[] = [];
  #segment = -1;

  constructor(replay: Replay) {
    this.#replay = replay;
    this.#state = this.#emptyState();
  }

  /** As of the last frame at or before the tick sought. A seek may replace the object, so do not keep it. */
  get state(): BossRoomState {
    return this.#state;
  }

  /** Plays on to a tick, or jumps to the keyframe before it. Await one seek before starting the next. */
  async seek(tick: number): Promise<void> {
    const { keyframeTicks } = this.#replay;
    const nearest = Math.max(
      0,
      keyframeTicks.findLastIndex((keyframeTick) => keyframeTick !== undefined && keyframeTick <= tick),
    );
    if (tick < this.#state.tick || nearest > this.#segment + 1) {
      this.#segment = nearest - 1;
      this.#ahead = [];
    }
    // There is no picture before the first frame, so that one is always shown.
    const target = Math.max(tick, keyframeTicks.find((keyframeTick) => keyframeTick !== undefined) ?? 0);
    for (let frame = await this.#peek(); frame && frame.tick <= target; frame = await this.#peek()) {
      this.#ahead.shift();
      this.#apply(frame);
    }
  }

  async #peek(): Promise<Frame | undefined> {
    while (this.#ahead.length === 0 && this.#segment + 1 < this.#replay.keyframeTicks.length) {
      this.#ahead = (await this.#replay.segment(++this.#segment)).frames;
    }
    return this.#ahead[0];
  }

  #apply({ tick, key, state }: Frame): void {
    try {
      if (key) this.#state = new BossRoomState({ catalogue: this.#state.catalogue });
      applyFrame(this.#state, state);
      this.#state.tick = tick;
    } catch (cause) {
      throw new ReplayError(`This replay is corrupt: the frame of tick ${tick} cannot be read.`, { cause });
    }
  }

  #emptyState(): BossRoomState {
    const state = new BossRoomState();
    try {
      applyFrame(state.catalogue, this.#replay.content.catalogue);
    } catch (cause) {
      throw new ReplayError("This replay is corrupt: its catalogue cannot be read.", { cause });
    }
    return state;
  }
}
