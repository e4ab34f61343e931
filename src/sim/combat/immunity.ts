import { NEVER } from "../../motion/index.ts";
import type { Actor, Enemy, Immunity, Status } from "../bodies.ts";
import type { Condition, Figure } from "../definitions/script.ts";
import type { Encounter } from "../encounter/encounter.ts";
import { heldHealth } from "../encounter/health.ts";
import type { World } from "../world.ts";
import { factorOf, guardOf } from "./traits.ts";

/** Held health is a product, which may land a rounding from the health that it left. */
const ROUNDING = 1e-9;
const READS_PHASE = /\bfight\.phase\b/;

/**
 * For clients and bots. It is worked out in the step, since hooks may draw random numbers and sync must not. So how often
 * each hook and expression is asked here is part of the rules, and the first cause that is found ends the search.
 */
export function noteImmunity(world: World, enemy: Enemy): void {
  const immunity = byTrait(world, enemy) ?? byAffix(enemy);
  enemy.immune = immunity !== undefined;
  enemy.immunity = immunity ?? byHold(world, enemy) ?? byFloor(enemy);
}

function byTrait(world: World, enemy: Enemy): Immunity | undefined {
  const { kind, statuses } = enemy;
  if (statuses.length === 0 && kind.damageTaken === 1 && !kind.guard) return undefined;
  let longest = factorOf(world, enemy, kind.damageTaken) === 0 ? ofBody(world, enemy, kind.damageTaken) : undefined;
  for (const status of statuses) {
    const isProof = factorOf(world, enemy, status.kind.damageTaken, undefined, status) === 0;
    if (isProof && status.endTick > (longest?.endTick ?? 0)) longest = ofStatus(status);
  }
  if (longest) return longest;
  const guard = guardOf(world, enemy);
  return guard && (isStatus(guard) ? ofStatus(guard) : ofBody(world, enemy, kind.guard));
}

function byAffix({ affixes }: Enemy): Immunity | undefined {
  for (const { affix, context, source } of affixes) {
    if (affix.isImmune?.(context) !== true) continue;
    const endTick = Math.ceil(affix.immuneUntil?.(context) ?? NEVER);
    return { cause: source.cause, endTick: endTick > 0 ? endTick : NEVER };
  }
  return undefined;
}

/** Its health has come down to an exit with `hold` that cannot be taken yet. */
function byHold(world: World, enemy: Enemy): Immunity | undefined {
  if (!world.encounter || !enemy.bossBody) return undefined;
  return isDownTo(enemy, heldHealth(world, enemy)) ? ofPhase(world.encounter) : undefined;
}

/** Only a floor that is a number: asking an expression or a hook once more could change the fight. */
function byFloor(enemy: Enemy): Immunity | undefined {
  for (const status of enemy.statuses) if (isAtFloor(enemy, status.kind.floor)) return ofStatus(status);
  return isAtFloor(enemy, enemy.kind.floor) ? ofKind(enemy) : undefined;
}

function isAtFloor(enemy: Enemy, share: Figure): boolean {
  return typeof share === "number" && isDownTo(enemy, share * enemy.maxHp);
}

function isDownTo({ hp, maxHp }: Enemy, floor: number): boolean {
  return floor > 0 && hp <= floor + maxHp * ROUNDING;
}

function isStatus(guard: Actor | Status): guard is Status {
  return !("isShip" in guard);
}

function ofStatus({ source, endTick }: Status): Immunity {
  return { cause: source.cause, endTick };
}

function ofKind({ kind }: Enemy): Immunity {
  return { cause: `enemy:${kind.id}`, endTick: NEVER };
}

/** A trait that goes by the phase is put down to the phase, which has a name and may have a clock. */
function ofBody({ encounter }: World, enemy: Enemy, trait: Figure | Condition | undefined): Immunity {
  return encounter && typeof trait === "object" && READS_PHASE.test(trait.text) ? ofPhase(encounter) : ofKind(enemy);
}

function ofPhase({ boss, current }: Encounter): Immunity {
  let endTick = NEVER;
  for (const { when, if: condition } of current?.phase.until ?? []) {
    if (current && when.kind === "after" && typeof when.ticks === "number" && !condition)
      endTick = Math.min(endTick, current.startTick + when.ticks);
  }
  return { cause: `boss:${boss.id}`, endTick };
}
