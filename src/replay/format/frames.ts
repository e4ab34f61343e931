import { ArraySchema, MapSchema, Metadata, Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;

/** Applies a merge patch. Only the state's own fields are set, so a frame can reach nothing else. */
export function applyFrame(node: Schema, patch: unknown): void {
  const fields: Record<string, unknown> = Metadata.getFields(node.constructor);
  const target = node as unknown as Record<string, unknown>;
  for (const [name, value] of entriesOf(patch)) {
    if (!Object.hasOwn(fields, name)) continue;
    const child = target[name];
    const { map, array } = fields[name] as { map?: SchemaClass; array?: SchemaClass | string };
    if (child instanceof MapSchema && map) applyToMap(child, map, value);
    else if (child instanceof ArraySchema && array) applyToList(child, array, value);
    else if (child instanceof Schema) applyFrame(child, value);
    else target[name] = fields[name] === "float32" && typeof value === "number" ? Math.fround(value) : value;
  }
}

function applyToMap(map: MapSchema<Schema>, Item: SchemaClass, patch: unknown): void {
  for (const [key, change] of entriesOf(patch)) {
    if (change !== null && !map.has(key)) map.set(key, new Item());
    if (change !== null) applyFrame(map.get(key) as Schema, change);
    else if (map.has(key)) map.delete(key);
  }
}

function applyToList(list: ArraySchema, Item: SchemaClass | string, items: unknown): void {
  if (!Array.isArray(items)) throw new TypeError("A list in a frame is not a list.");
  list.clear();
  for (const item of items) {
    const copy = typeof Item === "string" ? item : new Item();
    if (typeof Item !== "string") applyFrame(copy, item);
    list.push(copy);
  }
}

function entriesOf(patch: unknown): [string, unknown][] {
  if (typeof patch !== "object" || patch === null) throw new TypeError("A part of a frame is not an object.");
  return Object.entries(patch);
}
