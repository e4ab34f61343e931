import {
  type AimingMark,
  aimingMark,
  BUTTONS,
  type Button,
  type Controls,
  NO_CONTROLS,
  type Point,
  type Scene,
  type ShipView,
  type SlotView,
} from "../../src/client/index.ts";
import type { Action, DeviceName } from "./bindings.ts";
import type { DeviceState, Tilt } from "./devices/device.ts";
import { aimSlot, isForAlly, needsTarget, type Pointing } from "./targets.ts";

/** A press or a release reaches the server a tick or two after its frame, and its aim has to last until then. */
const LINGER_MS = 160;
/** So that the aim lasts several frames, however slow they are. */
const MAX_FRAME_MS = 50;

export interface SlotMark extends AimingMark {
  slot: SlotView;
  /** The player is aiming or charging it, and not only pointing. */
  isActive: boolean;
}

/** One frame's input. `cursor` is the mouse's position in the world. */
export type AimInput = DeviceState & { aim: number; device: DeviceName; cursor?: Point | undefined };

/** Remembers a value for a moment after it has gone. */
class Lingering<T> {
  value: T | undefined;
  #msLeft = 0;

  update(value: T | undefined, elapsedMs: number): T | undefined {
    this.#msLeft = value === undefined ? this.#msLeft - Math.min(elapsedMs, MAX_FRAME_MS) : LINGER_MS;
    this.value = value ?? (this.#msLeft > 0 ? this.value : undefined);
    return this.value;
  }
}

/** Turns a device's state into controls for the ship's kit. `aimDistance` and `ally` are set only around a press. */
export class Aiming {
  /** The ship whose party frame the player chose. */
  picked: number | undefined;
  readonly #stick = new Lingering<Tilt>();
  readonly #finger = new Lingering<DeviceState["finger"]>();
  readonly #firingAim = new Lingering<number>();
  /** The buttons that are in use, the latest last. */
  readonly #inUse = new Map<Button, Lingering<true>>();
  #input: AimInput = { ...NO_CONTROLS, device: "keyboard" };

  /** Call it once a frame, with the last frame's scene. */
  controls(input: AimInput, scene: Scene | undefined, ship: ShipView | undefined, elapsedMs: number): Controls {
    this.#input = input;
    this.#stick.update(input.stick, elapsedMs);
    this.#finger.update(input.finger, elapsedMs);
    // Kept for a moment, or releasing the aim stick would send a charged shot the way that the ship moves.
    const firingAim = this.#firingAim.update(input.fire && !input.cursor ? input.aim : undefined, elapsedMs);
    const controls: Controls = { ...NO_CONTROLS, moveX: input.moveX, moveY: input.moveY, aim: firingAim ?? input.aim };
    for (const button of BUTTONS) {
      const cast = ship?.slots?.find((slot) => slot.button === button && slot.ability.combo)?.cast;
      // The next of a combo may start with its button up.
      const isInUse = input[button] || input.finger?.action === button || cast !== undefined;
      const lingering = this.#inUse.get(button) ?? new Lingering<true>();
      if (lingering.update(isInUse || undefined, elapsedMs)) this.#inUse.set(button, lingering);
      else this.#inUse.delete(button);
      if (input[button]) controls[button] = true;
    }
    for (const button of this.#inUse.keys()) {
      const slot = ship?.slots?.find((other) => other.button === button);
      if (scene && ship && slot) Object.assign(controls, aimSlot(scene, ship, slot, this.pointing(button, slot)));
    }
    return controls;
  }

  /** Where each cast that is worth showing would go. On a touch screen, that is one with a finger on it. */
  marks(scene: Scene, ship: ShipView): SlotMark[] {
    if (ship.downed) return [];
    const { device, finger } = this.#input;
    return (ship.slots ?? []).flatMap((slot) => {
      const isDragged = finger?.action === slot.button && needsTarget(slot) && !slot.cast;
      const isActive = isDragged || slot.cast?.charging === true;
      if (!isActive && !(device !== "touch" && slot.ready && needsTarget(slot))) return [];
      const aim = aimSlot(scene, ship, slot, this.pointing(slot.button, slot));
      return { ...aimingMark(scene, ship, slot, aim), slot, isActive };
    });
  }

  pointing(action: Action, slot?: SlotView): Pointing {
    const { cursor, device } = this.#input;
    const finger = this.#finger.value;
    if (finger?.action === action && finger.drag) return { tilt: finger.drag };
    // A thumb on the aim stick is shooting, and says nothing of whom to help.
    const tilt = device === "touch" && slot && isForAlly(slot) ? undefined : this.#stick.value;
    return { cursor, tilt, picked: this.picked };
  }
}
