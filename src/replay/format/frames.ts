import { $values, ArraySchema, MapSchema, Metadata, Schema } from "@colyseus/schema";

// Between a state and plain JSON frames. Only field names reach the file, never Colyseus's encoding.

type Patch = Record<string, unknown>;
type SchemaClass = new () => Schema;

/** What a node held when it was last written down. By field index: a primitive, or the shadow of a child. */
type Shadow = unknown[];

const fieldNames = new WeakMap<object, string[]>();

function namesOf(node: Schema): string[] {
  const known = fieldNames.get(node.constructor) ?? Object.keys(Metadata.getFields(node.constructor));
  fieldNames.set(node.constructor, known);
  return known;
}

/** Gives a state's changes since the last call as a JSON merge patch. A new one starts with the whole state. */
export class FrameDiffer {
  readonly #root: Shadow = [];

  /** `skipped` names top-level fields that are left out, or not looked at this time. */
  diff(state: Schema, skipped: readonly string[]): Patch {
    return diffFields(state, this.#root, skipped) ?? {};
  }
}

const NOTHING: readonly string[] = [];

// It reads the fields' own array: going through their getters by name costs several times as much.
function diffFields(node: Schema, shadow: Shadow, skipped: readonly string[] = NOTHING): Patch | undefined {
  const values = (node as unknown as { [$values]: unknown[] })[$values];
  let patch: Patch | undefined;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value === shadow[index] || (skipped.length > 0 && skipped.includes(namesOf(node)[index] as string))) continue;
    const change = typeof value === "object" && value !== null ? diffChild(value, shadow, index) : value;
    if (typeof value !== "object") shadow[index] = value;
    if (change === undefined) continue;
    patch ??= {};
    patch[namesOf(node)[index] as string] = change;
  }
  return patch;
}

function diffChild(child: object, shadows: unknown[], index: number): unknown {
  if (child instanceof MapSchema) {
    shadows[index] ??= new Map();
    return diffMap(child, shadows[index] as Map<string, Shadow>);
  }
  if (child instanceof Schema) {
    shadows[index] ??= [];
    return diffFields(child, shadows[index] as Shadow);
  }
  // Lists are short and mostly empty, and a merge patch replaces them whole.
  const list = child as ArraySchema;
  const items = list.length === 0 ? undefined : list.toJSON();
  const text = items ? JSON.stringify(items) : "";
  if (text === (shadows[index] ?? "")) return undefined;
  shadows[index] = text;
  return items ?? [];
}

function diffMap(map: MapSchema<Schema>, shadows: Map<string, Shadow>): Patch | undefined {
  let patch: Patch | undefined;
  for (const [key, node] of map) {
    const shadow = shadows.get(key) ?? [];
    if (shadow.length === 0) shadows.set(key, shadow);
    const change = diffFields(node, shadow);
    if (!change) continue;
    patch ??= {};
    patch[key] = change;
  }
  if (shadows.size === map.size) return patch;
  for (const key of shadows.keys()) {
    if (map.has(key)) continue;
    shadows.delete(key);
    patch ??= {};
    patch[key] = null;
  }
  return patch;
}

/** Applies a merge patch. Only the state's own fields are set, so a frame can reach nothing else. */
export function applyFrame(node: Schema, patch: unknown): void {
  const fields: Record<string, unknown> = Metadata.getFields(node.constructor);
  const target = node as unknown as Patch;
  for (const [name, value] of entriesOf(patch)) {
    if (!Object.hasOwn(fields, name)) continue;
    const child = target[name];
    const { map, array } = fields[name] as { map?: SchemaClass; array?: SchemaClass | string };
    if (child instanceof MapSchema && map) applyToMap(child, map, value);
    else if (child instanceof ArraySchema && array) applyToList(child, array, value);
    else if (child instanceof Schema) applyFrame(child, value);
    else target[name] = value;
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
