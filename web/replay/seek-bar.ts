import { type Kinds, TICKS_PER_SECOND } from "../../src/client/index.ts";
import type { Moment } from "../../src/replay/format/index.ts";
import { el, fill, labelled, setShare, whenChanged } from "../dom.ts";
import { clock, nameOfCause } from "../wording.ts";
import type { Playhead } from "./playhead.ts";

/** Marks of one kind that would lie on top of each other are drawn as one. */
const MARK_PLACES = 300;

export function timeAt(tick: number): string {
  return clock(tick / TICKS_PER_SECOND);
}

/** A slider over the whole run, under a mark for each phase and each down. */
export class SeekBar {
  readonly element: HTMLElement;
  readonly #playhead: Playhead;
  readonly #timeline: Moment[];
  readonly #slider = labelled("Seek", el("input"));
  readonly #marks = el("div", "marks");
  readonly #onNewKinds = whenChanged();

  constructor(playhead: Playhead, timeline: Moment[], signal: AbortSignal) {
    const slider = Object.assign(this.#slider, { type: "range", min: playhead.firstTick, max: playhead.lastTick });
    this.#playhead = playhead;
    this.#timeline = timeline;
    this.element = el("div", "seek-bar", this.#marks, slider);
    slider.oninput = () => playhead.seek(slider.valueAsNumber);
    const hold = (isHeld: boolean) => (): void => {
      playhead.isHeld = isHeld;
    };
    slider.onpointerdown = hold(true);
    for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, hold(false), { signal });
  }

  update(kinds: Kinds): void {
    const { tick } = this.#playhead;
    this.#onNewKinds(kinds.hash, () => fill(this.#marks, ...this.#marksOf(kinds)));
    this.#slider.valueAsNumber = Math.round(tick);
    if (this.#slider.ariaValueText !== timeAt(tick)) this.#slider.ariaValueText = timeAt(tick);
    setShare(this.element, "--share", this.#shareAt(tick));
  }

  #marksOf(kinds: Kinds): HTMLElement[] {
    const names = new Map<number | undefined, string>();
    const marks = new Map<string, HTMLElement>();
    for (const { tick, kind, seat, detail = "" } of this.#timeline) {
      if (kind === "joined") names.set(seat, detail);
      if (kind !== "phase" && kind !== "downed") continue;
      const place = `${kind} ${Math.round(this.#shareAt(tick) * MARK_PLACES)}`;
      const mark = marks.get(place) ?? this.#mark(kind, tick);
      marks.set(place, mark);
      const who = names.get(seat) ?? `Seat ${seat}`;
      const text = kind === "phase" ? `Phase: ${detail}` : `${who} is downed by ${nameOfCause(detail, kinds)}`;
      mark.title = `${mark.title}\n${timeAt(tick)} ${text}`.trim();
    }
    return [...marks.values()];
  }

  #mark(kind: string, tick: number): HTMLElement {
    const mark = el("i", `mark-${kind}`);
    setShare(mark, "--at", this.#shareAt(tick));
    // A little before, to see how it came about.
    mark.onclick = () => this.#playhead.seek(tick - 2 * TICKS_PER_SECOND);
    return mark;
  }

  #shareAt(tick: number): number {
    const { firstTick, lastTick } = this.#playhead;
    return Math.min(1, (tick - firstTick) / Math.max(1, lastTick - firstTick));
  }
}
