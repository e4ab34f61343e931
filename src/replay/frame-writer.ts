import { MapSchema, Metadata, Schema } from "@colyseus/schema";
import { keyAt, StateChanges, valuesOf } from "../colyseus/state-changes.ts";
import type { JsonBytes } from "./json-bytes.ts";

// A frame is JSON with the state's field names. Colyseus says what has changed, but its encoding never reaches the file.

interface Field {
  name: string;
  /** Such a field snaps to its steps on playback, so two decimals bring it back exactly. */
  isQuantized: boolean;
}

const fieldLists = new Map<unknown, Field[]>();

/** Writes all of a node, less the fields that are `skipped`. */
export function writeWhole(json: JsonBytes, state: Schema, skipped: readonly string[]): void {
  const fields = fieldsOf(state);
  json.ascii("{");
  valuesOf(state).forEach((value, index) => {
    const field = fields[index] as Field;
    if (!skipped.includes(field.name)) writeField(json, field, value);
  });
  json.ascii("}");
}

/** Writes, as a merge patch, what the state's encoder is about to send. So call it before each patch is encoded. */
export function writeChanges(json: JsonBytes, state: Schema, skipped: readonly string[]): void {
  writePatch(json, state, new StateChanges(state), skipped);
}

function writePatch(json: JsonBytes, node: object, changes: StateChanges, skipped?: readonly string[]): void {
  const isMap = node instanceof MapSchema;
  if (!isMap && !(node instanceof Schema)) {
    // A merge patch replaces a list whole.
    json.value(node);
    return;
  }
  const fields = isMap ? [] : fieldsOf(node);
  const nameAt = (index: number): string => (isMap ? keyAt(node, index) : (fields[index] as Field).name);
  json.ascii("{");
  changes.forEachSet(node, (index) => {
    const name = nameAt(index);
    if (isMap) writeField(json, { name, isQuantized: false }, node.get(name) ?? null);
    else if (!skipped?.includes(name)) writeField(json, fields[index] as Field, valuesOf(node)[index]);
  });
  changes.forEachChangedWithin(node, (index, child) => {
    if (skipped?.includes(nameAt(index))) return;
    json.key(nameAt(index));
    writePatch(json, child, changes);
  });
  json.ascii("}");
}

function writeField(json: JsonBytes, { name, isQuantized }: Field, value: unknown): void {
  if (value === undefined) return;
  json.key(name);
  if (isQuantized) json.hundredths(value as number);
  else if (typeof value !== "object") json.value(value);
  else if (value instanceof Schema) writeWhole(json, value, []);
  else if (value instanceof MapSchema) writeMap(json, value);
  else json.value(value);
}

function writeMap(json: JsonBytes, map: MapSchema<Schema>): void {
  json.ascii("{");
  map.forEach((node, name) => {
    writeField(json, { name, isQuantized: false }, node);
  });
  json.ascii("}");
}

function fieldsOf(node: Schema): Field[] {
  const known = fieldLists.get(node.constructor);
  if (known) return known;
  const fields = Object.entries(Metadata.getFields(node.constructor)).map(([name, type]) => ({
    name,
    isQuantized: typeof type === "object" && "quantized" in Object(type),
  }));
  fieldLists.set(node.constructor, fields);
  return fields;
}
