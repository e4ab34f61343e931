import { BUTTONS, type Buttons, type Controls, packButtons, withButtons } from "./controls.ts";

/** A press, its release and the next press. Any more would be played out long after they were meant. */
const MAX_CHANGES = 3;

/** Lets many controls become fewer inputs with no press and no release lost: each input takes one change a button. */
export class ButtonQueue {
  #seenBits = 0;
  #takenBits = 0;
  readonly #changes = BUTTONS.map(() => 0);

  add(buttons: Readonly<Buttons>): void {
    const changed = packButtons(buttons) ^ this.#seenBits;
    this.#seenBits ^= changed;
    this.#changes.forEach((count, index) => {
      if ((changed >> index) & 1) this.#changes[index] = count === MAX_CHANGES ? count - 1 : count + 1;
    });
  }

  /** This steering and aim, with the buttons that are next. */
  take(controls: Readonly<Controls>): Controls {
    this.#changes.forEach((count, index) => {
      if (count === 0) return;
      this.#changes[index] = count - 1;
      this.#takenBits ^= 1 << index;
    });
    return withButtons(controls, this.#takenBits);
  }
}
