import { button, type Child, el, labelled, setChildren, setShare, whenChanged, withRole } from "../../dom.ts";
import { groupMarks, type Mark, type MarkGroup } from "../marks.ts";
import { type Playhead, timeAt } from "../playhead.ts";

/** Wide enough for a finger. Marks that are nearer than this share a button. */
const BUTTON_PX = 36;

/**
 * The buttons over the seek bar. The one that is touched, pointed at or focused has a label, which for several marks
 * is a list with a button for each.
 */
export class MarkRow {
  readonly element = labelled("Marks", withRole("group", el("div", "marks")));
  readonly #label = el("div", "mark-label");
  readonly #playhead: Playhead;
  readonly #goTo: (mark: Mark) => void;
  readonly #onNewGroups = whenChanged();
  #marks: readonly Mark[] = [];

  constructor(playhead: Playhead, goTo: (mark: Mark) => void, signal: AbortSignal) {
    const { element } = this;
    this.#playhead = playhead;
    this.#goTo = goTo;
    element.style.setProperty("--button", `${BUTTON_PX}px`);
    const observer = new ResizeObserver(() => this.show(this.#marks));
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
    // A mark that kept the focus would be pressed again by the Space that is meant to pause.
    element.onmousedown = (event) => event.preventDefault();
    element.onpointerleave = ({ pointerType }) => {
      if (pointerType === "mouse" && !element.matches(":focus-within")) this.#close();
    };
    element.addEventListener("focusout", ({ relatedTarget }) => this.#closeUnlessOn(relatedTarget));
    addEventListener("pointerdown", ({ target }) => this.#closeUnlessOn(target), { signal });
  }

  show(marks: readonly Mark[]): void {
    const { firstTick, lastTick } = this.#playhead;
    const groups = groupMarks(marks, ((lastTick - firstTick) * BUTTON_PX) / Math.max(1, this.element.clientWidth));
    this.#marks = marks;
    const sizes = groups.map(({ length }) => length);
    this.#onNewGroups(sizes, () => {
      this.#close();
      setChildren(this.element, ...groups.map((group) => this.#buttonFor(group)));
    });
  }

  /** Puts the label away, and returns whether there was one. */
  dismiss(): boolean {
    const label = this.#label;
    if (!label.isConnected) return false;
    if (label.matches(":focus-within")) (label.previousElementSibling as HTMLElement).focus();
    this.#close();
    return true;
  }

  #buttonFor(group: MarkGroup): HTMLElement {
    const [first, { length }] = [group[0], group];
    const open = (): void => this.#open(markButton, group);
    const markButton = button("mark", "", () => {
      this.#goTo(first);
      open();
    });
    const kinds = new Set(group.map(({ kind }) => kind));
    // There is room for two.
    if (kinds.size > 2) kinds.delete("phase");
    setChildren(markButton, ...[...kinds].map(icon), length > 1 && `${length}`);
    setShare(markButton, "--at", this.#playhead.shareAt(first.tick));
    markButton.onfocus = open;
    markButton.onpointerenter = ({ pointerType }) => {
      // The list that the keyboard is in stays.
      if (pointerType === "mouse" && !this.#label.matches(":focus-within")) open();
    };
    const words = el("span", "", ...wordsFor(first)).textContent;
    return labelled(length > 1 ? `${words}, and ${length - 1} more` : words, markButton);
  }

  #open(markButton: HTMLElement, group: MarkGroup): void {
    const label = this.#label;
    if (markButton.nextElementSibling === label) return;
    this.#close();
    const lines = group.map((mark) => {
      const line = group.length > 1 ? button("", "", () => this.#choose(mark)) : el("p");
      setChildren(line, icon(mark.kind), el("span", "", ...wordsFor(mark)));
      return line;
    });
    setChildren(label, ...lines);
    setShare(label, "--at", this.#playhead.shareAt(group[0].tick));
    // Here, so that Tab goes from a button into its list.
    markButton.after(label);
  }

  #choose(mark: Mark): void {
    this.#goTo(mark);
    // The list covers the picture, but someone on a keyboard would lose their place without it.
    if (!this.#label.matches(":focus-within")) this.#close();
  }

  #closeUnlessOn(target: EventTarget | null): void {
    if (!(target instanceof Node && this.element.contains(target))) this.#close();
  }

  #close(): void {
    // Taking the focus away with it would come back here, in the middle of the removal.
    if (this.#label.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
    this.#label.remove();
  }
}

function icon(kind: Mark["kind"]): HTMLElement {
  return el("i", `mark-${kind}`);
}

function wordsFor({ tick, player, text }: Mark): Child[] {
  return [el("time", "", timeAt(tick)), " ", player && el("bdi", "", player.name), player && " ", text];
}
