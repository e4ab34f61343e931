import { cos, NEVER, type Point, sin, type ZoneArea, type ZoneCourse } from "../../motion/index.ts";
import type { Actor, Source } from "../bodies.ts";
import { landHit } from "../combat/damage.ts";
import { isCounted, livingBodies, opponentsOf } from "../combat/sides.ts";
import type { Hit } from "../definitions/combat.ts";
import type { ZoneAdvice, ZoneOrder } from "../mechanics/fight.ts";
import type { EventName, FightEvent } from "../script/events.ts";
import { carry, emit, endCarrier, tell } from "../script/listeners.ts";
import { PER_HIT } from "../script/live.ts";
import { type Carrier, newCarrier } from "../script/scope.ts";
import { spendOnAttack } from "../script/state.ts";
import type { World } from "../world.ts";
import { hasRoomIn, requireFinite, startTickFor, tickAfter } from "./timing.ts";
import { areaOf, bodiesInside } from "./zone-areas.ts";

/** Its area is as it lands. `areaOf` gives it at this tick. */
export interface Zone extends ZoneArea, Point {
  readonly id: number;
  readonly source: Source;
  follow: Actor | undefined;
  /** The far end of a tether. */
  to: Actor | undefined;
  readonly course: ZoneCourse | undefined;
  readonly affects: NonNullable<ZoneOrder["affects"]>;
  /** It can hurt ships that did not ask for it. */
  readonly isThreat: boolean;
  readonly advice: ZoneAdvice;
  readonly hit: Hit | undefined;
  readonly split: boolean;
  readonly needs: number;
  readonly penalty: Hit | undefined;
  readonly byEdge: boolean | undefined;
  readonly isHeld: boolean;
  /** For one that turns with the ship that it follows: its angle from that ship's aim. */
  readonly angleFromAim: number | undefined;
  readonly needsSight: boolean;
  readonly shownTick: number;
  readonly landTick: number;
  /** The last tick on which it can hit. */
  readonly endTick: number;
  readonly pulseTicks: number;
  nextPulseTick: number;
  /** One that moves hits each body as it reaches it. By body id, the tick from which it can again. */
  readonly nextHitTicks: Map<number, number> | undefined;
  isWithdrawn: boolean;
  carrier: Carrier | undefined;
  /** Who was in it a tick ago, if it has triggers. */
  occupants: readonly Actor[];
}

const DEFAULT_PULSE_TICKS = 15;
/** A ship's zone may land at once. It stays in the world for this long all the same, so that players see it. */
const MIN_SHOWN_TICKS = 6;

export function addZone(world: World, source: Source, order: ZoneOrder): void {
  const { x, y } = order.at;
  const { angle = 0, reach, span = 0, needs = 0, split = false, delayTicks = 0, lingerTicks = 0 } = order;
  const { pulseTicks = DEFAULT_PULSE_TICKS, growth = 0, speed = 0, turn = 0, affects = "opponents" } = order;
  requireFinite(source, "zone", { x, y, angle, reach, span, needs, delayTicks, pulseTicks, growth, speed, turn });
  requireFinite(source, "zone", { lingerTicks: Math.min(lingerTicks, NEVER) });
  if (!hasRoomIn(world, world.zones)) return;
  const isThreat =
    source.side !== "party" || (affects !== "opponents" && source.script !== undefined && isHarmful(order));
  const landTick = startTickFor(world, isThreat, delayTicks);
  const [vx, vy] = order.follow ? [0, 0] : [Math.fround(cos(angle) * speed), Math.fround(sin(angle) * speed)];
  const isMoving = growth !== 0 || speed !== 0 || turn !== 0;
  const isAimed = order.isHeld && order.follow !== undefined && order.follow === source.body && !order.to;
  const zone: Zone = {
    id: world.nextId++,
    source,
    shape: order.to ? "line" : (order.shape ?? "circle"),
    x: Math.fround(x),
    y: Math.fround(y),
    angle: Math.fround(angle),
    reach,
    span,
    follow: order.follow as Actor | undefined,
    to: order.to as Actor | undefined,
    course: isMoving ? { landTick, growth: Math.fround(growth), vx, vy, turn: Math.fround(turn) } : undefined,
    affects,
    isThreat,
    advice: order.advice ?? usualAdvice(source, isThreat, order),
    hit: order.hit,
    split,
    needs,
    penalty: order.penalty,
    byEdge: order.byEdge,
    isHeld: order.isHeld === true,
    angleFromAim: isAimed ? Math.fround(angle - (order.follow as Actor).facing) : undefined,
    needsSight: order.needsSight === true,
    shownTick: world.tick,
    landTick,
    endTick: tickAfter(landTick, lingerTicks),
    pulseTicks,
    nextPulseTick: landTick,
    nextHitTicks: isMoving || order.to ? new Map() : undefined,
    isWithdrawn: false,
    carrier: undefined,
    occupants: [],
  };
  world.zones.push(zone);
  if (!order.triggers?.length) return;
  const carrier = { ...newCarrier("zone", source), zone, target: order.target as Actor | undefined };
  zone.carrier = carry(world, carrier, order.triggers);
  tell(world, zone.carrier, eventOf(world, zone, "started"));
}

