import { BUTTONS, type Button, type Point } from "../../src/client/index.ts";

/** Indexes in a gamepad's standard mapping, by the names that are printed on it. */
export const PAD = {
  ...{ A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, Back: 8, Start: 9, L3: 10, R3: 11 },
  ...{ "↑": 12, "↓": 13, "←": 14, "→": 15 },
};
export type PadButton = keyof typeof PAD;

/** Of several keys or pad buttons, the first is the one that players are told of. */
export interface Binding {
  /** By position on the keyboard, so that they are in the same place on any layout. */
  keys: readonly string[];
  pad: readonly PadButton[];
  /** From the middle of the aim stick, in pixels on a phone of the usual size. */
  touch: Point;
}

const SHIP_BINDINGS: Record<Button, Binding> = {
  fire: { keys: ["Mouse0"], pad: ["RT"], touch: { x: 0, y: 0 } },
  dash: { keys: ["Space", "ShiftLeft"], pad: ["LT", "A"], touch: { x: -98, y: -22 } },
  use: { keys: ["KeyF"], pad: ["B"], touch: { x: -128, y: -90 } },
  ability1: { keys: ["KeyQ", "Mouse2"], pad: ["LB", "X"], touch: { x: -58, y: -84 } },
  ability2: { keys: ["KeyE"], pad: ["RB", "Y"], touch: { x: 14, y: -100 } },
  ability3: { keys: ["KeyR"], pad: ["↑", "L3"], touch: { x: -18, y: -162 } },
  ability4: { keys: ["KeyC"], pad: ["→"], touch: { x: -82, y: -146 } },
  ability5: { keys: ["KeyX"], pad: ["↓"], touch: { x: 46, y: -158 } },
  ability6: { keys: ["KeyZ"], pad: ["←"], touch: { x: -146, y: -152 } },
};

/** A ping is a message, and so is not among a ship's buttons. */
export type Action = Button | "ping";

export const ACTIONS: readonly Action[] = [...BUTTONS, "ping"];

export const BINDINGS: Record<Action, Binding> = {
  ...SHIP_BINDINGS,
  ping: { keys: ["KeyG", "Mouse1"], pad: ["R3"], touch: { x: -80, y: 36 } },
};

export type DeviceName = "keyboard" | "gamepad" | "touch";

/** Such as `Q` or `LB`. A touch button needs no name. */
export function keyName(action: Action, device: DeviceName): string {
  const { keys, pad } = BINDINGS[action];
  const key = keys[0] === "Mouse0" ? "Click" : keys[0]?.replace(/^Key/, "");
  return { keyboard: key, gamepad: pad[0], touch: "" }[device] ?? "";
}
