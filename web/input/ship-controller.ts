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

/** All that lies between the player's hands and their ship: the devices, aiming and pings. */
export class ShipControl {
  readonly aiming = new Aiming();
  readonly sticks: HTMLElement;
  readonly #session: Session;
  readonly #renderer: Renderer;
  readonly #input: PlayerInput;
  readonly #pinger = new Pinger();
  /** What the player is looking at as they press. */
  #seen: { scene: Scene; ship: ShipView } | undefined;
  #lastMs = 0;

  constructor(session: Session, renderer: Renderer, signal: AbortSignal) {
    this.#session = session;
    this.#renderer = renderer;
    const touch = new TouchDevice(renderer.canvas, (action) => this.#actsOnLift(action), signal);
    const gamepad = new GamepadDevice(() => Boolean(this.#seen?.ship.offer?.length));
    const devices = [new KeyboardAndMouse(renderer.canvas, signal), gamepad, touch];
    this.#input = new PlayerInput(devices, matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    this.sticks = touch.element;
  }

  get device(): DeviceName {
    return this.#input.device;
  }

  /** In CSS pixels, if the player has one. */
  get shipOnScreen(): Point | undefined {
    return this.#seen && this.#renderer.toScreen(this.#seen.ship);
  }

  /** Call it once a frame. While something `isInTheWay` of the fight, the ship only turns. */
  read(nowMs: number, isInTheWay: boolean): Controls {
    const { scene, ship } = this.#seen ?? {};
    const reading = this.#input.read(this.shipOnScreen ?? { x: 0, y: 0 });
    const spot = reading.pointer && this.#renderer.toWorld(reading.pointer);
    const elapsedMs = nowMs - this.#lastMs;
    this.#lastMs = nowMs;
    const controls = this.aiming.controls({ ...reading, spot, device: this.device }, scene, ship, elapsedMs);
    if (isInTheWay) return { ...NO_CONTROLS, aim: controls.aim };
    if (scene && ship) {
      this.#pinger.update(reading.ping === true, nowMs, () =>
        this.#session.ping(aimPing(scene, ship, this.aiming.pointing("ping"))),
      );
    }
    return controls;
  }

  see(scene: Scene, ship: ShipView | undefined): void {
    this.#seen = ship && { scene, ship };
  }

  #actsOnLift(action: Action): boolean {
    const slot = this.#seen?.ship.slots?.find(({ button }) => button === action);
    return slot ? needsTarget(slot) && !isHeldDown(slot) : action === "ping";
  }
}
