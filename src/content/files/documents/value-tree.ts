import type { FieldPath } from "../../document.ts";

/** A value that knows where its parts are written. An alias is the same node as its anchor. */
export type ValueNode =
  | { kind: "scalar"; value: unknown; levels: 0 }
  | { kind: "map" | "list"; entries: Map<string, PlacedNode>; levels: number };

export interface PlacedNode {
  /** Of the key in a map, of the item in a list. */
  offset: number;
  node: ValueNode;
}

/** Plain data in which no object appears twice, so changing one use of an anchor leaves the others alone. */
export function toData(node: ValueNode): unknown {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return Array.from(node.entries.values(), (entry) => toData(entry.node));
  return Object.fromEntries(Array.from(node.entries, ([key, entry]) => [key, toData(entry.node)]));
}

/** Where `path` is written, or the longest start of it that exists. */
export function offsetOf(root: PlacedNode, path: FieldPath): number {
  let entry = root;
  for (const key of path) {
    const child = entry.node.kind === "scalar" ? undefined : entry.node.entries.get(String(key));
    if (!child) break;
    entry = child;
  }
  return entry.offset;
}
