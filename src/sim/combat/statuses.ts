import { clamp, NEVER, stackedFactor } from "../../motion/index.ts";
import type { Actor, Ship, Source, Status } from "../bodies.ts";
import { lookUp } from "../definitions/content.ts";
import type { FightEvent } from "../script/events.ts";
import { carry, emit, endCarrier } from "../script/listeners.ts";
import { bodyFigure, newCarrier } from "../script/scope.ts";
import type { World } from "../world.ts";

export const MAX_SCRIPTED_SPEED_FACTOR = 3;
/** What state can carry. */
const MAX_HULL = 2e9;

/** Adds stacks up to the status's limit, and starts its time and its shield afresh. */
export function applyStatus(world: World, target: Actor, id: string, stacks: number, by: Source, ticks?: number): void {
  const kind = lookUp(world.content.statuses, id, "status");
  if (kind.exclusive)
    endStatuses(world, target, "removed", (other) => other.kind !== kind && other.kind.group === kind.group);
  const source = { cause: `status:${id}`, side: by.side, body: by.body, power: by.power };
  const held = target.statuses.find((other) => other.kind === kind);
  const status = held ?? { kind, source, stacks: 0, endTick: 0, shieldLeft: 0, carrier: undefined };
  status.source = source;
  status.stacks = Math.min(kind.maxStacks, status.stacks + stacks);
  // It lands in the middle of this tick, so its time starts with the next.
  status.endTick = Math.min(
    NEVER,
    world.tick + (ticks ?? bodyFigure(world, target, kind.durationTicks, {}, status)) + 1,
  );
  status.shieldLeft = statusFigure(world, target, status, "shield");
  if (status.carrier) status.carrier.source = source;
  if (held) setStatuses(target, target.statuses);
  else addStatus(world, target, status);
  if (world.script.isHeard) emit(world, eventOf("applied", target, status), status.carrier);
}

export function addStatus(world: World, body: Actor, status: Status): void {
  const { kind, source } = status;
  setStatuses(body, [...body.statuses, status]);
  if (kind.triggers.length === 0) return;
  const carrier = { ...newCarrier("status", source, body), status, outlastsLevel: kind.lasts === "run" };
  status.carrier = carry(world, carrier, kind.triggers);
}

/** Takes stacks off a status, or off each of a group. By default all of them. */
export function removeStacks(world: World, body: Actor, idOrGroup: string, stacks = Number.POSITIVE_INFINITY): void {
  const named = body.statuses.filter(({ kind }) => kind.id === idOrGroup || kind.group === idOrGroup);
  const spent = named.filter((status) => status.stacks <= stacks);
  for (const status of named) if (!spent.includes(status)) status.stacks -= stacks;
  if (body.isShip) scaleHull(body);
  endStatuses(world, body, "removed", (status) => spent.includes(status));
}

/** A status is in force on the ticks before its `endTick`. Clients predict by the same rule. */
export function expireStatuses(world: World, body: Actor): void {
  if (body.statuses.length === 0) return;
  endStatuses(world, body, "expired", ({ endTick }) => world.tick >= endTick);
  endStatuses(world, body, "removed", ({ kind, shieldLeft }) => kind.shield !== 0 && shieldLeft <= 0);
}

/** With no reason, as when its bearer dies, a status hears only that it has `ended`. */
export function endStatuses(
  world: World,
  body: Actor,
  reason: "expired" | "removed" | undefined,
  hasEnded: (status: Status) => boolean,
): void {
  if (!body.statuses.some(hasEnded)) return;
  const ended = body.statuses.filter(hasEnded);
  setStatuses(
    body,
    body.statuses.filter((status) => !ended.includes(status)),
  );
  for (const status of ended) {
    const event = eventOf(reason ?? "ended", body, status);
    if (reason) emit(world, event, status.carrier);
    endCarrier(world, status.carrier, event);
  }
}

/** The one way to change the list, since a body keeps what its statuses add up to. */
export function setStatuses(body: Actor, statuses: readonly Status[]): void {
  body.statuses = statuses;
  body.disables = statuses.reduce((bits, { kind }) => bits | kind.disables, body.isShip ? body.kind.disables : 0);
  body.untargetable = body.kind.untargetable || statuses.some(({ kind }) => kind.untargetable);
  body.forcedBehaviour = statuses.findLast(({ kind }) => kind.behaviour)?.kind.behaviour;
  if (body.isShip) scaleHull(body);
}

function scaleHull(ship: Ship): void {
  const scaled = ship.statuses.reduce(
    (hull, { kind, stacks }) => hull * stackedFactor(kind.hull, stacks),
    ship.kind.hull,
  );
  const maxHp = scaled === ship.kind.hull ? scaled : clamp(scaled, 1, MAX_HULL);
  if (maxHp !== ship.maxHp) Object.assign(ship, { hp: (ship.hp / ship.maxHp) * maxHp, maxHp });
}

/** Of the statuses whose `speed` is a number, which clients work out too. */
export function speedFactor(body: Actor): number {
  let factor = 1;
  for (const { kind, stacks } of body.statuses)
    if (typeof kind.speed === "number") factor *= stackedFactor(kind.speed, stacks);
  return factor;
}

/** Of those whose `speed` is an expression. For a ship it travels in state, as a part of its top speed. */
export function scriptedSpeedFactor(world: World, body: Actor): number {
  let factor = 1;
  for (const status of body.statuses) {
    if (typeof status.kind.speed !== "number") factor *= bodyFigure(world, body, status.kind.speed, {}, status);
  }
  return Math.min(MAX_SCRIPTED_SPEED_FACTOR, factor);
}

/** A number is for each stack. An expression has `stacks` to use, and gives the whole figure. */
export function statusFigure(
  world: World,
  body: Actor,
  status: Status,
  name: "shield" | "damagePerSecond" | "healPerSecond",
): number {
  const figure = status.kind[name];
  return typeof figure === "number" ? figure * status.stacks : bodyFigure(world, body, figure, {}, status);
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

function eventOf(name: FightEvent["name"], target: Actor, { kind, source, stacks }: Status): FightEvent {
  return { name, id: kind.id, source: source.body, target, amount: stacks };
}
