import type { Scene } from "../../src/client/index.ts";
import { el, fill, whenChanged, withRole } from "../dom.ts";
import { ANNOUNCE_CUE } from "../render/cues.ts";

/** Big words for the turns of a fight, and under them whatever the boss's script announces. */
export class Banner {
  readonly #headline = el("div", "headline");
  readonly #announcement = el("div", "announcement");
  readonly element = withRole("status", el("div", "banner", this.#headline, this.#announcement));
  readonly #onNewAnnouncement = whenChanged();
  #last: Scene | undefined;

  update(scene: Scene): void {
    const [title, line] = (this.#last && headline(this.#last, scene)) ?? opening(this.#last, scene) ?? [];
    // New elements, so that the animation that fades them out starts again.
    if (title) fill(this.#headline, el("div", "", el("strong", "", title), el("span", "", line)));
    this.#last = scene;
    const text = scene.cues.findLast(({ kind }) => kind.id === ANNOUNCE_CUE)?.text;
    this.#onNewAnnouncement(text, () => fill(this.#announcement, text !== undefined && el("p", "", text)));
  }

  /** The next scene is of a new run. */
  cut(): void {
    this.#last = undefined;
  }
}

function headline(before: Scene, after: Scene): [string, string] | undefined {
  if (before.phase === "playing" && after.phase === "defeat") return ["Party down", ""];
  if (!before.level.cleared && after.level.cleared) {
    return before.boss ? [`${before.boss.kind.name} falls`, "The walls are down"] : ["Level cleared", ""];
  }
  return undefined;
}

function opening(before: Scene | undefined, { phase, level, boss, arena }: Scene): [string, string] | undefined {
  if (phase !== "playing" || level.cleared || level.number === (before?.level.number ?? 0)) return undefined;
  if (!boss) return [`Level ${level.number}`, "Survive until the clock runs out"];
  return [boss.kind.name, arena === "closing" ? "The walls are closing in" : "The arena is sealed"];
}
