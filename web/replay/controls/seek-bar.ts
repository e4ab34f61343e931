import { el, labelled, setChildren, setShare } from "../../dom.ts";
import { type Playhead, timeAt } from "../playhead.ts";

/** A slider over the whole run, with a notch where each level starts. */
export class SeekBar {
  readonly element: HTMLElement;
  readonly #playhead: Playhead;
  readonly #slider = labelled("Seek", el("input"));
  readonly #notches = el("div", "notches");

  constructor(playhead: Playhead, signal: AbortSignal) {
    const slider = Object.assign(this.#slider, { type: "range", min: playhead.firstTick, max: playhead.lastTick });
    this.#playhead = playhead;
    this.element = el("div", "seek-bar", this.#notches, slider);
    slider.oninput = () => playhead.seek(slider.valueAsNumber);
    const hold = (isHeld: boolean) => (): void => {
      playhead.isHeld = isHeld;
    };
    slider.onpointerdown = hold(true);
    for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, hold(false), { signal });
  }

  showLevels(levels: readonly { tick: number }[]): void {
    const notches = levels.slice(1).map(({ tick }) => {
      const notch = el("i");
      setShare(notch, "--at", this.#playhead.shareAt(tick));
      return notch;
    });
    setChildren(this.#notches, ...notches);
  }

  update(): void {
    const { tick } = this.#playhead;
    this.#slider.valueAsNumber = Math.round(tick);
    if (this.#slider.ariaValueText !== timeAt(tick)) this.#slider.ariaValueText = timeAt(tick);
    setShare(this.element, "--share", this.#playhead.shareAt(tick));
  }
}