export function resolveZones(world: World): void {
  const { tick } = world;
  for (const zone of world.zones) {
    followBody(zone);
    if (zone.isWithdrawn || tick < zone.landTick || tick > zone.endTick) continue;
    const isPulse = tick >= zone.nextPulseTick;
    if (isPulse) zone.nextPulseTick = tick + zone.pulseTicks;
    if (zone.carrier || ((zone.hit || zone.penalty) && (isPulse || zone.nextHitTicks))) land(world, zone, isPulse);
    if (tick === zone.endTick) finish(world, zone, "expired");
  }
}

export function removeFinishedZones(world: World): void {
  if (world.zones.length === 0) return;
  world.zones = world.zones.filter((zone) => {
    followBody(zone);
    const stays = !zone.isWithdrawn && world.tick < Math.max(zone.endTick, zone.shownTick + MIN_SHOWN_TICKS);
    if (!stays) finish(world, zone, world.tick < zone.landTick ? "interrupted" : undefined);
    return stays;
  });
}

export function isHarmful({ hit }: { hit?: Hit | undefined }): boolean {
  return Boolean(hit && (hit.damage || hit.knockback || hit.status || PER_HIT in hit));
}

function usualAdvice(source: Source, isThreat: boolean, order: ZoneOrder): ZoneAdvice {
  const sparesShips = source.side !== "party" && order.affects === "allies";
  if (!isThreat || sparesShips || (order.to && !isHarmful(order))) return "ignore";
  return order.split || order.needs ? "stand" : "avoid";
}

// A marker outlasts the ship under it, or leaving the room would be a way to dodge it for the party.
function followBody(zone: Zone): void {
  const { follow, to } = zone;
  if (to) zone.isWithdrawn ||= !to.alive || follow?.alive === false;
  if (!follow) return;
  zone.x = follow.x;
  zone.y = follow.y;
  if (zone.angleFromAim !== undefined) zone.angle = follow.facing + zone.angleFromAim;
  if (!follow.isShip) zone.isWithdrawn ||= !follow.alive;
  else if (!follow.present) zone.follow = undefined;
}

function land(world: World, zone: Zone, isPulse: boolean): void {
  const { source, hit, penalty, carrier, nextHitTicks } = zone;
  if (!spendOnAttack(world, 0, source)) return;
  const bodies = affectedBy(world, zone);
  world.script.steps += bodies.length / 20;
  const inside = bodiesInside(world, zone, bodies);
  const heads = inside.filter(isCounted).length;
  const origin = areaOf(world, zone);
  if (carrier && world.tick === zone.landTick) tell(world, carrier, eventOf(world, zone, "landed"));
  if (carrier) noteOccupants(world, zone, inside);
  if (penalty && isPulse && heads < zone.needs) {
    for (const body of bodies.filter(isCounted)) landHit(world, body, penalty, source, origin, { kind: "zone" });
  }
  const manner = { kind: "zone", share: zone.split ? 1 / Math.max(1, heads) : 1, carrier } as const;
  for (const body of hit ? inside : []) {
    if (nextHitTicks ? world.tick < (nextHitTicks.get(body.id) ?? 0) : !isPulse) continue;
    nextHitTicks?.set(body.id, world.tick + zone.pulseTicks);
    landHit(world, body, hit as Hit, source, origin, manner);
  }
}

function affectedBy(world: World, { affects, source: { side } }: Zone): Actor[] {
  if (affects === "opponents") return opponentsOf(world, side).filter((body) => body.alive && !body.untargetable);
  world.script.steps += world.enemies.length / 40;
  return livingBodies(world).filter((body) => {
    return affects === "allies" ? body.side === side : body.side !== "neutral" && !body.untargetable;
  });
}

function noteOccupants(world: World, zone: Zone, inside: readonly Actor[]): void {
  world.script.steps += (zone.occupants.length + inside.length) / 10;
  const before = new Set(zone.occupants);
  for (const body of inside) if (!before.delete(body)) emit(world, eventOf(world, zone, "entered", body), zone.carrier);
  for (const body of before) emit(world, eventOf(world, zone, "left", body), zone.carrier);
  zone.occupants = inside;
}

/** Everyone who entered leaves, so that what a trigger gave on the way in can be taken on the way out. */
function finish(world: World, zone: Zone, reason: "expired" | "interrupted" | undefined): void {
  const { carrier } = zone;
  if (!carrier || carrier.isOver) return;
  if (reason) tell(world, carrier, eventOf(world, zone, reason));
  noteOccupants(world, zone, []);
  endCarrier(world, carrier, eventOf(world, zone, "ended"));
}

function eventOf(world: World, zone: Zone, name: EventName, target = zone.carrier?.target): FightEvent {
  return { name, id: zone.source.ability, source: zone.source.body, target, here: areaOf(world, zone) };
}
