import { clamp, type MeterCourse, meterAt } from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import type { MeterKind } from "../definitions/script.ts";
import type { World } from "../world.ts";
import { figureIn, type Scope } from "./scope.ts";

/** A named number on a body or on the fight. It is stored as a course, so drifting costs nothing. */
export interface Meter extends MeterCourse {
  readonly id: number;
  readonly kind: MeterKind;
  on: Actor | undefined;
  readonly outlastsLevel: boolean;
  /** For a meter that is kept for each other body, by that body's id. The meter itself holds what each starts from. */
  readonly byBody: Map<number, MeterCourse> | undefined;
}

/** Gives a body, or the fight, each of these meters that it has none of that name for. */
export function addMeters(
  scope: Scope,
  on: Actor | undefined,
  kinds: readonly MeterKind[],
  outlastsLevel = false,
): void {
  const { world } = scope;
  const holder = on ?? world.script;
  for (const kind of kinds) {
    world.script.steps += 0.5;
    if (findMeter(world, on, kind.id)) continue;
    const { min, perSecond } = kind;
    const max = Math.max(min, figureIn(scope, kind.max));
    const course = { min, max, value: clamp(figureIn(scope, kind.start), min, max), tick: world.tick, perSecond };
    const meter = {
      id: world.nextId++,
      kind,
      on,
      outlastsLevel,
      byBody: kind.perBody ? new Map() : undefined,
      ...course,
    };
    holder.meters = [...holder.meters, meter];
    if (kind.shown) world.meters.push(meter);
  }
}

/** For a ship whose upgrades may have changed what a `max` comes to. */
export function rescaleMeters(scope: Scope, meters: readonly Meter[]): void {
  for (const meter of meters) {
    if (typeof meter.kind.max === "number" || meter.byBody) continue;
    const { tick } = scope.world;
    const [value, max] = [meterAt(meter, tick), Math.max(meter.min, figureIn(scope, meter.kind.max))];
    Object.assign(meter, { max, value: Math.min(value, max), tick });
  }
}

export function removeMeters(world: World, on: Actor, kinds: readonly MeterKind[]): void {
  const stays = (meter: Meter): boolean => meter.on !== on || !kinds.includes(meter.kind);
  on.meters = on.meters.filter(stays);
  world.meters = world.meters.filter(stays);
}

export function findMeter(world: World, on: Actor | undefined, name: string): Meter | undefined {
  for (const meter of (on ?? world.script).meters) if (meter.kind.id === name) return meter;
  return undefined;
}

export function readMeter(world: World, meter: Meter | undefined, about?: Pick<Actor, "id">): number {
  if (!meter) return 0;
  if (!meter.byBody) return meterAt(meter, world.tick);
  const course = about && meter.byBody.get(about.id);
  return course ? meterAt(course, world.tick) : meter.value;
}

/** How full it is, from 0 to 1. */
export function shareOf(world: World, meter: Meter | undefined): number {
  return meter && meter.max > meter.min ? (readMeter(world, meter) - meter.min) / (meter.max - meter.min) : 0;
}

export interface MeterChange {
  set?: number | undefined;
  add?: number | undefined;
  perSecond?: number | undefined;
}

/** Without `about`, a meter that is kept for each body changes for all of them. */
export function changeMeter(world: World, meter: Meter, change: MeterChange, about?: Pick<Actor, "id">): void {
  const { byBody, min, max, value, perSecond } = meter;
  if (about && byBody && !byBody.has(about.id)) byBody.set(about.id, { min, max, value, perSecond, tick: world.tick });
  const courses = !byBody ? [meter] : about ? [byBody.get(about.id) as MeterCourse] : byBody.values();
  if (byBody && !about) world.script.steps += byBody.size / 20;
  for (const course of courses) {
    course.value = clamp((change.set ?? meterAt(course, world.tick)) + (change.add ?? 0), min, max);
    course.tick = world.tick;
    course.perSecond = change.perSecond ?? course.perSecond;
  }
}

export function removeFinishedMeters(world: World): void {
  if (world.meters.length > 0) world.meters = world.meters.filter(({ on }) => !on || on.isShip || on.alive);
}
