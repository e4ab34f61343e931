import { type Scene, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { el, fill, whenChanged, withRole } from "../../dom.ts";
import { ANNOUNCE_CUE } from "../../render/markers/cues.ts";
import { isInBriefPause } from "../../text/level.ts";
import { headline } from "./headlines.ts";

/** Someone who comes to a level this soon is still told that it begins. */
const JUST_BEGUN_TICKS = 2 * TICKS_PER_SECOND;

/** Big words for the turns of a fight, and above them whatever the boss's script announces. */
export class Banner {
  readonly #headline = el("div", "headline");
  readonly #announcement = el("div", "announcement");
  readonly element = withRole("status", el("div", "banner", this.#announcement, this.#headline));
  #onNewAnnouncement = whenChanged();
  #last: Scene | undefined;

  update(scene: Scene): void {
    if (!isInBriefPause(scene)) this.#showHeadline(scene);
    const text = scene.cues.findLast(({ kind }) => kind.id === ANNOUNCE_CUE)?.text;
    this.#onNewAnnouncement(text, () => fill(this.#announcement, text !== undefined && el("p", "", text)));
  }

  /** The next scene does not follow from the last, as in a new run or after a seek. */
  cut(): void {
    this.#last = undefined;
    this.#onNewAnnouncement = whenChanged();
    for (const part of [this.#headline, this.#announcement]) fill(part);
  }

  #showHeadline(scene: Scene): void {
    const isNews = this.#last !== undefined || (scene.level.ticksPlayed ?? 0) <= JUST_BEGUN_TICKS;
    const [title, line] = (isNews && headline(this.#last, scene)) || [];
    // New elements, so that the animation that fades them out starts again.
    if (title) fill(this.#headline, el("div", "", el("strong", "", title), el("span", "", line)));
    this.#last = scene;
  }
}
