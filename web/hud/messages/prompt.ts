import type { ShipView } from "../../../src/client/index.ts";
import { word } from "../../assets/theme.ts";
import { el, setText, whenChanged } from "../../dom.ts";
import { revivalText } from "../../scene/ships.ts";

const INHERITANCE_MS = 10_000;

/** A line about the state of the player's own ship. */
export class Prompt {
  readonly element = el("p", "prompt");
  readonly #onNewInheritance = whenChanged();
  #inheritedUntilMs = 0;

  /** `ship` is given only during a fight. */
  update(ship: ShipView | undefined, hasInheritedDamage: boolean, nowMs: number): void {
    const isInherited = ship !== undefined && hasInheritedDamage;
    this.#onNewInheritance(isInherited, () => {
      this.#inheritedUntilMs = isInherited ? nowMs + INHERITANCE_MS : 0;
    });
    const lines = [
      nowMs < this.#inheritedUntilMs &&
        `You took over from a player who left, and your ${word("ship")} has their damage.`,
      ship?.downed && revivalText(ship),
      ship?.side && !ship.downed && `You have been turned against the ${word("party")}.`,
      ship?.steered && !ship.downed && `Your ${word("ship")} is out of your hands.`,
    ];
    setText(this.element, lines.filter(Boolean).join("\n"));
    this.element.classList.toggle("hopeful", ship?.beingRevived === true);
  }
}
