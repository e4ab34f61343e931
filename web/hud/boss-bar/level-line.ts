import type { Scene } from "../../../src/client/index.ts";
import { el, setChildren, whenChanged } from "../../dom.ts";
import { joinWithDots } from "../../text/format.ts";
import { levelKind, levelNumber } from "../../text/level.ts";

/** A longer run has only its number. */
const MAX_PIPS = 12;

/** Such as `◆◆◇ Level 2 of 3 · Mini-boss`. */
export class LevelLine {
  readonly element = el("p", "level-line");
  readonly #onNewLevel = whenChanged();

  update({ level, boss }: Scene): void {
    const { number, count = 0, cleared } = level;
    // With no boss, the level's name is the bar's title.
    const text = joinWithDots(
      levelNumber(level),
      levelKind(level),
      boss && level.name !== boss.kind.name && level.name,
    );
    this.#onNewLevel([text, cleared], () => {
      const pips = Array.from({ length: count > 1 && count <= MAX_PIPS ? count : 0 }, (_, index) =>
        el("i", index + 1 < number + Number(cleared) ? "won" : index + 1 === number ? "now" : ""),
      );
      setChildren(this.element, pips.length > 0 && el("span", "pips", ...pips), el("span", "", text));
    });
  }
}
