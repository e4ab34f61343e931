import type { ArraySchema } from "@colyseus/schema";
import { clamp } from "../motion/index.ts";
import { type EnemyState, type ShipState, StatusState } from "../schema/index.ts";
import type { Actor } from "../sim/bodies.ts";
import type { CatalogueIndex } from "./catalogue.ts";

// What ships and enemies have in common.

/** These stay unset, and so cost nothing, until they are first needed. */
export function copyHolds(copy: ShipState | EnemyState, { untargetable, attachment }: Actor): void {
  if (untargetable || copy.untargetable) copy.untargetable = untargetable;
  if (attachment || copy.attachedTo) copy.attachedTo = attachment ? (attachment.to.successor ?? attachment.to).id : 0;
}

export function copyStatuses(copies: ArraySchema<StatusState>, { statuses }: Actor, index: CatalogueIndex): void {
  while (copies.length > statuses.length) copies.pop();
  statuses.forEach(({ kind, stacks, endTick }, position) => {
    const fields = { kind: index.of(kind), stacks, endTick };
    const copy = copies[position];
    if (copy) copy.assign(fields);
    else copies.push(new StatusState(fields));
  });
}

/** Schema checks no ranges: a value too large would wrap around. */
export function int16(value: number): number {
  return clamp(Math.round(value), -32_768, 32_767) | 0;
}
