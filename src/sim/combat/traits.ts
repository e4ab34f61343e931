import { stackedFactor } from "../../motion/index.ts";
import type { Actor, Status } from "../bodies.ts";
import type { Figure, Formula } from "../definitions/script.ts";
import { HIT_FIELDS } from "../script/events.ts";
import { bodyScope, type Scope } from "../script/scope.ts";
import type { World } from "../world.ts";

// What a body's own traits and those of its statuses make of a hit. With no hit, only those count that hold for any.

type HitEvent = Scope["event"];

/** What cancels the hit: the body itself, or one of its statuses. */
export function guardOf(world: World, body: Actor, hit?: HitEvent): Actor | Status | undefined {
  if (body.kind.guard && ask(world, body, body.kind.guard, hit)) return body;
  for (const status of body.statuses) {
    if (status.kind.guard && ask(world, body, status.kind.guard, hit, status)) return status;
  }
  return undefined;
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

export function factorOf(world: World, body: Actor, figure: Figure, hit?: HitEvent, status?: Status): number {
  if (typeof figure !== "number") return ask(world, body, figure, hit, status) ?? 1;
  return status ? stackedFactor(figure, status.stacks) : figure;
}

function ask<T>(world: World, body: Actor, formula: Formula<T>, hit?: HitEvent, status?: Status): T | undefined {
  if (!hit && (formula.uses.has("random") || HIT_FIELDS.some((name) => formula.uses.has(name)))) return undefined;
  return formula.evaluate(bodyScope(world, body, hit, status));
}
