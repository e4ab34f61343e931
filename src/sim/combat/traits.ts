import { stackedFactor } from "../../motion/index.ts";
import type { Actor, Enemy, Status } from "../bodies.ts";
import type { Figure, Formula } from "../definitions/script.ts";
import { HIT_FIELDS } from "../script/events.ts";
import { bodyScope, type Scope } from "../script/scope.ts";
import type { World } from "../world.ts";

// What a body's own traits and those of its statuses make of a hit. With no hit, only those count that hold for any.

type HitEvent = Scope["event"];

export function isGuarded(world: World, body: Actor, hit?: HitEvent): boolean {
  if (body.kind.guard && ask(world, body, body.kind.guard, hit)) return true;
  for (const status of body.statuses) {
    if (status.kind.guard && ask(world, body, status.kind.guard, hit, status)) return true;
  }
  return false;
}

export function hitFactor(
  world: World,
  body: Actor,
  trait: "damageTaken" | "damageDealt" | "healingTaken",
  hit?: HitEvent,
): number {
  let factor = factorOf(world, body, body.kind[trait], hit);
  for (const status of body.statuses) factor *= factorOf(world, body, status.kind[trait], hit, status);
  return factor;
}

/** For clients and bots. It is worked out in the step, since hooks may draw random numbers and sync must not. */
export function noteImmunity(world: World, enemy: Enemy): void {
  const { affixes, statuses, kind } = enemy;
  const isPlain = statuses.length === 0 && kind.damageTaken === 1 && !kind.guard;
  enemy.immune = (!isPlain && isProof(world, enemy)) || (affixes.length > 0 && affixes.some(makesImmune));
}

function isProof(world: World, body: Actor): boolean {
  return hitFactor(world, body, "damageTaken") === 0 || isGuarded(world, body);
}

function makesImmune({ affix, context }: Enemy["affixes"][number]): boolean {
  return affix.isImmune?.(context) === true;
}

function factorOf(world: World, body: Actor, figure: Figure, hit: HitEvent | undefined, status?: Status): number {
  if (typeof figure !== "number") return ask(world, body, figure, hit, status) ?? 1;
  return status ? stackedFactor(figure, status.stacks) : figure;
}

function ask<T>(world: World, body: Actor, formula: Formula<T>, hit?: HitEvent, status?: Status): T | undefined {
  if (!hit && (formula.uses.has("random") || HIT_FIELDS.some((name) => formula.uses.has(name)))) return undefined;
  return formula.evaluate(bodyScope(world, body, hit, status));
}
