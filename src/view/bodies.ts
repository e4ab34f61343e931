import {
  type Bounds,
  type Course,
  clamp,
  courseOf,
  type Driven,
  distance,
  extrapolate,
  type Handling,
  isDashing,
  nearestInside,
  type Point,
  type ShipMotion,
  stackedFactor,
} from "../motion/index.ts";
import {
  type BossRoomState,
  type EnemyState,
  RARITY_NAMES,
  type ShipState,
  SIDES,
  type StatusState,
} from "../schema/index.ts";
import { asWeapon, entryAt, type Kinds, type ShipKind, type StatusKind } from "./catalogue.ts";
import type { EnemyView, ImmunityView, ShipView, SlotView, StatusView } from "./scene.ts";
import { hindranceOf, purseOf, slotsOf, viewSlot } from "./slots.ts";

export function viewShip(
  id: number,
  ship: ShipState,
  state: BossRoomState,
  kinds: Kinds,
  bounds: Bounds,
  tick: number,
): ShipView {
  const kind = entryAt(kinds.ships, ship.kind);
  const { vx, vy, aim, hull, maxHull, shield, maxShield, downed } = ship;
  const side = SIDES[ship.side ?? 0];
  const { x, y } = keptInside(
    extrapolate(courseOfShip(ship, state), Math.min(tick, driveEnd(ship, state))),
    kind.radius,
    bounds,
  );
  const statuses = statusesAt(ship.statuses, kinds, tick);
  const disables = disablesOf(kind, statuses);
  const purse = purseOf(state, kinds, id);
  const known = slotsOf(ship, kinds, state.tick);
  const weapon = known.find(({ button }) => button === "fire")?.ability;
  return {
    id,
    kind,
    weapon: weapon ? asWeapon(entryAt(kinds.mechanics, weapon.index)) : entryAt(kinds.weapons, ship.weapon),
    x,
    y,
    vx,
    vy,
    radius: kind.radius,
    aim,
    speed: ship.speed * speedFactorOf(statuses),
    hull,
    maxHull,
    shield,
    maxShield,
    downed,
    reviveProgress: ship.revivePercent / 100,
    dashing: isDashing(ship, tick),
    invulnerable: tick < ship.invulnerableUntilTick,
    dashTicksLeft: Math.max(0, ship.dashReadyTick - tick),
    ...kitOf(
      known.map((slot) => viewSlot(slot, kinds, purse, hindranceOf(ship, disables, speedFactorOf(statuses)), tick)),
    ),
    statuses: viewStatuses(statuses, tick),
    side: side === "party" ? undefined : side,
    steered: ship.steered,
    attachedTo: ship.attachedTo || undefined,
    untargetable: ship.untargetable,
    disables,
    driven: tick < (ship.driveEndTick ?? 0) - 1,
    offer: Array.from(ship.offer, (index) => entryAt(kinds.statuses, index)),
    beingRevived: false,
  };
}

export function kitOf(slots: SlotView[]): Pick<ShipView, "abilities" | "slots"> {
  return {
    slots,
    abilities: slots.flatMap(({ button, kind, ticksLeft }) => (button === "fire" ? [] : { kind, ticksLeft })),
  };
}

export function viewEnemy(
  id: number,
  enemy: EnemyState,
  state: BossRoomState,
  kinds: Kinds,
  bounds: Bounds,
  tick: number,
): EnemyView {
  const { vx, vy, radius, facing, hp, maxHp, immune } = enemy;
  const { x, y } = keptInside(extrapolate(courseOf(enemy, state.tick), tick), radius, bounds);
  const casting = enemy.cast < 0 ? undefined : entryAt(kinds.mechanics, enemy.cast);
  return {
    id,
    kind: entryAt(kinds.enemies, enemy.kind),
    rarity: entryAt(RARITY_NAMES, enemy.rarity),
    isBoss: enemy.bar >= 0,
    x,
    y,
    vx,
    vy,
    radius,
    facing,
    hp,
    maxHp,
    immune,
    affixes: Array.from(enemy.affixes, (index) => entryAt(kinds.mechanics, index)),
    cast: casting && { kind: casting, progress: clamp((tick - enemy.castTick) / casting.telegraphTicks, 0, 1) },
    statuses: viewStatuses(statusesAt(enemy.statuses, kinds, tick), tick),
    untargetable: enemy.untargetable,
    useRange: enemy.useRange || undefined,
    attachedTo: enemy.attachedTo || undefined,
    sharesHealthWith: enemy.sharesHealthWith || undefined,
    solid: undefined,
    owner: enemy.owner,
    bar: enemy.bar < 0 ? undefined : enemy.bar,
    immunity: viewImmunity(enemy, state, kinds, tick),
  };
}

