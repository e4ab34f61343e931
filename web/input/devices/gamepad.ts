import { type Action, BINDINGS, PAD } from "../bindings.ts";
import { actionsWhere, type Device, fromSticks, pastDeadZone, type Reading } from "./device.ts";

const D_PAD = [PAD["↑"], PAD["↓"], PAD["←"], PAD["→"]];

export class GamepadDevice implements Device {
  readonly name = "gamepad";
  readonly #isChoosing: () => boolean;

  /** While `isChoosing`, the d-pad is for the choice and casts nothing. */
  constructor(isChoosing: () => boolean) {
    this.#isChoosing = isChoosing;
  }

  read(): Reading {
    const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = firstPad()?.axes ?? [];
    const down = pressedButtons();
    if (this.#isChoosing()) for (const button of D_PAD) down.delete(button);
    const is = (action: Action): boolean => BINDINGS[action].pad.some((name) => down.has(PAD[name]));
    return { ...actionsWhere(is), ...fromSticks(pastDeadZone(moveX, moveY), pastDeadZone(aimX, aimY), is("fire")) };
  }
}

/** Works whichever screen is open: the d-pad moves the focus, A presses, Start presses the main button and Back Help. */
export function steerScreensByGamepad(): void {
  let held = new Set<number>();
  const poll = (): void => {
    const down = pressedButtons();
    for (const button of down) if (!held.has(button)) actOnScreen(button);
    held = down;
    requestAnimationFrame(poll);
  };
  poll();
}

function actOnScreen(button: number): void {
  const top = document.querySelector("dialog[open]") ?? document;
  const controls = top.querySelectorAll<HTMLElement>(
    ":is(.screen, .join-bar, .offer, .intro) :is(button, [type=radio]):enabled",
  );
  const stops = [...controls].filter((control) => control.offsetParent !== null);
  const focused = stops.indexOf(document.activeElement as HTMLElement);
  const main = stops.find((stop) => stop.matches(".primary"));
  if (button === PAD.Start) main?.click();
  else if (button === PAD.Back) top.querySelector<HTMLElement>(".help-button")?.click();
  else if (button === PAD.A) (stops[focused] ?? main)?.click();
  else if (button === PAD["↓"] || button === PAD["→"])
    stops[(focused + 1) % stops.length]?.focus({ focusVisible: true });
  else if (button === PAD["↑"] || button === PAD["←"])
    stops.at(Math.max(focused, 0) - 1)?.focus({ focusVisible: true });
}

function pressedButtons(): Set<number> {
  return new Set(firstPad()?.buttons.flatMap(({ pressed }, index) => (pressed ? index : [])));
}

function firstPad(): Gamepad | undefined {
  // Some browsers have no gamepads on a page that is not served securely.
  const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
  return pads.find(({ mapping }) => mapping === "standard") ?? pads[0];
}
