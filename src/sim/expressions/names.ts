import { type Point, SECONDS_PER_TICK } from "../../motion/index.ts";
import { areaOf } from "../attacks/zone-areas.ts";
import { type Actor, latest } from "../bodies.ts";
import { healthFraction } from "../encounter/health.ts";
import type { Side } from "../mechanics/fight.ts";
import { type Scope, selfOf } from "../script/scope.ts";
import type { Value, ValueType } from "../script/values.ts";
import { partyCentre, presentShips } from "../ships/party.ts";
import type { World } from "../world.ts";
import { toDegrees } from "./degrees.ts";

/** What a text that is compared with this one must be, so that a misspelt one is found at load. */
export type TextKind = "type" | "group" | "role" | "side" | "phase" | "ability" | "hit kind";

export interface Word<Of> {
  readonly type: ValueType;
  readonly text?: TextKind;
  read(of: Of, world: World): Value;
}

/** Those that only some places supply. */
export const CONTEXT_NAMES: Readonly<Record<string, Word<Scope>>> = {
  self: { type: "body", read: selfOf },
  owner: {
    type: "body",
    read: (scope) => latest(scope.carrier.status ? scope.carrier.source.body : selfOf(scope)?.owner),
  },
  source: { type: "body", read: ({ event }) => latest(event.source as Actor | undefined) },
  target: { type: "body", read: ({ event }) => latest(event.target as Actor | undefined) },
  origin: { type: "point", read: ({ event }) => copyOf(event.origin) },
  amount: { type: "number", read: ({ event }) => event.amount ?? 0 },
  kind: { type: "text", text: "hit kind", read: ({ event }) => event.kind ?? "" },
  angle: { type: "number", read: ({ event }) => toDegrees(event.angle ?? 0) },
  stacks: { type: "number", read: ({ carrier }) => carrier.status?.stacks ?? 0 },
  charge: { type: "number", read: ({ carrier }) => carrier.source.charge ?? 1 },
  zone: { type: "area", read: ({ carrier }, world) => carrier.zone && areaOf(world, carrier.zone) },
};

export const COMMON_NAMES: Readonly<Record<string, Word<Scope>>> = {
  here: { type: "point", read: (scope, world) => copyOf(hereOf(scope) ?? centreOf(world)) },
  centre: { type: "point", read: (_, world) => centreOf(world) },
  center: { type: "point", read: (_, world) => centreOf(world) },
};

/** What comes after `fight.`, besides `meters`. */
export const FIGHT_PROPERTIES: Readonly<Record<string, Word<World>>> = {
  time: { type: "number", read: ({ tick, progress }) => (tick - (progress?.startTick ?? tick)) * SECONDS_PER_TICK },
  phase: { type: "text", text: "phase", read: ({ encounter }) => encounter?.current?.phase.id ?? "" },
  phaseTime: {
    type: "number",
    read: ({ tick, encounter }) => (tick - (encounter?.current?.startTick ?? tick)) * SECONDS_PER_TICK,
  },
  healthShare: { type: "number", read: ({ encounter }) => (encounter ? healthFraction(encounter) : 0) },
  players: { type: "number", read: (world) => presentShips(world).length },
  level: { type: "number", read: ({ progress }) => progress?.number ?? 0 },
  difficulty: { type: "number", read: ({ options }) => options.difficulty ?? 1 },
  radius: {
    type: "number",
    read: ({ map, arena, bounds }) => (map ?? arena)?.footprint.targetR ?? bounds.halfWidth,
  },
};

/** Of the arena, of a map's floor or, in the open field, of the party. */
export function centreOf(world: World): Point {
  const { map, arena } = world;
  if (map) return { x: map.footprint.cx, y: map.footprint.cy };
  return arena ? { x: arena.x, y: arena.y } : partyCentre(world);
}

/** What `allies` and `opponents` are seen from. */
export function sideOf(scope: Scope): Side {
  return (selfOf(scope) ?? scope.carrier.source).side;
}

export function copyOf(point: Point | undefined): Point | undefined {
  return point && { x: point.x, y: point.y };
}

function hereOf(scope: Scope): Point | undefined {
  const { event, carrier, world } = scope;
  const isOfTime = event.name === "after" || event.name === "every" || event.name === "becomes";
  const place = event.here ?? (isOfTime ? undefined : event.target);
  return place ?? (carrier.zone && areaOf(world, carrier.zone)) ?? carrier.origin ?? selfOf(scope) ?? event.source;
}
