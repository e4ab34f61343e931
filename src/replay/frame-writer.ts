import { $changes, $values, type ChangeTree, MapSchema, Metadata, Schema } from "@colyseus/schema";

/** What a node held when it was last written down. By field index: a primitive, or the shadow of a child. */
type Shadow = unknown[];

const fieldLabels = new WeakMap<object, string[]>();

/**
 * Gives a state's changes since the last call as a JSON merge patch, in which only field names reach the file and never
 * Colyseus's encoding. A new one starts with the whole state. It writes text, since objects would be slower to make and
 * would burden the garbage collector until their segment is packed.
 *
 * If the state has an encoder, call it before each patch is encoded: it only looks where the encoder has noted a change.
 */
export class FrameDiffer {
  readonly #root: Shadow = [];
  readonly #skipped: readonly string[];
  #touched: Set<object> | undefined;

  /** `skipped` names top-level fields that are left out. */
  constructor(skipped: readonly string[]) {
    this.#skipped = skipped.map(labelOf);
  }

  diff(state: Schema): string {
    this.#touched = this.#root.length === 0 ? undefined : findTouched(state);
    return this.#diffFields(state, this.#root, this.#skipped) || "{}";
  }

  // Each of these gives "" for no change. This one reads the fields' own array, which is much quicker than their getters.
  #diffFields(node: Schema, shadow: Shadow, skipped?: readonly string[]): string {
    const values = (node as unknown as { [$values]: unknown[] })[$values];
    const labels = labelsOf(node);
    let text = "";
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      const label = labels[index] as string;
      if (value === shadow[index] || skipped?.includes(label)) continue;
      const isChild = typeof value === "object" && value !== null;
      if (!isChild) shadow[index] = value;
      text = withEntry(text, label, isChild ? this.#diffChild(value, shadow, index) : toJson(value));
    }
    return text && `${text}}`;
  }

  #diffChild(child: object, shadows: Shadow, index: number): string {
    if (shadows[index] !== undefined && this.#touched?.has(child) === false) return "";
    if (child instanceof MapSchema) {
      shadows[index] ??= new Map();
      return this.#diffMap(child, shadows[index] as Map<string, Shadow>);
    }
    if (child instanceof Schema) {
      shadows[index] ??= [];
      return this.#diffFields(child, shadows[index] as Shadow);
    }
    // Lists are short and mostly empty, and a merge patch replaces them whole.
    const before = shadows[index] ?? "[]";
    const items = JSON.stringify(child);
    shadows[index] = items;
    return items === before ? "" : items;
  }

  #diffMap(map: MapSchema<Schema>, shadows: Map<string, Shadow>): string {
    let text = "";
    map.forEach((node, id) => {
      if (this.#touched?.has(node) === false) return;
      const shadow = shadows.get(id) ?? [];
      if (shadow.length === 0) shadows.set(id, shadow);
      text = withEntry(text, labelOf(id), this.#diffFields(node, shadow));
    });
    for (const id of shadows.size === map.size ? [] : shadows.keys()) {
      if (map.has(id)) continue;
      shadows.delete(id);
      text = withEntry(text, labelOf(id), "null");
    }
    return text && `${text}}`;
  }
}

/** Field names and the state's keys, which are all numbers, need no escaping. */
function labelOf(key: string): string {
  return `"${key}":`;
}

function labelsOf(node: Schema): string[] {
  const known = fieldLabels.get(node.constructor);
  if (known) return known;
  const labels = Object.keys(Metadata.getFields(node.constructor)).map(labelOf);
  fieldLabels.set(node.constructor, labels);
  return labels;
}

function withEntry(text: string, label: string, json: string): string {
  return json ? text + (text ? "," : "{") + label + json : text;
}

function toJson(value: unknown): string {
  return Number.isFinite(value) ? `${value}` : (JSON.stringify(value) ?? "");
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
