import { stackedFactor } from "../../motion/index.ts";
import type { Actor, Source } from "../bodies.ts";
import { lookUp } from "../definitions/content.ts";
import type { World } from "../world.ts";

/** Adds stacks up to the status's limit, and starts its time and its shield afresh. */
export function applyStatus(world: World, target: Actor, id: string, stacks: number, by: Source): void {
  const kind = lookUp(world.content.statuses, id, "status");
  const source = { cause: `status:${id}`, side: by.side, body: by.body, power: by.power };
  let status = target.statuses.find((other) => other.kind === kind);
  if (!status) {
    status = { kind, source, stacks: 0, endTick: 0, shieldLeft: 0 };
    target.statuses.push(status);
  }
  status.source = source;
  status.stacks = Math.min(kind.maxStacks, status.stacks + stacks);
  // It lands in the middle of this tick, so its time starts with the next.
  status.endTick = world.tick + kind.durationTicks + 1;
  status.shieldLeft = kind.shield * status.stacks;
}

/** A status is in force on the ticks before its `endTick`. Clients predict by the same rule. */
export function expireStatuses(world: World, body: Actor): void {
  if (body.statuses.length === 0) return;
  body.statuses = body.statuses.filter(({ kind, endTick, shieldLeft }) => {
    return world.tick < endTick && (kind.shield === 0 || shieldLeft > 0);
  });
}

export function statusFactor(body: Actor, effect: "speed" | "damageTaken" | "damageDealt"): number {
  let factor = 1;
  for (const { kind, stacks } of body.statuses) factor *= stackedFactor(kind[effect], stacks);
  return factor;
}

/** Spends the body's shield statuses on a hit, oldest first, and returns the damage that is left. */
export function absorb(body: Actor, damage: number): number {
  let left = damage;
  for (const status of body.statuses) {
    const absorbed = Math.min(left, status.shieldLeft);
    status.shieldLeft -= absorbed;
    left -= absorbed;
  }
  return left;
}
