import { leftOut } from "./whole-trace.ts";

/** Lets so many lines through in each second, and then says how many it held back. */
export class LineLimit {
  readonly #perSecond: number;
  #second = 0;
  #count = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  pass(lines: readonly string[], nowSeconds: number): string[] {
    const isNewSecond = Math.floor(nowSeconds) !== this.#second;
    const note = isNewSecond && this.#count > this.#perSecond ? [leftOut(this.#count - this.#perSecond)] : [];
    if (isNewSecond) [this.#second, this.#count] = [Math.floor(nowSeconds), 0];
    const passed = lines.slice(0, Math.max(0, this.#perSecond - this.#count));
    this.#count += lines.length;
    return [...note, ...passed];
  }
}
