import type { MeterView } from "../../src/client/index.ts";
import { colourOf } from "../art/meta.ts";
import { el, labelled, setChildren, setShare, setText, tinted, whenChanged, withRole } from "../dom.ts";
import { shareOf } from "../scene/meters.ts";

/** A row of named bars. */
export class Meters {
  readonly element: HTMLElement;
  readonly #onNewMeters = whenChanged();
  #bars: { bar: HTMLElement; amountText: HTMLElement }[] = [];

  constructor(className = "") {
    this.element = el("div", `meters ${className}`);
  }

  /** `nameOf` may say whose a meter is. */
  update(meters: readonly MeterView[], nameOf = (meter: MeterView): string => meter.kind.name): void {
    this.#onNewMeters(
      meters.map((meter) => [nameOf(meter), meter.min, meter.max]),
      () => {
        this.#bars = meters.map((meter) => {
          const amountText = el("b");
          const bar = el("div", "", el("i"), el("span", "", nameOf(meter)), amountText);
          Object.assign(bar, { ariaValueMin: String(meter.min), ariaValueMax: String(meter.max) });
          return { bar: tinted(colourOf(meter.kind), labelled(nameOf(meter), withRole("meter", bar))), amountText };
        });
        setChildren(this.element, ...this.#bars.map(({ bar }) => bar));
      },
    );
    for (const [index, { bar, amountText }] of this.#bars.entries()) {
      const meter = meters[index] as MeterView;
      // A meter from 0 to 1 would otherwise only ever say one or the other.
      const text = String(Number(meter.value.toFixed(meter.max - meter.min <= 2 ? 1 : 0)));
      setShare(bar, "--share", shareOf(meter));
      setText(amountText, text);
      if (bar.ariaValueNow !== text) bar.ariaValueNow = text;
    }
  }
}
