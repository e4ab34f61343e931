/** What a status can take from its bearer, each with its bit. */
export const DISABLES = { move: 1, dash: 2, fire: 4, cast: 8 } as const;

/**
 * Every button, with the `DISABLES` that take it away. Inputs, replays, bots and key bindings all derive from this.
 * The order is that of the wire and of a replay's bits, so a new one goes last.
 */
const DISABLED_BY = {
  fire: DISABLES.fire,
  dash: DISABLES.move | DISABLES.dash,
  ability1: DISABLES.cast,
  ability2: DISABLES.cast,
  use: 0,
  ability3: DISABLES.cast,
  ability4: DISABLES.cast,
  ability5: DISABLES.cast,
  ability6: DISABLES.cast,
} as const;

/** `fire` is the weapon's, and `use` uses the nearest body that can be used. */
export type Button = keyof typeof DISABLED_BY;

/** Every button, in the order of the wire. */
export const BUTTONS = Object.keys(DISABLED_BY) as readonly Button[];

/** The button for each place in a ship's `abilities`. */
export const ABILITY_BUTTONS: readonly Button[] = BUTTONS.filter((button) => button.startsWith("ability"));

/** Release 1 had these. The rest are optional, and left out while they are up. */
const FIRST_BUTTONS = { fire: false, dash: false, ability1: false, ability2: false };

export type Buttons = typeof FIRST_BUTTONS & Partial<Record<Button, boolean>>;

/** All that a player decides in one tick. */
export interface Controls extends Buttons {
  /** From -1 to 1. A diagonal is no faster than a straight line. */
  moveX: number;
  moveY: number;
  aim: number;
  /** How far along `aim` the player points. Without it, as far as an ability reaches. */
  aimDistance?: number;
  /** The id of the body that an ability for an ally is meant for. Without it, the one nearest to where they point. */
  ally?: number;
}

/** Hands off. Spread it to set only some controls. */
export const NO_CONTROLS: Readonly<Controls> = { moveX: 0, moveY: 0, aim: 0, ...FIRST_BUTTONS };

export function buttonsWhere(isDown: (button: Button, index: number) => boolean): Buttons {
  const buttons: Buttons = { ...FIRST_BUTTONS };
  BUTTONS.forEach((button, index) => {
    if (isDown(button, index)) buttons[button] = true;
  });
  return buttons;
}

/** Bit `i` is for `BUTTONS[i]`. */
export function packButtons(buttons: Readonly<Buttons>): number {
  return BUTTONS.reduce((bits, button, index) => (buttons[button] ? bits | (1 << index) : bits), 0);
}

export function unpackButtons(bits: number): Buttons {
  return buttonsWhere((_, index) => ((bits >> index) & 1) === 1);
}

export function withButtons({ moveX, moveY, aim, aimDistance, ally }: Readonly<Controls>, buttons: Buttons): Controls {
  return { moveX, moveY, aim, ...buttons, ...(aimDistance ? { aimDistance } : {}), ...(ally ? { ally } : {}) };
}

export function isDisabled(button: Button, disables: number): boolean {
  return (DISABLED_BY[button] & disables) !== 0;
}

/** The controls that are left to a ship with these `DISABLES`. */
export function restrict(controls: Readonly<Controls>, disables: number): Readonly<Controls> {
  if (disables === 0) return controls;
  const buttons = buttonsWhere((button) => controls[button] === true && !isDisabled(button, disables));
  return { ...withButtons(controls, buttons), ...(disables & DISABLES.move && { moveX: 0, moveY: 0 }) };
}
