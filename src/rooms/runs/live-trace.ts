import { SECONDS_PER_TICK } from "../../motion/index.ts";
import type { TraceLine } from "../../run/trace/line.ts";
import { LineLimit } from "../../run/trace/line-limit.ts";
import { formatTraceLine } from "../../run/trace/text.ts";
import { Tracer } from "../../run/trace/tracer.ts";
import type { Simulation } from "../../sim/simulation.ts";

export const TRACE_LINES_PER_SECOND = 60;

/** One run's trace as it is played, for dev mode. A line that repeats comes again with its count. */
export class LiveTrace {
  readonly #simulation: Simulation;
  readonly #tracer: Tracer;
  readonly #limit = new LineLimit(TRACE_LINES_PER_SECOND);
  readonly #lines: string[] = [];

  constructor(simulation: Simulation) {
    const keep = (line: TraceLine): void => void this.#lines.push(formatTraceLine(line));
    this.#simulation = simulation;
    this.#tracer = new Tracer({ onLine: keep, onRepeated: keep });
    simulation.trace((entry) => this.#tracer.hear(entry));
  }

  /** The lines since it was last asked. */
  take(): string[] {
    const { tick, outcome } = this.#simulation;
    this.#tracer.advanceTo(outcome ? Number.POSITIVE_INFINITY : tick);
    return this.#limit.pass(this.#lines.splice(0), tick * SECONDS_PER_TICK);
  }
}
