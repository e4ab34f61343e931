import { Metadata, Schema } from "@colyseus/schema";
import { ZONE_SHAPES } from "../../src/motion/index.ts";
import * as schema from "../../src/schema/index.ts";

export interface WireClass {
  name: string;
  fields: { name: string; type: string }[];
}

const exported = Object.entries(schema).filter(
  ([, value]) => typeof value === "function" && value.prototype instanceof Schema,
);

/** Every class on the wire, with each field's name and type in order, as the running encoder has them. */
export const WIRE_CLASSES: readonly WireClass[] = exported.map(([name, value]) => ({
  name,
  fields: Object.entries(Metadata.getFields(value)).map(([field, type]) => ({ name: field, type: describeType(type) })),
}));

/** Each line holds a position, so that moving a field or a list's item removes a line. */
export function readWire(): string[] {
  const { OBSTACLE_KINDS, RARITY_NAMES, ZONE_ADVICE, Refusal } = schema;
  const lists = Object.entries({ OBSTACLE_KINDS, RARITY_NAMES, ZONE_ADVICE, ZONE_SHAPES });
  return [
    ...WIRE_CLASSES.flatMap(({ name, fields }) =>
      fields.map((field, index) => `${name} ${index} ${field.name}: ${field.type}`),
    ),
    ...lists.flatMap(([name, items]) => items.map((item, index) => `${name} ${index} ${item}`)),
    ...Object.entries(Refusal).map(([reason, code]) => `Refusal ${code} ${reason}`),
  ];
}

/** Such as `uint16`, `angle8`, `LobbyState`, `array<string>` or `map<ShipState>`. */
function describeType(type: unknown): string {
  if (typeof type === "string") return type;
  if (typeof type === "function")
    return exported.find(([, value]) => value === type)?.[0] ?? "a class that is not exported";
  const [kind, item] = Object.entries(type as object)[0] ?? [];
  if (kind !== "quantized") return `${kind}<${describeType(item)}>`;
  return `${item.wrap ? "angle" : "speed"}${item.bits}`;
}
