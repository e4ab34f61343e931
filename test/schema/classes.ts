import { readFileSync } from "node:fs";
import { Metadata, Schema } from "@colyseus/schema";
import * as schema from "../../src/schema/index.ts";

export const PROTOCOL_DOC = readFileSync(new URL("../../docs/protocol.md", import.meta.url), "utf8");

const exported = Object.entries(schema).filter(
  ([, value]) => typeof value === "function" && value.prototype instanceof Schema,
);

/** Such as `uint16`, `LobbyState`, `array<string>` or `map<ShipState>`. */
function describeType(type: unknown): string {
  if (typeof type === "string") return type;
  if (typeof type === "function")
    return exported.find(([, value]) => value === type)?.[0] ?? "a class that is not exported";
  const [kind, item] = Object.entries(type as object)[0] ?? [];
  if (kind !== "quantized") return `${kind}<${describeType(item)}>`;
  return `${item.wrap ? "angle" : "speed"}${item.bits}`;
}

/** Every class on the wire, with each field's name and type in order, as the running encoder has them. */
export const CLASSES = exported.map(([name, value]) => ({
  name,
  fields: Object.entries(Metadata.getFields(value)).map(([field, type]) => ({ name: field, type: describeType(type) })),
}));
