import type { Scene } from "../../src/client/index.ts";
import { el, fill, whenChanged, withRole } from "../dom.ts";
import { ANNOUNCE_CUE } from "../render/cues.ts";
import { headline, isInBriefPause } from "./headlines.ts";

/** Big words for the turns of a fight, and under them whatever the boss's script announces. */
export class Banner {
  readonly #headline = el("div", "headline");
  readonly #announcement = el("div", "announcement");
  readonly element = withRole("status", el("div", "banner", this.#headline, this.#announcement));
  readonly #onNewAnnouncement = whenChanged();
  #last: Scene | undefined;

  update(scene: Scene): void {
    if (!isInBriefPause(scene)) this.#showHeadline(scene);
    const text = scene.cues.findLast(({ kind }) => kind.id === ANNOUNCE_CUE)?.text;
    this.#onNewAnnouncement(text, () => fill(this.#announcement, text !== undefined && el("p", "", text)));
  }

  /** The next scene is of a new run. */
  cut(): void {
    this.#last = undefined;
  }

  #showHeadline(scene: Scene): void {
    const [title, line] = headline(this.#last, scene) ?? [];
    // New elements, so that the animation that fades them out starts again.
    if (title) fill(this.#headline, el("div", "", el("strong", "", title), el("span", "", line)));
    this.#last = scene;
  }
}
