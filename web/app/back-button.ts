const ABOVE_MENU = "above the menu";

/** Keeps one history entry above the menu's while a room or a replay is open, so that Back leads to the menu. */
export class BackButton {
  #onBack: (() => void) | undefined;
  /** A second step back before the first has landed would leave the game. */
  #isSteppingBack = false;

  constructor() {
    addEventListener("popstate", () => this.#onMoved());
  }

  /** Back now calls `onBack`. Unless that calls `release`, the step is undone. */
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
    // Not a new entry: browsers skip those that a page adds without a click.
    else if (hasGoneBack) history.forward();
  }
}
