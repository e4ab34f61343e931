import type { Point } from "../../src/client/index.ts";
import type { DeviceName } from "./bindings.ts";
import type { Device, DeviceState } from "./devices/device.ts";

/** Listens to every device, and follows whichever was used last. */
export class PlayerInput {
  device: DeviceName;
  readonly #devices: readonly Device[];
  #aim = -Math.PI / 2;

  constructor(devices: readonly Device[], likeliest: DeviceName) {
    this.#devices = devices;
    this.device = likeliest;
  }

  read(shipOnScreen: Point): DeviceState & { aim: number } {
    const states = new Map(this.#devices.map((device) => [device.name, device.read(shipOnScreen)]));
    if (!isInUse(states.get(this.device))) {
      this.device = [...states].find(([, state]) => isInUse(state))?.[0] ?? this.device;
    }
    const state = states.get(this.device) as DeviceState;
    this.#aim = state.aim ?? this.#aim;
    return { ...state, aim: this.#aim };
  }
}

/** A resting mouse always has an aim, so that alone is no sign of use. */
function isInUse(state: DeviceState | undefined): boolean {
  return Object.entries(state ?? {}).some(
    ([control, value]) => !["aim", "pointer"].includes(control) && Boolean(value),
  );
}
