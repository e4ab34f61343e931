import { type Actor, latest } from "../bodies.ts";
import type { Trigger } from "../definitions/script.ts";
import { MAX_CASCADE_DEPTH } from "../limits.ts";
import { levelInPlay, type World } from "../world.ts";
import { EVENTS, type FightEvent, isPolled } from "./events.ts";
import { type Carrier, figureIn, scopeOf } from "./scope.ts";
import { cut, isOverworked, spend } from "./state.ts";

/** What a trigger remembers. It is JSON, since a run's and a ship's cross from level to level. */
export interface TriggerMemory {
  isSpent: boolean;
  readyTick: number;
  /** For `after` and `every`. */
  dueTick: number;
  wasTrue: boolean;
}

/** One trigger on one carrier. */
export interface Listener {
  readonly trigger: Trigger;
  readonly carrier: Carrier;
  memory: TriggerMemory;
  /** For `touched`: the pairs of bodies that touched a tick ago. */
  touching?: Set<string>;
  /** For a region: the bodies that were in it a tick ago. */
  occupants?: Set<Actor>;
}

/** What it costs to pass over a listener that has nothing to do. */
export const PASSING_STEPS = 0.01;

/** Starts listening, until `endCarrier`. */
export function carry(world: World, carrier: Carrier, triggers: readonly Trigger[]): Carrier {
  const { script } = world;
  const self = latest(carrier.self);
  const own: Listener[] = [];
  script.steps += triggers.length / 2;
  for (const trigger of triggers) {
    const dueTick = trigger.ticks === undefined ? 0 : world.tick + figureIn(scopeOf(world, carrier), trigger.ticks);
    const listener = { trigger, carrier, memory: { isSpent: false, readyTick: 0, dueTick, wasTrue: false } };
    carrier.listeners.push(listener);
    script.isHeard = true;
    if (isPolled(trigger.event) || trigger.region !== undefined)
      (trigger.becomes ? script.watchers : script.timers).push(listener);
    else if (trigger.hears === "self" && self) own.push(listener);
    else if (trigger.hears === "anyone") {
      if (!script.listeners.get(trigger.event)?.push(listener)) script.listeners.set(trigger.event, [listener]);
    }
  }
  if (self && own.length > 0) {
    script.steps += self.listeners.length / 50;
    self.listeners = [...self.listeners.filter(isListening), ...own];
  }
  return carrier;
}

/** Queues the carrier's `ended`, if an event is given. */
export function endCarrier(world: World, carrier: Carrier | undefined, last?: Omit<FightEvent, "name">): void {
  if (!carrier || carrier.isOver) return;
  if (last) tell(world, carrier, { ...last, name: "ended" });
  carrier.isOver = true;
  world.script.hasEnded = true;
}

export function dropEndedListeners({ script }: World): void {
  if (!script.hasEnded) return;
  script.hasEnded = false;
  script.timers = script.timers.filter(isListening);
  script.watchers = script.watchers.filter(isListening);
  for (const [name, listeners] of script.listeners) script.listeners.set(name, listeners.filter(isListening));
}

/** Queues an event for all who listen: its body, the status or cast that it is about, and those that hear anyone. */
export function emit(world: World, event: FightEvent, carrier?: Carrier): void {
  const { script } = world;
  if (!script.isHeard || !levelInPlay(world)) return;
  script.observer?.({ type: "event", tick: world.tick, event });
  if (carrier) tell(world, carrier, event);
  offerToAll(world, subjectOf(event)?.listeners, event);
  offerToAll(world, script.listeners.get(event.name), event);
}

function offerToAll(world: World, listeners: readonly Listener[] | undefined, event: FightEvent): void {
  for (const listener of listeners ?? []) {
    world.script.steps += PASSING_STEPS;
    if (listener.trigger.event !== event.name) continue;
    offer(world, listener, event);
    // The first that is cut stands for the rest.
    if (isOverworked(world)) return;
  }
}

/** Queues an event for one carrier's own triggers alone. */
export function tell(world: World, carrier: Carrier | undefined, event: FightEvent): void {
  for (const listener of carrier?.listeners ?? []) {
    world.script.steps += PASSING_STEPS;
    if (listener.trigger.hears === "carrier") offer(world, listener, event, true);
  }
}

export function subjectOf(event: FightEvent): Actor | undefined {
  const { subject } = EVENTS[event.name];
  return subject && (event[subject] as Actor | undefined);
}

/** A cast's own triggers hear of its attacks for as long as those last, which may be longer than it does. */
export function offer(world: World, listener: Listener, event: FightEvent, isOwn = false): void {
  const { trigger, carrier, memory } = listener;
  if (trigger.event !== event.name || memory.isSpent || (carrier.isOver && !isOwn) || !levelInPlay(world)) return;
  if (!spend(world, 1, trigger.origin) || (trigger.id !== undefined && trigger.id !== event.id)) return;
  const depth = world.script.depth + 1;
  if (depth <= MAX_CASCADE_DEPTH) world.script.queue.push({ listener, event, depth });
  else cut(world, trigger.origin, `${MAX_CASCADE_DEPTH} triggers in a row set each other off in one tick`);
}

function isListening({ carrier }: Listener): boolean {
  return !carrier.isOver;
}
