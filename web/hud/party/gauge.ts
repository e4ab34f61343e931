import { word } from "../../assets/theme.ts";
import { el, labelled, setShare, whenChanged, withRole } from "../../dom.ts";
import { capitalise } from "../../text/format.ts";

/** A ship's hull or shield, under the pack's word for it. A ship that has none has no gauge. */
export class Gauge {
  readonly element: HTMLElement;
  readonly #name: string;
  readonly #onNewValues = whenChanged();

  constructor(name: "hull" | "shield") {
    this.#name = capitalise(word(name));
    this.element = labelled(this.#name, withRole("meter", el("div", name, el("i"))));
  }

  update(value: number, max: number): void {
    this.#onNewValues([value, max], () => {
      const [ariaValueNow, ariaValueMax] = [value, max].map((amount) => String(Math.ceil(amount)));
      const title = `${this.#name}: ${ariaValueNow} of ${ariaValueMax}`;
      Object.assign(this.element, { ariaValueNow, ariaValueMax, title, hidden: max === 0 });
      setShare(this.element, "--share", value / max);
    });
  }
}
