import type { MeterView } from "../../src/client/index.ts";
import { colourOf, shareOf } from "../art/appearance.ts";
import { el, fill, labelled, setShare, setText, tinted, whenChanged, withRole } from "../dom.ts";

/** A row of named bars. */
export class Meters {
  readonly element: HTMLElement;
  readonly #onNewMeters = whenChanged();
  #bars: { bar: HTMLElement; figure: HTMLElement }[] = [];

  constructor(className = "") {
    this.element = el("div", `meters ${className}`);
  }

  /** `nameOf` may say whose a meter is. */
  update(meters: readonly MeterView[], nameOf = (meter: MeterView): string => meter.kind.name): void {
    this.#onNewMeters(
      meters.map((meter) => [nameOf(meter), meter.min, meter.max]),
      () => {
        this.#bars = meters.map((meter) => {
          const figure = el("b");
          const bar = el("div", "", el("i"), el("span", "", nameOf(meter)), figure);
          Object.assign(bar, { ariaValueMin: String(meter.min), ariaValueMax: String(meter.max) });
          return { bar: tinted(colourOf(meter.kind), labelled(nameOf(meter), withRole("meter", bar))), figure };
        });
        fill(this.element, ...this.#bars.map(({ bar }) => bar));
      },
    );
    for (const [index, { bar, figure }] of this.#bars.entries()) {
      const meter = meters[index] as MeterView;
      // A meter from 0 to 1 would otherwise only ever say one or the other.
      const text = String(Number(meter.value.toFixed(meter.max - meter.min <= 2 ? 1 : 0)));
      setShare(bar, "--share", shareOf(meter));
      setText(figure, text);
      if (bar.ariaValueNow !== text) bar.ariaValueNow = text;
    }
  }
}
