import type { Point } from "../../src/client/index.ts";
import { type Device, Latch, type Reading } from "./device.ts";

/** By position on the keyboard, so that WASD is in the same place on any layout. */
const BINDINGS = {
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  fire: ["Mouse0"],
  dash: ["Space", "ShiftLeft"],
  ability1: ["KeyQ", "Mouse2"],
  ability2: ["KeyE"],
  use: ["KeyF"],
};
const BOUND = new Set(Object.values(BINDINGS).flat());

export class KeyboardAndMouse implements Device {
  readonly name = "keyboard";
  readonly #keys = new Latch<string>();
  #pointer: Point | undefined;

  constructor(surface: HTMLElement, signal: AbortSignal) {
    const keys = this.#keys;
    const listen = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => void,
    ): void => window.addEventListener(name, listener, { signal });
    listen("keydown", (event) => {
      if (!BOUND.has(event.code) || !isForTheGame(event)) return;
      event.preventDefault();
      keys.press(event.code);
    });
    listen("keyup", (event) => keys.release(event.code));
    listen("pointermove", ({ pointerType, clientX, clientY }) => {
      if (pointerType === "mouse") this.#pointer = { x: clientX, y: clientY };
    });
    listen("mousedown", (event) => event.target === surface && keys.press(`Mouse${event.button}`));
    listen("mouseup", (event) => keys.release(`Mouse${event.button}`));
    listen("contextmenu", (event) => event.target === surface && event.preventDefault());
    // A key let go in another window sends no `keyup` here.
    listen("blur", () => keys.releaseAll());
  }

  read(ship: Point): Reading {
    const down = this.#keys.take();
    const is = (action: keyof typeof BINDINGS): boolean => BINDINGS[action].some((code) => down.has(code));
    return {
      moveX: Number(is("right")) - Number(is("left")),
      moveY: Number(is("down")) - Number(is("up")),
      aim: this.#pointer && Math.atan2(this.#pointer.y - ship.y, this.#pointer.x - ship.x),
      fire: is("fire"),
      dash: is("dash"),
      ability1: is("ability1"),
      ability2: is("ability2"),
      use: is("use"),
    };
  }
}

/** A dialog that has closed keeps the focus until the next frame. */
const TAKES_KEYS = "input, select, .screen:not(dialog), dialog[open], .join-bar";

/** Not a browser shortcut, nor meant for a form or a screen that is open. */
export function isForTheGame({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(TAKES_KEYS)));
}
