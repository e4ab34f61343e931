const ABOVE_MENU = "above the menu";

/** Keeps one history entry above the menu's while a room or a replay is open, so that Back leads to the menu. */
export class BackButton {
  #onBack: (() => void) | undefined;
  /** `history.back` is asynchronous, and a second call before the first is done would leave the site. */
  #isSteppingBack = false;

  constructor() {
    addEventListener("popstate", () => this.#onMoved());
  }

  /** From now on, Back calls `onBack`. The navigation is undone unless that calls `release`. */
  capture(onBack: () => void): void {
    // The entry is already there after a reload, and when one page hands over to another.
    if (history.state !== ABOVE_MENU && !this.#onBack) history.pushState(ABOVE_MENU, "");
    this.#onBack = onBack;
  }

  release(): void {
    this.#onBack = undefined;
    if (history.state !== ABOVE_MENU || this.#isSteppingBack) return;
    this.#isSteppingBack = true;
    history.back();
  }

  #onMoved(): void {
    this.#isSteppingBack = false;
    const hasGoneBack = history.state !== ABOVE_MENU;
    if (hasGoneBack) this.#onBack?.();
    if (!this.#onBack) this.release();
    // Not `pushState`: browsers skip entries that a page adds without a user gesture.
    else if (hasGoneBack) history.forward();
  }
}
