import { type Device, fromSticks, pastDeadZone, type Reading } from "./device.ts";

/** Indexes in the standard mapping. */
const PAD = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, lt: 6, rt: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };

export class GamepadDevice implements Device {
  readonly name = "gamepad";

  read(): Reading {
    const [moveX = 0, moveY = 0, aimX = 0, aimY = 0] = firstPad()?.axes ?? [];
    const down = pressedButtons();
    return {
      ...fromSticks(pastDeadZone(moveX, moveY), pastDeadZone(aimX, aimY), down.has(PAD.rt)),
      dash: down.has(PAD.lt) || down.has(PAD.a),
      ability1: down.has(PAD.lb) || down.has(PAD.x),
      ability2: down.has(PAD.rb) || down.has(PAD.y),
      use: down.has(PAD.b),
    };
  }
}

/** Works whichever screen is open: the d-pad moves the focus, A presses, and Start presses the main button. */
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
  const controls = top.querySelectorAll<HTMLElement>(":is(.screen, .join-bar) :is(button, [type=radio]):enabled");
  const stops = [...controls].filter((control) => control.offsetParent !== null);
  const focused = stops.indexOf(document.activeElement as HTMLElement);
  const main = stops.find((stop) => stop.matches(".primary"));
  if (button === PAD.start) main?.click();
  else if (button === PAD.a) (stops[focused] ?? main)?.click();
  else if (button === PAD.down || button === PAD.right)
    stops[(focused + 1) % stops.length]?.focus({ focusVisible: true });
  else if (button === PAD.up || button === PAD.left) stops.at(Math.max(focused, 0) - 1)?.focus({ focusVisible: true });
}

function pressedButtons(): Set<number> {
  return new Set(firstPad()?.buttons.flatMap(({ pressed }, index) => (pressed ? index : [])));
}

function firstPad(): Gamepad | undefined {
  // Some browsers have no gamepads on a page that is not served securely.
  const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
  return pads.find(({ mapping }) => mapping === "standard") ?? pads[0];
}
