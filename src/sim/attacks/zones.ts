import { NEVER, type Point, type ZoneArea, zoneContains } from "../../motion/index.ts";
import type { Actor, Source } from "../bodies.ts";
import { landHit } from "../combat/damage.ts";
import { livingBodies, opposing } from "../combat/targeting.ts";
import type { Hit } from "../definitions/combat.ts";
import type { Side, ZoneAdvice, ZoneOrder } from "../mechanics/fight.ts";
import type { World } from "../world.ts";
import { addMarking, requireFinite, startTickFor, tickAfter } from "./timing.ts";

export interface Zone extends ZoneArea, Point {
  readonly id: number;
  readonly source: Source;
  follow: Actor | undefined;
  readonly affects: Side;
  readonly advice: ZoneAdvice;
  readonly hit: Hit | undefined;
  readonly split: boolean;
  readonly needs: number;
  readonly penalty: Hit | undefined;
  readonly shownTick: number;
  readonly landTick: number;
  /** The last tick on which it can hit. */
  readonly endTick: number;
  readonly pulseTicks: number;
  nextPulseTick: number;
  isWithdrawn: boolean;
}

const DEFAULT_PULSE_TICKS = 15;
/** A ship's zone may land at once. It stays in the world for this long all the same, so that players see it. */
const MIN_SHOWN_TICKS = 6;

export function addZone(world: World, source: Source, order: ZoneOrder): void {
  const { x, y } = order.at;
  const { angle = 0, reach, span = 0, needs = 0, split = false, delayTicks = 0, lingerTicks = 0 } = order;
  const { pulseTicks = DEFAULT_PULSE_TICKS } = order;
  requireFinite(source, "zone", { x, y, angle, reach, span, needs, delayTicks, pulseTicks });
  requireFinite(source, "zone", { lingerTicks: Math.min(lingerTicks, NEVER) });
  const affects = order.affects === "allies" ? source.side : opposing(source.side);
  const landTick = startTickFor(world, source, delayTicks);
  addMarking(world, world.zones, {
    id: world.nextId++,
    source,
    shape: order.shape ?? "circle",
    x: Math.fround(x),
    y: Math.fround(y),
    angle: Math.fround(angle),
    reach,
    span,
    follow: order.follow as Actor | undefined,
    affects,
    advice: order.advice ?? usualAdvice(source, affects, split || needs > 0),
    hit: order.hit,
    split,
    needs,
    penalty: order.penalty,
    shownTick: world.tick,
    landTick,
    endTick: tickAfter(landTick, lingerTicks),
    pulseTicks,
    nextPulseTick: landTick,
    isWithdrawn: false,
  });
}

export function resolveZones(world: World): void {
  for (const zone of world.zones) {
    followBody(zone);
    if (zone.isWithdrawn || world.tick < zone.nextPulseTick || world.tick > zone.endTick) continue;
    zone.nextPulseTick = world.tick + zone.pulseTicks;
    if (zone.hit || zone.penalty) land(world, zone);
  }
}

export function removeFinishedZones(world: World): void {
  if (world.zones.length === 0) return;
  world.zones = world.zones.filter((zone) => {
    followBody(zone);
    return !zone.isWithdrawn && world.tick < Math.max(zone.endTick, zone.shownTick + MIN_SHOWN_TICKS);
  });
}

function usualAdvice(source: Source, affects: Side, wantsCompany: boolean): ZoneAdvice {
  if (source.side === "party" || affects === "hostile") return "ignore";
  return wantsCompany ? "stand" : "avoid";
}

// A marker outlasts the ship under it, or leaving the room would be a way to dodge it for the party.
function followBody(zone: Zone): void {
  const { follow } = zone;
  if (!follow) return;
  zone.x = follow.x;
  zone.y = follow.y;
  if (follow.side === "hostile") zone.isWithdrawn ||= !follow.alive;
  else if (!follow.present) zone.follow = undefined;
}

function land(world: World, zone: Zone): void {
  const bodies = livingBodies(world, zone.affects);
  const inside = bodies.filter((body) => zoneContains(zone, zone, body));
  if (zone.penalty && inside.length < zone.needs) {
    for (const body of bodies) landHit(world, body, zone.penalty, zone.source, zone);
  }
  if (!zone.hit) return;
  for (const body of inside) landHit(world, body, zone.hit, zone.source, zone, zone.split ? 1 / inside.length : 1);
}
