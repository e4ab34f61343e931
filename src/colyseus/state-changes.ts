import { $changes, $values, type ChangeTree, type IRef, type MapSchema, type Schema } from "@colyseus/schema";

/** What a state's encoder is about to send. It holds only until the changes are discarded. */
export class StateChanges {
  /** For each node that holds a change somewhere below it, the children that lead there. */
  readonly #trails = new Map<ChangeTree, ChangeTree[]>();

  constructor(state: Schema) {
    const { root } = treeOf(state);
    if (!root) throw new Error("Only a state that has an encoder keeps its changes.");
    for (let entry = root.changes.next; entry; entry = entry.next) this.#addTrail(entry.changeTree);
  }

  /** Visits each field or entry of the node that was set or deleted. */
  forEachSet(node: object, visit: (index: number) => void): void {
    treeOf(node).forEach(visit);
  }

  /** Visits each child that is still the same object, and has changed inside. */
  forEachChangedWithin(node: object, visit: (index: number, child: object) => void): void {
    const tree = treeOf(node);
    for (const { parentIndex, ref } of this.#trails.get(tree) ?? []) {
      if (tree.getChange(parentIndex as number) === undefined) visit(parentIndex as number, ref);
    }
  }

  #addTrail(tree: ChangeTree): void {
    const parent = tree.parent?.[$changes];
    if (!parent) return;
    const siblings = this.#trails.get(parent);
    if (!siblings) {
      this.#trails.set(parent, [tree]);
      this.#addTrail(parent);
    } else if (!siblings.includes(tree)) siblings.push(tree);
  }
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
