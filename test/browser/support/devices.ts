import type { Page } from "playwright-core";
import type { Action, PadButton } from "../../../web/input/bindings.ts";
import { PAD } from "../../../web/input/bindings.ts";

export type Spot = [x: number, y: number];

export function slotOn(page: Page, action: Action) {
  return page.locator(`[data-button="${action}"]`);
}

export async function middleOf(page: Page, action: Action): Promise<Spot> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await slotOn(page, action).boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** Resolves once the page has had frames in which to read its devices. */
function framesPassed(page: Page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** Sets the whole state of a faked gamepad. */
export async function holdPad(page: Page, axes: number[], ...held: PadButton[]) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: held.some((name) => PAD[name] === index) }));
  await page.evaluate(
    (pad) => Object.defineProperty(navigator, "getGamepads", { value: () => [pad], configurable: true }) && 0,
    { mapping: "standard", axes, buttons },
  );
  await framesPassed(page);
}

export async function tapPad(page: Page, axes: number[], button: PadButton) {
  await holdPad(page, axes, button);
  await holdPad(page, axes);
}

/** Each call gives the fingers that it is about. A `touchEnd` without any lifts them all. */
export async function fingersOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return async (type: "touchStart" | "touchMove" | "touchEnd", ...spots: (Spot | undefined)[]) => {
    const touchPoints = spots.flatMap((spot, id) => (spot ? { x: spot[0], y: spot[1], id } : []));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await framesPassed(page);
  };
}
