import { capital, word } from "../../assets/theme.ts";
import { el, labelled, setShare, whenChanged, withRole } from "../../dom.ts";

/** A ship's hull or shield, under the pack's word for it. A ship that has none has no gauge. */
export class Gauge {
  readonly element: HTMLElement;
  readonly #name: string;
  readonly #onNewFigures = whenChanged();

  constructor(name: "hull" | "shield") {
    this.#name = capital(word(name));
    this.element = labelled(this.#name, withRole("meter", el("div", name, el("i"))));
  }

  update(value: number, max: number): void {
    this.#onNewFigures([value, max], () => {
      const [ariaValueNow, ariaValueMax] = [value, max].map((figure) => String(Math.ceil(figure)));
      const title = `${this.#name}: ${ariaValueNow} of ${ariaValueMax}`;
      Object.assign(this.element, { ariaValueNow, ariaValueMax, title, hidden: max === 0 });
      setShare(this.element, "--share", value / max);
    });
  }
}
