import { type SchemaType, schema, t } from "@colyseus/schema";
import { type Controls, clamp, turnBetween } from "../motion/index.ts";

/** One tick of intent. A client sends 30 a second. */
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
  },
  "ShipInput",
);
export type ShipInput = SchemaType<typeof ShipInput>;

/** Any larger and a float no longer says which way it points. */
const MAX_AIM = 1e6;

/** Makes controls of whatever a client sent. A field that is unset, not finite or of the wrong type does nothing. */
export function toControls(input: Partial<Record<keyof Controls, unknown>>): Controls {
  return {
    moveX: toFloat32(clamp(finite(input.moveX), -1, 1)),
    moveY: toFloat32(clamp(finite(input.moveY), -1, 1)),
    aim: toAim(finite(input.aim)),
    fire: input.fire === true,
    dash: input.dash === true,
    ability1: input.ability1 === true,
    ability2: input.ability2 === true,
    ...(input.use === true && { use: true }),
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
