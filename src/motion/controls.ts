/** What a status can take from its bearer, each with its bit. */
export const DISABLES = { move: 1, dash: 2, fire: 4, cast: 8 } as const;

/**
 * Every button, with the `DISABLES` that take it away. Inputs, replays, bots and key bindings all derive from this.
 * The order is that of the wire and of a replay's bits, so a new one goes last, here and in `packButtons`.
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

/** Release 1 had these four. The rest are optional, and left out while they are up. */
export type Buttons = Record<"fire" | "dash" | "ability1" | "ability2", boolean> & Partial<Record<Button, boolean>>;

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

type Steering = Omit<Controls, Button>;

/** Hands off. Spread it to set only some controls. */
export const NO_CONTROLS: Readonly<Controls> = withButtons({ moveX: 0, moveY: 0, aim: 0 }, 0);

/** Bit `i` is for `BUTTONS[i]`. Only `true` is down. Written out, since every input passes here several times. */
export function packButtons(buttons: Readonly<Partial<Record<Button, unknown>>>): number {
  return (
    bit(buttons.fire, 0) |
    bit(buttons.dash, 1) |
    bit(buttons.ability1, 2) |
    bit(buttons.ability2, 3) |
    bit(buttons.use, 4) |
    bit(buttons.ability3, 5) |
    bit(buttons.ability4, 6) |
    bit(buttons.ability5, 7) |
    bit(buttons.ability6, 8)
  );
}

function bit(isDown: unknown, index: number): number {
  return isDown === true ? 1 << index : 0;
}

/** This steering and aim, with the buttons of these bits. */
export function withButtons({ moveX, moveY, aim, aimDistance, ally }: Readonly<Steering>, bits: number): Controls {
  const [fire, dash, ability1, ability2] = [(bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0, (bits & 8) > 0];
  const controls: Controls = { moveX, moveY, aim, fire, dash, ability1, ability2 };
  for (let index = 4; index < BUTTONS.length; index++) {
    if ((bits >> index) & 1) controls[BUTTONS[index] as Button] = true;
  }
  if (aimDistance) controls.aimDistance = aimDistance;
  if (ally) controls.ally = ally;
  return controls;
}

export function isDisabled(button: Button, disables: number): boolean {
  return (DISABLED_BY[button] & disables) !== 0;
}

/** The controls that are left to a ship with these `DISABLES`. */
export function restrict(controls: Readonly<Controls>, disables: number): Readonly<Controls> {
  if (disables === 0) return controls;
  const left = BUTTONS.reduce((bits, button, index) => (isDisabled(button, disables) ? bits : bits | (1 << index)), 0);
  const steering = disables & DISABLES.move ? { ...controls, moveX: 0, moveY: 0 } : controls;
  return withButtons(steering, packButtons(controls) & left);
}
