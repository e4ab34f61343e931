import { type Buttons, type Controls, packButtons, withButtons } from "./controls.ts";

/** Lets many controls become fewer inputs with no press and no release lost: each input takes one change a button. */
export class ButtonQueue {
  #seenBits = 0;
  #takenBits = 0;
  /**
   * The buttons that have at least one change waiting, two, and three: a press, its release and the next press. Any more
   * would be played out long after they were meant, so a fourth cancels the third.
   */
  #once = 0;
  #twice = 0;
  #thrice = 0;

  add(buttons: Readonly<Buttons>): void {
    const changed = packButtons(buttons) ^ this.#seenBits;
    this.#seenBits ^= changed;
    this.#thrice ^= changed & this.#twice;
    this.#twice |= changed & this.#once;
    this.#once |= changed;
  }

  /** This steering and aim, with the buttons that are next. */
  take(controls: Readonly<Controls>): Readonly<Controls> {
    this.#takenBits ^= this.#once;
    this.#once = this.#twice;
    this.#twice = this.#thrice;
    this.#thrice = 0;
    return packButtons(controls) === this.#takenBits ? controls : withButtons(controls, this.#takenBits);
  }
}
