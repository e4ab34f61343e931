import { type AdviceView, type Scene, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { ADVICE_LOOKS, adviceText } from "../advice.ts";
import { el, fill, labelled, setText, tinted, whenChanged } from "../dom.ts";

const MAX_LINES = 4;
/** Longer advice shows no countdown. */
const COUNTDOWN_SECONDS = 30;

/** A line for each thing to do now, the newest last. */
export class AdviceList {
  readonly element = Object.assign(labelled("Advice", el("ul", "advice")), { ariaLive: "polite" });
  readonly #onNewLines = whenChanged();
  #timers: HTMLElement[] = [];

  update(scene: Scene, shown: readonly AdviceView[]): void {
    // One line may stand for several marks, such as each of four things to avoid.
    const byLine = new Map(shown.map((advice) => [`${advice.kind} ${adviceText(advice, scene)}`, advice]));
    const lines = [...byLine.values()].slice(-MAX_LINES);
    this.#onNewLines([...byLine.keys()], () => {
      this.#timers = lines.map(() => Object.assign(el("time"), { ariaHidden: "true" }));
      const items = lines.map((advice, index) => {
        const { word, colour } = ADVICE_LOOKS[advice.kind];
        return tinted(
          colour,
          el("li", "", el("b", "", word), el("span", "", adviceText(advice, scene)), this.#timers[index]),
        );
      });
      fill(this.element, ...items);
    });
    for (const [index, { ticksLeft }] of lines.entries()) {
      const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
      setText(this.#timers[index] as HTMLElement, seconds <= COUNTDOWN_SECONDS ? String(seconds) : "");
    }
  }
}
