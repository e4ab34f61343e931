import { $changes, $values, ArraySchema, type ChangeTree, MapSchema, Metadata, Schema } from "@colyseus/schema";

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

/**
 * Gives a state's changes since the last call as a JSON merge patch. A new one starts with the whole state.
 * If the state has an encoder, call it before each patch is encoded: it only looks where the encoder has noted a change.
 */
export class FrameDiffer {
  readonly #root: Shadow = [];
  readonly #skipped: readonly string[];
  #touched: Set<object> | undefined;

  /** `skipped` names top-level fields that are left out. */
  constructor(skipped: readonly string[]) {
    this.#skipped = skipped;
  }

  diff(state: Schema): Patch {
    this.#touched = this.#root.length === 0 ? undefined : findTouched(state);
    return this.#diffFields(state, this.#root, this.#skipped) ?? {};
  }

  // It reads the fields' own array, which is much quicker than going through their getters by name.
  #diffFields(node: Schema, shadow: Shadow, skipped?: readonly string[]): Patch | undefined {
    const values = (node as unknown as { [$values]: unknown[] })[$values];
    let patch: Patch | undefined;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (value === shadow[index] || skipped?.includes(namesOf(node)[index] as string)) continue;
      const isChild = typeof value === "object" && value !== null;
      const change = isChild ? this.#diffChild(value, shadow, index) : value;
      if (!isChild) shadow[index] = value;
      if (change === undefined) continue;
      patch ??= {};
      patch[namesOf(node)[index] as string] = change;
    }
    return patch;
  }

  #diffChild(child: object, shadows: Shadow, index: number): unknown {
    if (shadows[index] !== undefined && this.#touched?.has(child) === false) return undefined;
    if (child instanceof MapSchema) {
      shadows[index] ??= new Map();
      return this.#diffMap(child, shadows[index] as Map<string, Shadow>);
    }
    if (child instanceof Schema) {
      shadows[index] ??= [];
      return this.#diffFields(child, shadows[index] as Shadow);
    }
    // Lists are short and mostly empty, and a merge patch replaces them whole.
    const items = (child as ArraySchema).toJSON();
    const before = shadows[index] ?? "[]";
    shadows[index] = JSON.stringify(items);
    return shadows[index] === before ? undefined : items;
  }

  #diffMap(map: MapSchema<Schema>, shadows: Map<string, Shadow>): Patch | undefined {
    const patch: Patch = {};
    let hasChanged = false;
    map.forEach((node, key) => {
      if (this.#touched?.has(node) === false) return;
      const shadow = shadows.get(key) ?? [];
      if (shadow.length === 0) shadows.set(key, shadow);
      const change = this.#diffFields(node, shadow);
      if (change) patch[key] = change;
      hasChanged ||= change !== undefined;
    });
    if (shadows.size === map.size) return hasChanged ? patch : undefined;
    for (const key of shadows.keys()) {
      if (map.has(key)) continue;
      shadows.delete(key);
      patch[key] = null;
    }
    return patch;
  }
}

/** Each node that the next patch will mention, and all that hold one. Nothing if the state has no encoder. */
function findTouched(state: Schema): Set<object> | undefined {
  const root = state[$changes]?.root;
  if (!root) return undefined;
  const touched = new Set<object>();
  for (let entry = root.changes.next; entry; entry = entry.next) {
    let tree: ChangeTree | undefined = entry.changeTree;
    for (; tree && !touched.has(tree.ref); tree = tree.parent?.[$changes]) touched.add(tree.ref);
  }
  return touched;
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
