import { type Scene, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { el, setChildren, whenChanged, withRole } from "../../dom.ts";
import { ANNOUNCE_CUE } from "../../render/markers/cues.ts";
import { isInBriefPause } from "../../text/level.ts";
import { headline } from "./headlines.ts";

/** Someone who joins this soon after a level's start still gets its headline. */
const JUST_BEGUN_TICKS = 2 * TICKS_PER_SECOND;

/** A headline when a level starts or ends, and above it whatever a script announces. */
export class Banner {
  readonly #headline = el("div", "headline");
  readonly #announcement = el("div", "announcement");
  readonly element = withRole("status", el("div", "banner", this.#announcement, this.#headline));
  #onNewAnnouncement = whenChanged();
  #last: Scene | undefined;

  update(scene: Scene): void {
    if (!isInBriefPause(scene)) this.#showHeadline(scene);
    const text = scene.cues.findLast(({ kind }) => kind.id === ANNOUNCE_CUE)?.text;
    this.#onNewAnnouncement(text, () => setChildren(this.#announcement, text !== undefined && el("p", "", text)));
  }

  /** Call it when the next scene does not follow from the last, as in a new run or after a seek. */
  reset(): void {
    this.#last = undefined;
    this.#onNewAnnouncement = whenChanged();
    for (const part of [this.#headline, this.#announcement]) setChildren(part);
  }

  #showHeadline(scene: Scene): void {
    const isNews = this.#last !== undefined || (scene.level.ticksPlayed ?? 0) <= JUST_BEGUN_TICKS;
    const [title, line] = (isNews && headline(this.#last, scene)) || [];
    // New elements, so that the animation that fades them out starts again.
    if (title) setChildren(this.#headline, el("div", "", el("strong", "", title), el("span", "", line)));
    this.#last = scene;
  }
}
