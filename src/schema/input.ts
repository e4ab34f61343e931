import { Metadata, type SchemaType, schema, t } from "@colyseus/schema";
import {
  BUTTONS,
  type Button,
  type Controls,
  clamp,
  packButtons,
  turnBetween,
  WORLD_HALF_SIZE,
  withButtons,
} from "../motion/index.ts";

/** Spread last, this appends a field for each button that has none yet, and moves no other. */
const BUTTON_TYPES = Object.fromEntries(BUTTONS.map((button) => [button, t.boolean().default(false)]));

/** One tick of a player's controls. A client sends 30 a second. Colyseus's code generator reads only what is written out. */
export const ShipInput = schema(
  {
    moveX: t.float32().default(0),
    moveY: t.float32().default(0),
    aim: t.float32().default(0),
    fire: t.boolean().default(false),
    dash: t.boolean().default(false),
    ability1: t.boolean().default(false),
    ability2: t.boolean().default(false),
    use: t.boolean().default(false),
    ability3: t.boolean().default(false),
    ability4: t.boolean().default(false),
    ability5: t.boolean().default(false),
    ability6: t.boolean().default(false),
    aimDistance: t.float32().default(0),
    ally: t.uint32().default(0),
    ...BUTTON_TYPES,
  },
  "ShipInput",
);
export type ShipInput = SchemaType<typeof ShipInput>;

/** Any larger and a float no longer says which way it points. */
const MAX_AIM = 1e6;

/** Makes controls of whatever a client sent. A field that is unset, not finite or of the wrong type does nothing. */
export function toControls(input: Partial<Record<keyof Controls, unknown>>): Controls {
  return withButtons(toSteering(input), packButtons(input));
}

const FIELD_NAMES = Object.keys(Metadata.getFields(ShipInput));
const BUTTON_FIELDS = BUTTONS.map((button) => FIELD_NAMES.indexOf(button));

/** The same, from the values of `ShipInput`'s fields in their order. */
export function inputOf(values: Readonly<Float64Array>): Controls {
  let bits = 0;
  for (let index = 0; index < BUTTON_FIELDS.length; index++)
    if (values[BUTTON_FIELDS[index] as number]) bits |= 1 << index;
  const sent = { moveX: values[0], moveY: values[1], aim: values[2], aimDistance: values[12], ally: values[13] };
  return withButtons(toSteering(sent), bits);
}

/** Sets every field, since those that controls leave out would keep their last values. */
export function writeInput(input: ShipInput, controls: Readonly<Controls>): void {
  const { moveX, moveY, aim, aimDistance = 0, ally = 0 } = controls;
  Object.assign(input, { moveX, moveY, aim, aimDistance, ally });
  for (const button of BUTTONS) Reflect.set(input, button, controls[button] === true);
}

function toSteering(input: Partial<Record<keyof Controls, unknown>>): Omit<Controls, Button> {
  return {
    moveX: toFloat32(clamp(finite(input.moveX), -1, 1)),
    moveY: toFloat32(clamp(finite(input.moveY), -1, 1)),
    aim: toAim(finite(input.aim)),
    aimDistance: toFloat32(clamp(finite(input.aimDistance), 0, 2 * WORLD_HALF_SIZE)),
    ally: finite(input.ally) >>> 0,
  };
}

/** Adding 0 turns -0 into 0, which is all that a replay's JSON could keep of it. */
function toFloat32(value: number): number {
  return Math.fround(value) + 0;
}

function finite(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? value : 0;
}

function toAim(angle: number): number {
  return Math.abs(angle) > MAX_AIM ? 0 : toFloat32(turnBetween(0, angle));
}
