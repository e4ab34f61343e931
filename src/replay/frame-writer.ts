import { type ChangeTree, MapSchema, Metadata, Schema } from "@colyseus/schema";
import { type Change, changesOf, keyAt, treeOf, valuesOf } from "../colyseus/state-changes.ts";
import type { JsonBytes } from "./json-bytes.ts";

// A frame is JSON with the state's field names. Colyseus says what has changed, but its encoding never reaches the file.

interface Field {
  name: string;
  /** Playback snaps a `quantized` or a `float32` field to what it can hold, so a few digits bring it back exactly. */
  type: "quantized" | "float32" | "other";
}

const fieldLists = new Map<unknown, Field[]>();

/** Writes all of a node, less the fields that are `skipped`. */
export function writeWhole(json: JsonBytes, node: Schema, skipped?: readonly string[]): void {
  const [fields, values] = [fieldsOf(treeOf(node)), valuesOf(node)];
  json.open();
  for (let index = 0; index < values.length; index++) writeField(json, fields[index] as Field, values[index], skipped);
  json.close();
}

/** Writes, as a merge patch, what the state's encoder is about to send. So call it before each patch is encoded. */
export function writeChanges(json: JsonBytes, state: Schema, skipped: readonly string[]): void {
  patchNode(json, changesOf(state), skipped);
}

function writePatch(json: JsonBytes, change: Change): void {
  const { ref, isArray } = change.tree;
  // A merge patch replaces a list whole.
  if (isArray) json.value(ref);
  else if (ref instanceof MapSchema) patchMap(json, ref, change);
  else patchNode(json, change);
}

function patchNode(json: JsonBytes, { tree, within }: Change, skipped?: readonly string[]): void {
  const [fields, values] = [fieldsOf(tree), valuesOf(tree.ref as Schema)];
  json.open();
  tree.forEach((index) => {
    writeField(json, fields[index] as Field, values[index], skipped);
  });
  for (const child of within) {
    const { name } = fields[child.tree.parentIndex as number] as Field;
    if (skipped?.includes(name)) continue;
    json.key(name);
    writePatch(json, child);
  }
  json.close();
}

function patchMap(json: JsonBytes, map: MapSchema<Schema>, { tree, within }: Change): void {
  json.open();
  tree.forEach((index) => {
    const key = keyAt(map, index);
    json.key(key);
    writeValue(json, map.get(key) ?? null);
  });
  for (const child of within) {
    json.key(keyAt(map, child.tree.parentIndex as number));
    patchNode(json, child);
  }
  json.close();
}

function writeField(json: JsonBytes, field: Field, value: unknown, skipped: readonly string[] | undefined): void {
  if (value === undefined || skipped?.includes(field.name)) return;
  json.key(field.name);
  if (field.type === "quantized") json.rounded(value as number, 2);
  else if (field.type === "float32") json.float32(value as number);
  else if (typeof value === "object") writeValue(json, value);
  else json.value(value);
}

function writeValue(json: JsonBytes, value: object | null): void {
  if (value instanceof Schema) writeWhole(json, value);
  else if (value instanceof MapSchema) writeMap(json, value);
  else json.value(value);
}

function writeMap(json: JsonBytes, map: MapSchema<Schema>): void {
  json.open();
  map.forEach((node, key) => {
    json.key(key);
    writeWhole(json, node);
  });
  json.close();
}

function fieldsOf({ ref, metadata }: ChangeTree): Field[] {
  const known = fieldLists.get(metadata);
  if (known) return known;
  const fields = Object.entries(Metadata.getFields(ref.constructor)).map(([name, type]): Field => {
    if (typeof type === "object" && "quantized" in Object(type)) return { name, type: "quantized" };
    return { name, type: type === "float32" ? "float32" : "other" };
  });
  fieldLists.set(metadata, fields);
  return fields;
}
