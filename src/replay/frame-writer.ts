import { $changes, $values, type ChangeTree, MapSchema, Metadata, Schema } from "@colyseus/schema";
import type { JsonBytes } from "./json-bytes.ts";

// A frame is JSON with the state's field names. Colyseus says what has changed, but its encoding never reaches the file.

interface Field {
  name: string;
  /** Such a field snaps to its steps on playback, so two decimals bring it back exactly. */
  isQuantized: boolean;
}

/** For each node that holds a change somewhere below it, the children that lead there. */
type Trails = Map<ChangeTree, ChangeTree[]>;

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
  const tree = state[$changes];
  if (!tree?.root) throw new Error("Only a state that has an encoder can be recorded.");
  const trails: Trails = new Map();
  for (let entry = tree.root.changes.next; entry; entry = entry.next) addTrail(trails, entry.changeTree);
  writePatch(json, tree, trails, skipped);
}

function addTrail(trails: Trails, tree: ChangeTree): void {
  const parent = tree.parent?.[$changes];
  if (!parent) return;
  const siblings = trails.get(parent);
  if (!siblings) {
    trails.set(parent, [tree]);
    addTrail(trails, parent);
  } else if (!siblings.includes(tree)) siblings.push(tree);
}

function writePatch(json: JsonBytes, tree: ChangeTree, trails: Trails, skipped?: readonly string[]): void {
  const node = tree.ref;
  const isMap = node instanceof MapSchema;
  if (!isMap && !(node instanceof Schema)) {
    // A merge patch replaces a list whole.
    json.value(node);
    return;
  }
  const fields = isMap ? [] : fieldsOf(node);
  const nameAt = (index: number): string => (isMap ? node.$indexes.get(index) : fields[index]?.name) as string;
  json.ascii("{");
  tree.forEach((index) => {
    const name = nameAt(index);
    if (isMap) writeField(json, { name, isQuantized: false }, node.get(name) ?? null);
    else if (!skipped?.includes(name)) writeField(json, fields[index] as Field, valuesOf(node)[index]);
  });
  for (const child of trails.get(tree) ?? []) {
    const index = child.parentIndex as number;
    const isWrittenWhole = tree.getChange(index) !== undefined;
    if (isWrittenWhole || skipped?.includes(nameAt(index))) continue;
    json.key(nameAt(index));
    writePatch(json, child, trails);
  }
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

/** The fields' own array, which is much quicker to read than their getters. */
function valuesOf(node: Schema): unknown[] {
  return (node as unknown as { [$values]: unknown[] })[$values];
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
