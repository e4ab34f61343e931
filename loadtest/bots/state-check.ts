import { isDeepStrictEqual } from "node:util";
import { type Session, TICKS_PER_SECOND } from "../../src/client/index.ts";
import type { BotStats } from "./stats.ts";

const EVERY_TICKS = 5 * TICKS_PER_SECOND;

/** Every client of a room must decode the same state, however late it joined and however often it dropped. */
export class StateCheck {
  readonly #stats: BotStats;
  #first: { run: number; tick: number; state: Record<string, unknown> } | undefined;

  constructor(stats: BotStats) {
    this.#stats = stats;
  }

  watch(session: Session): void {
    let looked = "";
    session.on("change", () => {
      const { phase, run, tick } = session.state;
      const period = `${run}/${Math.floor(tick / EVERY_TICKS)}`;
      if (phase !== "playing" || period === looked) return;
      looked = period;
      this.#compare(run, tick, session.state.toJSON());
    });
  }

  #compare(run: number, tick: number, state: Record<string, unknown>): void {
    const first = this.#first;
    if (first?.run !== run || first.tick !== tick) {
      this.#first = { run, tick, state };
      return;
    }
    this.#stats.counts.statesCompared++;
    const fields = Object.keys(state).filter((field) => !isDeepStrictEqual(state[field], first.state[field]));
    if (fields.length > 0)
      this.#stats.errors.push({ kind: "decode", message: `Two clients of a room disagree on: ${fields.join(", ")}.` });
  }
}
