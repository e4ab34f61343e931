import {
  $refId,
  type ChangeTree,
  type DefinitionType,
  Encoder,
  encode,
  type Iterator,
  Metadata,
  OPERATION,
  Reflection,
  Schema,
} from "@colyseus/schema";
import { ShortIds } from "./short-ids.ts";
import { treeOf } from "./state-changes.ts";

/** An older protocol: how many of each class's first fields it has. */
export type FieldCounts = ReadonlyMap<unknown, number>;

const SWITCH_TO_STRUCTURE = 255;

/** For every encoder of the process. Each result is used before the next is made. */
let scratch = new Uint8Array(1024 * 1024);

const standIns = new WeakMap<object, () => Schema>();

/**
 * An older protocol is sent `standIn` in the place of `node`. It is of the same class and in no state, so that all rooms
 * can share it. Neither may change afterwards.
 */
export function sendToOlder<Node extends Schema>(node: Node, standIn: () => Node): void {
  standIns.set(node, standIn);
}

/**
 * Colyseus's encoder, with a second pass for an older protocol. That pass walks the same changes and leaves out the
 * newer fields and all that is under them. Unlike a `StateView`, it costs nothing in a room that has no older client.
 *
 * What it returns is only good until the next call on any encoder.
 */
export class StateEncoder {
  readonly #encoder: Encoder;
  /** For each node that has a stand-in, the first of the ids that were set aside for all that is in that. */
  readonly #firstIds = new WeakMap<object, number>();
  readonly #shortIds: ShortIds;

  /** The nodes of the `busy` classes get the shortest ids. */
  constructor(state: Schema, busy: readonly unknown[] = []) {
    this.#encoder = new Encoder(state);
    this.#shortIds = new ShortIds(this.#encoder, busy);
  }

  /** The classes and their fields, for the handshake. */
  encodeReflection(only?: FieldCounts): Uint8Array {
    if (!only) return Reflection.encode(this.#encoder);
    return Reflection.encode(new Encoder(new (truncate(this.#encoder.state.constructor, only))()));
  }

  /** Call it only while there are no changes to discard. */
  encodeAll(only?: FieldCounts): Uint8Array {
    if (!only) return keep(this.#encoder.encodeAll({ offset: 0 }, scratch));
    // Such a client was promised that an id means one node for good.
    this.#shortIds.stopReusing();
    return write((at) => this.#writeWhole(treeOf(this.#encoder.state), only, at));
  }

  /** For a decoder that has missed patches, before the whole state: a patch that drops each node whose id may be another's by now. */
  encodeForgetting(): Uint8Array {
    return write((at) => {
      for (const { ref } of this.#shortIds.maps) {
        scratch[at.offset++] = SWITCH_TO_STRUCTURE;
        encode.number(scratch, ref[$refId] as number, at);
        scratch[at.offset++] = OPERATION.CLEAR;
      }
    });
  }

  encodeChanges(only?: FieldCounts): Uint8Array {
    if (!only) return keep(this.#encoder.encode({ offset: 0 }, undefined, scratch));
    return write((at) => {
      for (let entry = this.#encoder.root.changes.next; entry; entry = entry.next) {
        const tree = entry.changeTree;
        if (!isKnown(tree, only)) continue;
        if (standIns.has(tree.ref)) this.#writeWhole(tree, only, at);
        else tree.forEach(this.#fieldWriter(tree, only, at, false));
      }
    });
  }

  discardChanges(): void {
    this.#encoder.discardChanges();
    this.#shortIds.freeThoseGone();
  }

  #writeWhole(own: ChangeTree, only: FieldCounts, at: Iterator): void {
    const tree = this.#standInFor(own) ?? own;
    const writeField = this.#fieldWriter(tree, only, at, true);
    tree.forEachLive((index) => writeField(index, OPERATION.ADD));
    tree.forEachChild((child) => isKnown(child, only) && this.#writeWhole(child, only, at));
  }

  /** Numbered for this state, until the next encoder takes it. */
  #standInFor({ ref: node }: ChangeTree): ChangeTree | undefined {
    const standIn = standIns.get(node)?.();
    if (!standIn) return undefined;
    const root = this.#encoder.root as unknown as { nextUniqueId: number };
    let nextId = this.#firstIds.get(node) ?? root.nextUniqueId;
    this.#firstIds.set(node, nextId);
    const number = (tree: ChangeTree, id: number): void => {
      tree.ref[$refId] = id;
      tree.forEachChild((child) => number(child, nextId++));
    };
    number(treeOf(standIn), node[$refId] as number);
    root.nextUniqueId = Math.max(root.nextUniqueId, nextId);
    return treeOf(standIn);
  }

  #fieldWriter(
    tree: ChangeTree,
    only: FieldCounts,
    at: Iterator,
    isWhole: boolean,
  ): (index: number, operation: OPERATION) => void {
    const count = countOf(tree, only);
    // A decoder starts at the root.
    let isCurrent = at.offset === 0 && tree.ref === this.#encoder.state;
    return (index, operation) => {
      if (index >= count) return;
      if (!isCurrent) {
        scratch[at.offset++] = SWITCH_TO_STRUCTURE;
        encode.number(scratch, tree.ref[$refId] as number, at);
        isCurrent = true;
      }
      // A negative index is an operation on a whole collection, such as clearing it.
      if (index < 0) scratch[at.offset++] = -index;
      else
        tree.encDescriptor.encoder(this.#encoder, scratch, tree, index, operation, at, isWhole, false, tree.metadata);
    };
  }
}

/** A collection has no count: all of its entries are known if it is. */
function countOf({ ref }: ChangeTree, only: FieldCounts): number {
  return only.get(ref.constructor) ?? Number.POSITIVE_INFINITY;
}

function isKnown(tree: ChangeTree, only: FieldCounts): boolean {
  const parent = tree.parent && treeOf(tree.parent);
  return !parent || ((tree.parentIndex as number) < countOf(parent, only) && isKnown(parent, only));
}

/** Colyseus moves to a larger buffer when one is too small. */
function keep(encoded: Uint8Array): Uint8Array {
  if (encoded.buffer !== scratch.buffer) scratch = new Uint8Array(encoded.buffer as ArrayBuffer);
  return encoded;
}

/** Writes past the end are lost but counted, so a second try has room. */
function write(writeAll: (at: Iterator) => void): Uint8Array {
  const at = { offset: 0 };
  writeAll(at);
  if (at.offset <= scratch.length) return scratch.subarray(0, at.offset);
  scratch = new Uint8Array(2 * at.offset);
  return write(writeAll);
}

const truncated = new WeakMap<FieldCounts, Map<unknown, typeof Schema>>();

/** The class as the older protocol had it. */
function truncate(whole: unknown, only: FieldCounts): typeof Schema {
  const classes = truncated.get(only) ?? new Map<unknown, typeof Schema>();
  truncated.set(only, classes);
  const older = (type: unknown): unknown => (only.has(type) ? truncate(type, only) : type);
  const olderField = (type: unknown): unknown =>
    typeof type === "object" && type !== null
      ? Object.fromEntries(Object.entries(type).map(([collection, item]) => [collection, older(item)]))
      : older(type);
  if (!classes.has(whole)) {
    const fields = Object.entries(Metadata.getFields(whole)).slice(0, only.get(whole));
    const types = Object.fromEntries(fields.map(([name, type]) => [name, olderField(type) as DefinitionType]));
    classes.set(whole, Metadata.setFields(class extends Schema {}, types));
  }
  return classes.get(whole) as typeof Schema;
}