const IMMUNITY_SOURCES: Record<string, ImmunityView["source"]> = { affix: "affix", status: "status", boss: "phase" };

function viewImmunity(
  enemy: EnemyState,
  { boss }: BossRoomState,
  kinds: Kinds,
  tick: number,
): ImmunityView | undefined {
  const { immuneBy = -1, immuneUntilTick } = enemy;
  if (immuneBy < 0) return undefined;
  const kind = entryAt(kinds.mechanics, immuneBy);
  const source = IMMUNITY_SOURCES[kind.cause.slice(0, kind.cause.indexOf(":"))] ?? "trait";
  const ticksLeft = immuneUntilTick ? Math.max(0, immuneUntilTick - tick) : undefined;
  return { source, kind, name: source === "phase" ? boss.phaseName : kind.name, ticksLeft };
}

/** By the server's own rule. */
export function isBeingRevived(ship: ShipView, ships: readonly ShipView[], { reviveRadius }: Kinds): boolean {
  return ship.downed && ships.some((other) => !other.downed && !other.side && distance(other, ship) <= reviveRadius);
}

/** The state of an enemy, an ally or a neutral. */
export function otherBodyOf(state: BossRoomState, id: number): EnemyState | undefined {
  const key = String(id);
  return state.enemies.get(key) ?? state.allies.get(key) ?? state.neutrals.get(key);
}

/** Where it is at the state's own tick. */
export function positionOf(body: EnemyState, { tick }: BossRoomState): Point {
  return extrapolate(courseOf(body, tick), tick);
}

/** A ship that is carried goes where its carrier does. */
export function courseOfShip(ship: ShipState, state: BossRoomState): Course {
  const { x, y, attachedTo } = ship;
  const carrier = attachedTo ? (otherBodyOf(state, attachedTo) ?? state.ships.get(String(attachedTo))) : undefined;
  if (carrier) return { x, y, vx: carrier.vx, vy: carrier.vy, courseTick: state.tick };
  return { x, y, vx: ship.vx + ship.pullX, vy: ship.vy + ship.pullY, courseTick: state.tick };
}

export function handlingOf(ship: ShipState, kinds: Kinds): Handling {
  const { radius, acceleration, dashSpeed, dashTicks, dashCooldownTicks } = entryAt(kinds.ships, ship.kind);
  return { radius, speed: ship.speed, acceleration, dashSpeed, dashTicks, dashCooldownTicks };
}

/** A copy, to fly on. */
export function motionOf(ship: ShipState): ShipMotion & Driven {
  const { x, y, vx, vy, pullX, pullY, dashEndTick, dashReadyTick, driveX = 0, driveY = 0, driveEndTick = 0 } = ship;
  return { x, y, vx, vy, pullX, pullY, dashEndTick, dashReadyTick, driveX, driveY, driveEndTick };
}

export interface KnownStatus {
  kind: StatusKind;
  stacks: number;
  endTick: number;
}

/** Those that are in force. */
export function statusesAt(statuses: Iterable<StatusState>, kinds: Kinds, tick: number): KnownStatus[] {
  const known: KnownStatus[] = [];
  for (const { kind, stacks, endTick } of statuses) {
    if (tick < endTick) known.push({ kind: entryAt(kinds.statuses, kind), stacks, endTick });
  }
  return known;
}

export function disablesOf(ship: ShipKind, statuses: readonly KnownStatus[]): number {
  return statuses.reduce((bits, { kind }) => bits | (kind.disables ?? 0), ship.disables ?? 0);
}

export function speedFactorOf(statuses: readonly KnownStatus[]): number {
  return statuses.reduce((factor, { kind, stacks }) => factor * stackedFactor(kind.speed, stacks), 1);
}

export function viewStatuses(statuses: readonly KnownStatus[], tick: number): StatusView[] {
  return statuses.map(({ kind, stacks, endTick }) => ({ kind, stacks, ticksLeft: endTick - tick }));
}

/** A lunge is too fast to extrapolate past its end. */
function driveEnd({ driveEndTick = 0 }: ShipState, { tick }: BossRoomState): number {
  return driveEndTick > tick + 1 ? driveEndTick - 1 : Number.POSITIVE_INFINITY;
}

function keptInside({ x, y }: Point, radius: number, bounds: Bounds): Point {
  return nearestInside(bounds, x, y, radius);
}
