import { type AdviceView, type Scene, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { el, labelled, setChildren, setText, tinted, whenChanged } from "../../dom.ts";
import { ADVICE_STYLES, adviceText } from "../../scene/advice.ts";

const MAX_LINES = 4;
/** Only advice that lasts this long gets a countdown. Shorter advice is a script renewing it again and again. */
const COUNTDOWN_SECONDS = { least: 3, most: 30 };

/** A line for each thing to do now, the newest last. */
export class AdviceList {
  readonly element = Object.assign(labelled("Advice", el("ul", "advice")), { ariaLive: "polite" });
  readonly #onNewLines = whenChanged();
  #timers: HTMLElement[] = [];
  /** The ids of the advice that has had a countdown. */
  #counted = new Set<string>();

  update(scene: Scene, shown: readonly AdviceView[]): void {
    // One line may stand for several marks, such as each of four things to avoid.
    const byLine = new Map(shown.map((advice) => [`${advice.kind} ${adviceText(advice, scene)}`, advice]));
    const lines = [...byLine.values()].slice(-MAX_LINES);
    this.#onNewLines([...byLine.keys()], () => {
      this.#timers = lines.map(() => Object.assign(el("time"), { ariaHidden: "true" }));
      const items = lines.map((advice, index) => {
        const { word, colour } = ADVICE_STYLES[advice.kind];
        return tinted(
          colour,
          el("li", "", el("b", "", word), el("span", "", adviceText(advice, scene)), this.#timers[index]),
        );
      });
      setChildren(this.element, ...items);
    });
    const counted = new Set<string>();
    for (const [index, { id, ticksLeft }] of lines.entries()) {
      const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
      const { least, most } = COUNTDOWN_SECONDS;
      if (seconds <= most && (seconds >= least || this.#counted.has(id))) counted.add(id);
      setText(this.#timers[index] as HTMLElement, counted.has(id) ? String(seconds) : "");
    }
    this.#counted = counted;
  }
}
