import { toTicks } from "../../motion/index.ts";
import type { TraceEntry } from "../../sim/script/trace.ts";
import { lineOf, type TraceLine } from "./line.ts";
import { placeKey } from "./text.ts";

/** What happens again sooner than this is a repeat. A refusal is duller, so it may be further apart. */
const REPEAT_TICKS = toTicks(1);
const REFUSAL_REPEAT_TICKS = toTicks(5);
/** After this long, what still repeats gets a new line. */
const MAX_FOLD_TICKS = toTicks(10);
const MAX_FOLDS = 1000;

export interface TracerOptions {
  /** Shows every event, whether or not a trigger heard it. */
  withEvents?: boolean | undefined;
  /** Called at once. The line's `repeats` goes on rising until `onRepeated`. */
  onLine(line: TraceLine): void;
  onRepeated?(line: TraceLine): void;
}

/** Turns what `Simulation.trace` tells into lines, and folds each line's repeats into it. */
export class Tracer {
  readonly #options: TracerOptions;
  readonly #folds = new Map<string, { line: TraceLine; lastTick: number }>();
  #tick = 0;

  constructor(options: TracerOptions) {
    this.#options = options;
  }

  hear(entry: TraceEntry): void {
    // An `if` that holds shows in the effects that follow it, and one that does not has an entry of its own.
    if (entry.type === "effect" && entry.verb === "if" && !entry.refusal) return;
    if (entry.type === "event" && !this.#options.withEvents) return;
    this.advanceTo(entry.tick);
    const line = lineOf(entry);
    const key = keyOf(line);
    const fold = this.#folds.get(key);
    if (fold) {
      fold.lastTick = line.tick;
      fold.line.lastSecond = line.second;
      fold.line.repeats++;
      return;
    }
    if (this.#folds.size < MAX_FOLDS) this.#folds.set(key, { line, lastTick: line.tick });
    this.#options.onLine(line);
  }

  /** Closes the lines that have stopped repeating by this tick. */
  advanceTo(tick: number): void {
    if (tick === this.#tick) return;
    this.#tick = tick;
    for (const [key, { line, lastTick }] of this.#folds) {
      const gapTicks = line.refusal ? REFUSAL_REPEAT_TICKS : REPEAT_TICKS;
      if (tick - lastTick < gapTicks && tick - line.tick < MAX_FOLD_TICKS) continue;
      this.#folds.delete(key);
      if (line.repeats > 0) this.#options.onRepeated?.(line);
    }
  }
}

/** Figures and points do not tell lines apart, and bodies do unless it was refused. */
function keyOf(line: TraceLine): string {
  const { type, name, self, details, refusal } = line;
  const named = Object.values(details).flatMap((detail) => (typeof detail === "number" ? [] : detail));
  return [placeKey(line), type, name, refusal ?? [self, named.filter((text) => !text.startsWith("("))]].join("|");
}
