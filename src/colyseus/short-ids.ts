import { $refId, type ChangeTree, type Encoder } from "@colyseus/schema";
import { treeOf } from "./state-changes.ts";

/** An id below 128 takes one byte, and one below this two. Any other takes three, and later five. */
const FIRST_LONG_ID = 256;

type Root = Encoder["root"] & { nextUniqueId: number };

/**
 * Every change to a node starts with its id, and Colyseus only counts ids up. This keeps the short ones for the classes
 * that change most, and gives each out again once its node has gone. Their nodes must be entries of maps, and never be put back.
 */
export class ShortIds {
  /** The maps that have held a node whose id has since been freed. */
  readonly maps = new Set<ChangeTree>();
  /** 1 at each id that is free. */
  readonly #free = new Uint8Array(FIRST_LONG_ID);
  readonly #root: Root;
  #gone: number[] = [];
  #isReusing = true;

  constructor(encoder: Encoder, classes: readonly unknown[]) {
    const root = encoder.root as Root;
    const { add, remove } = encoder.root;
    this.#root = root;
    this.#free.fill(1, root.nextUniqueId);
    root.nextUniqueId = Math.max(root.nextUniqueId, FIRST_LONG_ID);

    root.add = (tree): boolean => {
      const isWanted = classes.includes(tree.ref.constructor) && tree.ref[$refId] === undefined;
      const id = isWanted ? this.#free.indexOf(1) : -1;
      if (id === -1) return add.call(root, tree);
      const { nextUniqueId } = root;
      this.#free[id] = 0;
      root.nextUniqueId = id;
      const isNew = add.call(root, tree);
      root.nextUniqueId = nextUniqueId;
      return isNew;
    };
    root.remove = (tree): number => {
      const { parent, ref } = tree;
      const parentsLeft = remove.call(root, tree);
      const id = ref[$refId] as number;
      if (parentsLeft === 0 && parent && id < FIRST_LONG_ID && classes.includes(ref.constructor)) {
        this.#gone.push(id);
        this.maps.add(treeOf(parent));
      }
      return parentsLeft;
    };
  }

  /** A decoder lets go of a node at the end of the patch that removes it, so call this after each. */
  freeThoseGone(): void {
    if (this.#gone.length === 0) return;
    for (const id of this.#isReusing ? this.#gone : []) {
      this.#free[id] = 1;
      // Or Colyseus would take the next node with this id for one that has come back.
      this.#root.refCount[id] = undefined as never;
    }
    this.#gone = [];
  }

  /** From now on, no id that anyone can hear of is given to another node. */
  stopReusing(): void {
    this.#isReusing = false;
  }
}
