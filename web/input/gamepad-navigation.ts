import { PAD } from "./bindings.ts";
import { pressedButtons } from "./devices/gamepad.ts";

/** On every screen, the d-pad moves the focus, A presses, Start presses the main button and Back opens Help. */
export function enableGamepadNavigation(): void {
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
