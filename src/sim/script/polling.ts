import { distance } from "../../motion/index.ts";
import { type Actor, latest } from "../bodies.ts";
import { livingBodies } from "../combat/sides.ts";
import { CONTACT_SLACK } from "../limits.ts";
import { placesOf } from "../maps/places.ts";
import type { World } from "../world.ts";
import type { EventName } from "./events.ts";
import { type Listener, offer, PASSING_STEPS } from "./listeners.ts";
import { figureIn, scopeOf, selfOf } from "./scope.ts";
import { isOverworked, spend } from "./state.ts";
import { areaContains } from "./values.ts";

/** Queues each `after`, `every` and `touched` that is due, and each crossing of a region's edge. */
export function pollTimersAndTouches(world: World): void {
  const { script, tick } = world;
  script.steps += PASSING_STEPS * script.timers.length;
  const traced = script.observer && new Set<string>();
  for (const listener of script.timers) {
    if (tick < listener.memory.dueTick) continue;
    const { trigger, memory, carrier } = listener;
    // Those that are left stay due.
    if (!spend(world, 0, trigger.origin)) return;
    if (trigger.region !== undefined) pollRegion(world, listener, trigger.region);
    else if (trigger.ticks === undefined) pollTouches(world, listener, traced);
    else if (isAwake(listener)) {
      const isLast = trigger.event === "after";
      memory.dueTick = isLast ? Number.MAX_SAFE_INTEGER : tick + figureIn(scopeOf(world, carrier), trigger.ticks);
      fire(world, listener, trigger.event);
    }
  }
}

/** Queues each `becomes` whose condition has turned true. One that is true from the start has. */
export function pollConditions(world: World): void {
  for (const listener of world.script.watchers) {
    const { trigger, memory, carrier } = listener;
    world.script.steps += PASSING_STEPS;
    if (!trigger.becomes || !isAwake(listener)) continue;
    const wasTrue = memory.wasTrue;
    const isTrue = trigger.becomes.evaluate(scopeOf(world, carrier, { target: carrier.target }));
    // It was cut short, and has not turned false.
    if (isOverworked(world)) return;
    memory.wasTrue = isTrue;
    if (memory.wasTrue && !wasTrue) fire(world, listener, "becomes");
  }
}

/** A ship that is down or away keeps its triggers, but time does not set them off. */
function isAwake({ carrier, memory }: Listener): boolean {
  const isOnBody = carrier.kind === "body" || carrier.kind === "status";
  return !carrier.isOver && !memory.isSpent && !(isOnBody && carrier.self?.isShip && !carrier.self.alive);
}

function fire(world: World, listener: Listener, name: EventName): void {
  const { bullets, target } = listener.carrier;
  if (!bullets) offer(world, listener, { name, target });
  else for (const bullet of bullets()) offer(world, listener, { name, ...bullet });
}

/** `traced` holds the touches that this tick's trace has, since each listener finds them for itself. */
function pollTouches(world: World, listener: Listener, traced: Set<string> | undefined): void {
  const { trigger, carrier, touching: before } = listener;
  if (!isAwake(listener)) return;
  const scope = scopeOf(world, carrier);
  const bodies = livingBodies(world);
  const subjects = trigger.hears === "self" ? [selfOf(scope)] : bodies.filter((body) => trigger.of?.(scope, body));
  if (!spend(world, bodies.length * (1 + subjects.length) * TOUCH_STEPS, trigger.origin)) return;
  listener.touching = new Set();
  for (const target of subjects) {
    for (const source of bodies) {
      if (!target?.alive || source === target || !touches(source, target)) continue;
      if (!spend(world, 0.5, trigger.origin)) return;
      const pair = `${target.id} ${source.id}`;
      listener.touching.add(pair);
      if (before?.has(pair)) continue;
      const event = { name: "touched", source, target } as const;
      if (!traced?.has(pair)) world.script.observer?.({ type: "event", tick: world.tick, event });
      traced?.add(pair);
      offer(world, listener, event);
    }
  }
}

/** One that is inside from the start has `entered`, and one that dies or goes there has `left`. */
function pollRegion(world: World, listener: Listener, name: string): void {
  const { trigger, carrier } = listener;
  const area = world.map && placesOf(world.map.kind).named.get(name)?.area;
  if (!area || !isAwake(listener)) return;
  const scope = scopeOf(world, carrier);
  const bodies = trigger.hears === "self" ? [selfOf(scope)] : livingBodies(world);
  const corners = area.polygons?.reduce((sum, { length }) => sum + length / 2, 0) ?? 0;
  if (!spend(world, (bodies.length * corners * TOUCH_STEPS) / 4, trigger.origin)) return;
  const before = new Set(Array.from(listener.occupants ?? [], latest));
  listener.occupants = new Set(
    bodies.filter((body): body is Actor => body?.alive === true && areaContains(area, body)),
  );
  const [now, earlier] = trigger.event === "entered" ? [listener.occupants, before] : [before, listener.occupants];
  for (const target of now) {
    if (earlier.has(target) || trigger.of?.(scope, target) === false) continue;
    const event = { name: trigger.event, id: name, target };
    world.script.observer?.({ type: "event", tick: world.tick, event });
    offer(world, listener, event);
  }
}

/** Testing one pair costs far less than one step of an expression. */
const TOUCH_STEPS = 0.05;

function touches(a: Actor, b: Actor): boolean {
  return distance(a, b) <= a.radius + b.radius + CONTACT_SLACK;
}
