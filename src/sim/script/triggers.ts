import type { Actor } from "../bodies.ts";
import type { Trigger } from "../definitions/script.ts";
import type { World } from "../world.ts";
import type { FightEvent } from "./events.ts";
import { dropEndedListeners, type Listener, subjectOf } from "./listeners.ts";
import { pollConditions, pollTimersAndTouches } from "./polling.ts";
import { figureIn, type Scope, scopeOf, selfOf, withLocals } from "./scope.ts";
import { advanceSequences, startSequence } from "./sequences.ts";
import { type Delivery, spend } from "./state.ts";
import { refusalBy } from "./trace.ts";

/** The first of a tick's two fixed points: what waited goes on, then what has happened is handled. */
export function runTriggers(world: World): void {
  const { script } = world;
  if (!script.isHeard && script.sequences.length === 0) return;
  dropEndedListeners(world);
  advanceSequences(world);
  pollTimersAndTouches(world);
  handleEvents(world);
}

/** In the order in which they happened, each to its end or its first wait. No trigger runs inside another. */
export function handleEvents(world: World): void {
  const { script } = world;
  if (!script.isHeard) return;
  do {
    while (script.queue.length > 0) deliverWaiting(world);
    pollConditions(world);
  } while (script.queue.length > 0);
  script.depth = 0;
}

/** Two bullets in one tick must not both spend a status that the first takes off. The one that kills is still heard. */
function deliverWaiting(world: World): void {
  const waiting = world.script.queue;
  world.script.queue = [];
  const wasMoot = waiting.map(isMoot);
  for (const [index, delivery] of waiting.entries()) deliver(world, delivery, !wasMoot[index] && isMoot(delivery));
}

/** Whether what carries the trigger has gone, or one of two bodies that met. */
function isMoot({ listener: { carrier }, event: { name, source, target } }: Delivery): boolean {
  if ((name === "touched" || name === "used") && !(source?.alive && target?.alive)) return true;
  // A cast's and a volley's triggers hear of attacks that outlast them.
  return carrier.kind !== "cast" && carrier.kind !== "bullet" && (carrier.isOver || carrier.zone?.isWithdrawn === true);
}

function deliver(world: World, { listener, event, depth }: Delivery, isTooLate: boolean): void {
  const { trigger, carrier, memory } = listener;
  if (memory.isSpent || (carrier.kind === "phase" && carrier.isOver && event.name !== "ended")) return;
  if (!spend(world, 1, trigger.origin)) return;
  const bare = scopeOf(world, carrier, event);
  const scope = event.args ? withLocals(bare, event.args) : bare;
  if (!concerns(trigger, event, scope)) return;
  const refusal = isTooLate ? "an earlier trigger has taken it away" : findRefusal(listener, scope);
  const { script, tick } = world;
  script.observer?.({ type: "trigger", tick, origin: trigger.origin, event, self: selfOf(scope), refusal });
  if (refusal !== undefined) return;
  memory.isSpent = trigger.once === true;
  memory.readyTick = tick + figureIn(scope, trigger.cooldownTicks ?? 0);
  script.depth = depth;
  if (typeof trigger.do === "function") trigger.do(event);
  else startSequence(world, trigger.do, scope);
}

function concerns({ of, by, region }: Trigger, event: FightEvent, scope: Scope): boolean {
  // Polling has asked its `of`.
  if (region !== undefined) return true;
  const subject = subjectOf(event);
  if (of && !(subject && of(scope, subject))) return false;
  return !by || (event.source !== undefined && by(scope, event.source as Actor));
}

function findRefusal({ trigger, memory }: Listener, scope: Scope): string | undefined {
  const { world } = scope;
  if (world.tick < memory.readyTick) return "it is on its cooldown";
  const refusal = refusalBy(trigger.if, scope);
  if (refusal !== undefined) return refusal;
  const chance = figureIn(scope, trigger.chance ?? 1);
  return chance < 1 && world.random.mechanics() >= chance ? "its chance did not come up" : undefined;
}
