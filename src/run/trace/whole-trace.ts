import type { TraceEntry } from "../../sim/script/trace.ts";
import type { TraceLine } from "./line.ts";
import { formatTraceLine } from "./text.ts";
import { Tracer } from "./tracer.ts";

/** From each end of a longer trace: how it began, and what led to its end. */
export const KEPT_LINES = 5000;

/** One fight's trace, as JSON. */
export interface Trace {
  lines: TraceLine[];
  /** How many lines are missing from its middle. */
  linesLeftOut: number;
}

/** Keeps the trace of one fight, to be shown when it is over. */
export class TraceKeeper {
  readonly #tracer: Tracer;
  readonly #lines: TraceLine[] = [];
  #linesLeftOut = 0;

  constructor(withEvents?: boolean) {
    this.#tracer = new Tracer({ withEvents, onLine: (line) => this.#lines.push(line) });
  }

  hear(entry: TraceEntry): void {
    this.#tracer.hear(entry);
    if (this.#lines.length > 3 * KEPT_LINES) this.#dropMiddle();
  }

  read(): Trace {
    this.#dropMiddle();
    return { lines: this.#lines, linesLeftOut: this.#linesLeftOut };
  }

  #dropMiddle(): void {
    this.#linesLeftOut += this.#lines.splice(KEPT_LINES, this.#lines.length - 2 * KEPT_LINES).length;
  }
}

export function formatTrace({ lines, linesLeftOut }: Trace): string[] {
  if (lines.length === 0) return ["No phase began, and no trigger or effect ran."];
  const texts = lines.map(formatTraceLine);
  return linesLeftOut > 0 ? texts.toSpliced(KEPT_LINES, 0, leftOut(linesLeftOut)) : texts;
}

export function leftOut(count: number): string {
  return `… ${count} ${count === 1 ? "line" : "lines"} left out`;
}
