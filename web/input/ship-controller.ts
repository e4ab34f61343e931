import {
  type Controls,
  NO_CONTROLS,
  type Point,
  type Scene,
  type Session,
  type ShipView,
} from "../../src/client/index.ts";
import type { Renderer } from "../render/renderer.ts";
import { Aiming } from "./aiming.ts";
import type { Action, DeviceName } from "./bindings.ts";
import { GamepadDevice } from "./devices/gamepad.ts";
import { KeyboardAndMouse } from "./devices/keyboard.ts";
import { TouchDevice } from "./devices/touch.ts";
import { Pinger } from "./pinger.ts";
import { PlayerInput } from "./player-input.ts";
import { aimPing, isHeldDown, needsTarget } from "./targets.ts";

/** Reads the devices each frame, and turns them into the ship's controls and pings. */
export class ShipController {
  readonly aiming = new Aiming();
  readonly sticks: HTMLElement;
  readonly #session: Session;
  readonly #renderer: Renderer;
  readonly #input: PlayerInput;
  readonly #pinger = new Pinger();
  /** What was last drawn, which is what the player aims at. */
  #lastFrame: { scene: Scene; ship: ShipView } | undefined;
  #lastMs = 0;

  constructor(session: Session, renderer: Renderer, signal: AbortSignal) {
    this.#session = session;
    this.#renderer = renderer;
    const touch = new TouchDevice(renderer.canvas, (action) => this.#actsOnLift(action), signal);
    const gamepad = new GamepadDevice(() => Boolean(this.#lastFrame?.ship.offer?.length));
    const devices = [new KeyboardAndMouse(renderer.canvas, signal), gamepad, touch];
    this.#input = new PlayerInput(devices, matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    this.sticks = touch.element;
  }

  get device(): DeviceName {
    return this.#input.device;
  }

  /** In CSS pixels, if the player has one. */
  get shipOnScreen(): Point | undefined {
    return this.#lastFrame && this.#renderer.toScreen(this.#lastFrame.ship);
  }

  /** Call it once a frame. While `isBlocked`, as by a dialog, the ship only turns. */
  read(nowMs: number, isBlocked: boolean): Controls {
    const { scene, ship } = this.#lastFrame ?? {};
    const state = this.#input.read(this.shipOnScreen ?? { x: 0, y: 0 });
    const cursor = state.pointer && this.#renderer.toWorld(state.pointer);
    const elapsedMs = nowMs - this.#lastMs;
    this.#lastMs = nowMs;
    const controls = this.aiming.controls({ ...state, cursor, device: this.device }, scene, ship, elapsedMs);
    if (isBlocked) return { ...NO_CONTROLS, aim: controls.aim };
    if (scene && ship) {
      this.#pinger.update(state.ping === true, nowMs, () =>
        this.#session.ping(aimPing(scene, ship, this.aiming.pointing("ping"))),
      );
    }
    return controls;
  }

  setLastFrame(scene: Scene, ship: ShipView | undefined): void {
    this.#lastFrame = ship && { scene, ship };
  }

  #actsOnLift(action: Action): boolean {
    const slot = this.#lastFrame?.ship.slots?.find(({ button }) => button === action);
    return slot ? needsTarget(slot) && !isHeldDown(slot) : action === "ping";
  }
}
