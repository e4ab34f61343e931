import {
  type Bounds,
  type Course,
  clamp,
  courseOf,
  extrapolate,
  isDashing,
  nearestInside,
  type Point,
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
import { entryAt, type Kinds } from "./catalogue.ts";
import type { EnemyView, ShipView, StatusView } from "./scene.ts";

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
  const { x, y } = keptInside(extrapolate(courseOfShip(ship, state), tick), kind.radius, bounds);
  const buttons = [
    [ship.ability1, ship.ability1ReadyTick],
    [ship.ability2, ship.ability2ReadyTick],
  ] as const;
  return {
    id,
    kind,
    weapon: entryAt(kinds.weapons, ship.weapon),
    x,
    y,
    vx,
    vy,
    radius: kind.radius,
    aim,
    speed: ship.speed * speedFactorAt(ship, kinds, tick),
    hull,
    maxHull,
    shield,
    maxShield,
    downed,
    reviveProgress: ship.revivePercent / 100,
    dashing: isDashing(ship, tick),
    invulnerable: tick < ship.invulnerableUntilTick,
    dashTicksLeft: Math.max(0, ship.dashReadyTick - tick),
    abilities: buttons
      .filter(([index]) => index >= 0)
      .map(([index, readyTick]) => ({
        kind: entryAt(kinds.mechanics, index),
        ticksLeft: Math.max(0, readyTick - tick),
      })),
    statuses: viewStatuses(ship.statuses, kinds, tick),
    side: side === "party" ? undefined : side,
    steered: ship.steered,
    attachedTo: ship.attachedTo || undefined,
    untargetable: ship.untargetable,
    disables: disablesAt(ship, kinds, tick),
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
    statuses: viewStatuses(enemy.statuses, kinds, tick),
    untargetable: enemy.untargetable,
    useRange: enemy.useRange || undefined,
    attachedTo: enemy.attachedTo || undefined,
    sharesHealthWith: enemy.sharesHealthWith || undefined,
    solid: undefined,
  };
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

export function disablesAt(ship: ShipState, kinds: Kinds, tick: number): number {
  let disables = 0;
  for (const { kind, endTick } of ship.statuses) {
    if (tick < endTick) disables |= entryAt(kinds.statuses, kind).disables ?? 0;
  }
  return disables;
}

export function speedFactorAt(ship: ShipState, kinds: Kinds, tick: number): number {
  let factor = 1;
  for (const { kind, stacks, endTick } of ship.statuses) {
    if (tick < endTick) factor *= stackedFactor(entryAt(kinds.statuses, kind).speed, stacks);
  }
  return factor;
}

function viewStatuses(statuses: Iterable<StatusState>, kinds: Kinds, tick: number): StatusView[] {
  const views: StatusView[] = [];
  for (const { kind, stacks, endTick } of statuses) {
    if (tick < endTick) views.push({ kind: entryAt(kinds.statuses, kind), stacks, ticksLeft: endTick - tick });
  }
  return views;
}

function keptInside({ x, y }: Point, radius: number, bounds: Bounds): Point {
  return nearestInside(bounds, x, y, radius);
}
