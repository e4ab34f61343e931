import type { Point } from "../../src/client/index.ts";
import type { DeviceName } from "./bindings.ts";
import type { Device, Reading } from "./devices/device.ts";

/** Listens to every device, and follows whichever was used last. */
export class PlayerInput {
  device: DeviceName;
  readonly #devices: readonly Device[];
  #aim = -Math.PI / 2;

  constructor(devices: readonly Device[], likeliest: DeviceName) {
    this.#devices = devices;
    this.device = likeliest;
  }

  read(shipOnScreen: Point): Reading & { aim: number } {
    const readings = new Map(this.#devices.map((device) => [device.name, device.read(shipOnScreen)]));
    if (!isInUse(readings.get(this.device))) {
      this.device = [...readings].find(([, reading]) => isInUse(reading))?.[0] ?? this.device;
    }
    const reading = readings.get(this.device) as Reading;
    this.#aim = reading.aim ?? this.#aim;
    return { ...reading, aim: this.#aim };
  }
}

/** A resting mouse always has an aim, so that alone is no sign of use. */
function isInUse(reading: Reading | undefined): boolean {
  return Object.entries(reading ?? {}).some(
    ([control, value]) => !["aim", "pointer"].includes(control) && Boolean(value),
  );
}
