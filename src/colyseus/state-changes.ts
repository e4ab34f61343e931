import { $changes, $values, type ChangeTree, type IRef, type MapSchema, type Schema } from "@colyseus/schema";

/** A node of a state that its encoder is about to send something of. It holds only until the changes are discarded. */
export interface Change {
  readonly tree: ChangeTree;
  /** Its children that are still the same objects, and have changed inside. */
  readonly within: Change[];
}

/** It goes by the encoder's own list, so a node that has not changed is never touched. */
export function changesOf(state: Schema): Change {
  const top: Change = { tree: treeOf(state), within: [] };
  if (!top.tree.root) throw new Error("Only a state that has an encoder keeps its changes.");
  const known = new Map<object, Change | undefined>().set(state, top);
  // Nothing for a node that has itself been set, or is in one that has.
  const place = (tree: ChangeTree): Change | undefined => {
    const { ref, parent, parentIndex } = tree;
    if (known.has(ref) || !parent) return known.get(ref);
    const above = known.get(parent) ?? place(treeOf(parent));
    const change =
      above && above.tree.getChange(parentIndex as number) === undefined ? { tree, within: [] } : undefined;
    if (change) above?.within.push(change);
    known.set(ref, change);
    return change;
  };
  for (let entry = top.tree.root.changes.next; entry; entry = entry.next) place(entry.changeTree);
  return top;
}

export function treeOf(node: object): ChangeTree {
  return (node as IRef)[$changes] as ChangeTree;
}

/** The key of a map's entry, even one that has just been deleted. */
export function keyAt(map: MapSchema, index: number): string {
  return map.$indexes.get(index) as string;
}

/** The fields' own array, which is much quicker to read than their getters. */
export function valuesOf(node: Schema): unknown[] {
  return (node as unknown as { [$values]: unknown[] })[$values];
}
