import type { Point } from "../../../src/client/index.ts";
import { angleTo } from "../../geometry.ts";
import { BINDINGS } from "../bindings.ts";
import { actionsWhere, type Device, type DeviceState, Latch } from "./device.ts";

/** By position on the keyboard, so that WASD is in the same place on any layout. */
const MOVES = {
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
};
const BOUND = new Set([...Object.values(MOVES), ...Object.values(BINDINGS).map(({ keys }) => keys)].flat());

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
      if (!BOUND.has(event.code) || !isGameKey(event)) return;
      event.preventDefault();
      keys.press(event.code);
    });
    listen("keyup", (event) => keys.release(event.code));
    listen("pointermove", ({ pointerType, clientX, clientY }) => {
      if (pointerType === "mouse") this.#pointer = { x: clientX, y: clientY };
    });
    // A slot or a party frame takes pointer events only for its tooltip, so a click on one still counts.
    const isOnFight = ({ target }: Event): boolean =>
      target === surface ||
      (target instanceof Element && target.closest("[data-button], .party:not(.pickable)") !== null);
    listen("mousedown", (event) => {
      if (!isOnFight(event)) return;
      // Or the middle button would start to scroll, and a slot would take the focus.
      if (event.button === 1 || event.target !== surface) event.preventDefault();
      keys.press(`Mouse${event.button}`);
    });
    listen("mouseup", (event) => keys.release(`Mouse${event.button}`));
    listen("contextmenu", (event) => isOnFight(event) && event.preventDefault());
    // A key let go in another window sends no `keyup` here.
    listen("blur", () => keys.releaseAll());
  }

  read(ship: Point): DeviceState {
    const down = this.#keys.take();
    const is = (codes: readonly string[]): boolean => codes.some((code) => down.has(code));
    const pointer = this.#pointer;
    return {
      ...actionsWhere((action) => is(BINDINGS[action].keys)),
      moveX: Number(is(MOVES.right)) - Number(is(MOVES.left)),
      moveY: Number(is(MOVES.down)) - Number(is(MOVES.up)),
      aim: pointer && angleTo(ship, pointer),
      pointer,
    };
  }
}

/** A dialog that has closed keeps the focus until the next frame. */
const TAKES_KEYS = "input, select, .screen:not(dialog), dialog[open], .join-bar";

/** Not a browser shortcut, nor meant for a form or a screen that is open. */
export function isGameKey({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(TAKES_KEYS)));
}
