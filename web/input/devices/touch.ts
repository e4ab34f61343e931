import type { Point } from "../../../src/client/index.ts";
import { word } from "../../assets/theme.ts";
import { el } from "../../dom.ts";
import { capitalise } from "../../text/format.ts";
import { ACTIONS, type Action } from "../bindings.ts";
import { type Device, type DeviceState, fromSticks, pastDeadZone } from "./device.ts";
import { TouchButtons } from "./touch-buttons.ts";

const TRAVEL_PX = 44;

/** Appears under whichever thumb lands on its half of the screen. */
class Stick {
  readonly element: HTMLElement;
  tilt: Point = { x: 0, y: 0 };
  #grip: (Point & { pointerId: number }) | undefined;

  constructor(className: string, caption: string) {
    this.element = el("div", `stick ${className}`, el("span", "knob", caption));
  }

  grab({ pointerId, clientX, clientY }: PointerEvent): void {
    if (this.#grip) return;
    this.#grip = { pointerId, x: clientX, y: clientY };
    this.element.classList.add("held");
    this.#place("--at", this.#grip);
  }

  drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (this.#grip?.pointerId !== pointerId) return;
    this.tilt = pastDeadZone((clientX - this.#grip.x) / TRAVEL_PX, (clientY - this.#grip.y) / TRAVEL_PX);
    this.#place("--knob", { x: this.tilt.x * TRAVEL_PX, y: this.tilt.y * TRAVEL_PX });
  }

  release({ pointerId }: PointerEvent): void {
    if (this.#grip?.pointerId !== pointerId) return;
    this.#grip = undefined;
    this.tilt = { x: 0, y: 0 };
    this.element.classList.remove("held");
    this.#place("--knob", this.tilt);
  }

  #place(name: string, { x, y }: Point): void {
    this.element.style.setProperty(`${name}-x`, `${x}px`);
    this.element.style.setProperty(`${name}-y`, `${y}px`);
  }
}

/** Two sticks, and any element with a `data-button`. */
export class TouchDevice implements Device {
  readonly name = "touch";
  readonly #move = new Stick("move", "Move");
  readonly #aim = new Stick("aim", capitalise(word("fire")));
  readonly #buttons = new TouchButtons();
  readonly element = el("div", "sticks", this.#move.element, this.#aim.element);

  constructor(surface: HTMLElement, actsOnLift: (action: Action) => boolean, signal: AbortSignal) {
    const listen = (
      name: `pointer${"down" | "move" | "up" | "cancel"}`,
      listener: (event: PointerEvent) => void,
    ): void => window.addEventListener(name, (event) => event.pointerType !== "mouse" && listener(event), { signal });
    listen("pointerdown", (event) => {
      const name = (event.target as Element).closest<HTMLElement>("[data-button]")?.dataset.button;
      const action = ACTIONS.find((known) => known === name);
      if (!action && event.target !== surface) return;
      // Or the browser follows a tap with mouse events.
      event.preventDefault();
      if (action) this.#buttons.press(event, action, actsOnLift(action), innerWidth - event.clientX);
      else (event.clientX < innerWidth / 2 ? this.#move : this.#aim).grab(event);
    });
    listen("pointermove", (event) => {
      for (const part of [this.#move, this.#aim, this.#buttons]) part.drag(event);
    });
    for (const name of ["pointerup", "pointercancel"] as const) {
      listen(name, (event) => {
        for (const stick of [this.#move, this.#aim]) stick.release(event);
        this.#buttons.lift(event, name === "pointercancel");
      });
    }
  }

  read(): DeviceState {
    return { ...this.#buttons.read(), ...fromSticks(this.#move.tilt, this.#aim.tilt, false) };
  }
}
