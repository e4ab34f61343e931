import { type Action, BINDINGS, PAD } from "../bindings.ts";
import { actionsWhere, type Device, type DeviceState, fromSticks, pastDeadZone } from "./device.ts";

const D_PAD = [PAD["↑"], PAD["↓"], PAD["←"], PAD["→"]];

export class GamepadDevice implements Device {
  readonly name = "gamepad";
  readonly #isChoosing: () => boolean;

  /** While `isChoosing`, the d-pad is for the choice and casts nothing. */
  constructor(isChoosing: () => boolean) {
    this.#isChoosing = isChoosing;
  }

  read(): DeviceState {
    const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = firstPad()?.axes ?? [];
    const down = pressedButtons();
    if (this.#isChoosing()) for (const button of D_PAD) down.delete(button);
    const is = (action: Action): boolean => BINDINGS[action].pad.some((name) => down.has(PAD[name]));
    return { ...actionsWhere(is), ...fromSticks(pastDeadZone(moveX, moveY), pastDeadZone(aimX, aimY), is("fire")) };
  }
}

export function pressedButtons(): Set<number> {
  return new Set(firstPad()?.buttons.flatMap(({ pressed }, index) => (pressed ? index : [])));
}

function firstPad(): Gamepad | undefined {
  // Some browsers have no gamepads on a page that is not served securely.
  const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
  return pads.find(({ mapping }) => mapping === "standard") ?? pads[0];
}
