import { angleTo, type Point, SECONDS_PER_TICK } from "../../motion/index.ts";
import { type Actor, creditFor, type Enemy, type Ship, type Source } from "../bodies.ts";
import type { Hit } from "../definitions/combat.ts";
import { filterDamage } from "../enemies/affix-chain.ts";
import { knockBack } from "../moving/push.ts";
import type { FightEvent, HitKind } from "../script/events.ts";
import { emit, tell } from "../script/listeners.ts";
import { PER_HIT, type PerHit } from "../script/live.ts";
import { type Carrier, newCarrier, scopeOf } from "../script/scope.ts";
import { spendOnAttack } from "../script/state.ts";
import type { World } from "../world.ts";
import { healthFloor, setHealth } from "./health.ts";
import { absorb, applyStatus, statusFigure } from "./statuses.ts";
import { guardOf, hitFactor } from "./traits.ts";

/** How a hit comes. */
export interface Manner {
  kind: HitKind;
  /** Scales its damage and healing. */
  share?: number;
  /** By default those of its source. */
  tags?: readonly string[] | undefined;
  /** The zone or the bullet, if it has triggers. */
  carrier?: Carrier | undefined;
  angle?: number | undefined;
}

const DIRECT: Manner = { kind: "direct" };
const OVER_TIME: Manner = { kind: "status", share: SECONDS_PER_TICK };

/** Lands a hit. Knockback is away from `origin`. */
export function landHit(
  world: World,
  target: Actor,
  written: Hit,
  source: Source,
  origin: Point,
  manner = DIRECT,
): void {
  checkFigure(source, "damage", written.damage);
  checkFigure(source, "heal", written.heal);
  checkFigure(source, "stacks", written.stacks);
  checkFigure(source, "knockback", written.knockback);
  if (!target.alive || (source.side !== target.side && isProtected(world, target))) return;
  if (!spendOnAttack(world, 2, source)) return;
  const { kind, share = 1, tags = source.tags, carrier, angle } = manner;
  const hit = PER_HIT in written ? figuresFor(world, written as PerHit, source, target) : written;
  const amount = (hit.damage ?? 0) * share * source.power;
  const { cause, body, ability: id } = source;
  const event: FightEvent = { name: "hit", id, source: body, target, cause, amount, kind, tags, origin, angle };
  if ((amount > 0 || source.side !== target.side) && guardOf(world, target, event)) {
    emit(world, { ...event, name: "blocked" }, carrier);
    return;
  }
  if (id !== undefined) emit(world, event, source.carrier);
  tell(world, carrier, event);
  if (amount > 0) dealDamage(world, target, amount, source, event);
  if (!target.alive) return;
  if (hit.heal && !(source.healsOnlyAllies && source.side !== target.side))
    heal(world, target, hit.heal * share, source, event);
  if (hit.status) applyStatus(world, target, hit.status, hit.stacks ?? 1, source);
  if (hit.knockback) knockBack(world, target, hit.knockback, angleTo(origin, target));
}

/** Damage and healing over time. */
export function pulseStatuses(world: World, body: Actor): void {
  for (const status of body.statuses) {
    const { kind, source } = status;
    if (kind.damagePerSecond === 0 && kind.healPerSecond === 0) continue;
    const damage = statusFigure(world, body, status, "damagePerSecond");
    const hit = { damage, heal: statusFigure(world, body, status, "healPerSecond") };
    landHit(world, body, hit, source, body, kind.tags.length > 0 ? { ...OVER_TIME, tags: kind.tags } : OVER_TIME);
  }
}

/** The hit, with the figures that content wrote as expressions worked out for this target. */
export function figuresFor(world: World, hit: PerHit, source: Source, target: Actor | undefined): Hit {
  const scope = scopeOf(world, newCarrier("cast", source), { source: source.body, target });
  const figures = Object.entries(hit[PER_HIT] ?? {}).map(([name, formula]) => [name, formula.evaluate(scope)]);
  return { ...hit, ...Object.fromEntries(figures) };
}

function isProtected(world: World, target: Actor): boolean {
  return target.isShip && world.tick < target.invulnerableUntilTick;
}

function dealDamage(world: World, target: Actor, base: number, source: Source, hit: FightEvent): void {
  const boost = source.body ? hitFactor(world, source.body, "damageDealt", hit) : 1;
  const damage = Math.min(Number.MAX_SAFE_INTEGER, base * boost * hitFactor(world, target, "damageTaken", hit));
  if (!(damage > 0)) return;
  if (target.isShip) damageShip(world, target, absorb(target, damage), source, hit);
  else damageEnemy(world, target, absorb(target, filterDamage(target, damage)), source, hit);
}

function damageShip(world: World, ship: Ship, damage: number, source: Source, hit: FightEvent): void {
  // Ships that take no damage still set off what a hit would, or the fight that is being tuned would be another.
  if (world.options.invulnerable) reportDamage(world, hit, damage);
  if (damage === 0 || world.options.invulnerable) return;
  const onShield = Math.min(ship.shield, damage);
  const hp = healthAfter(world, ship, damage - onShield);
  const taken = Math.min(damage, onShield + ship.hp - hp);
  ship.record.damageTaken.set(source.cause, (ship.record.damageTaken.get(source.cause) ?? 0) + taken);
  ship.shieldRechargeTick = world.tick + ship.kind.shieldDelayTicks;
  ship.shield -= onShield;
  reportDamage(world, hit, taken);
  setHealth(world, ship, hp, source);
}

function damageEnemy(world: World, enemy: Enemy, damage: number, source: Source, hit: FightEvent): void {
  // A filter may itself have killed or replaced the enemy.
  if (!enemy.alive || damage === 0) return;
  const hp = healthAfter(world, enemy, damage);
  const taken = Math.min(damage, enemy.hp - hp);
  const record = creditFor(source);
  if (record) record.damageDealt += taken;
  reportDamage(world, hit, taken);
  setHealth(world, enemy, hp, source);
}

function healthAfter(world: World, body: Actor, damage: number): number {
  return Math.max(body.hp - damage, Math.min(body.hp, healthFloor(world, body)));
}

function reportDamage(world: World, hit: FightEvent, amount: number): void {
  if (!world.script.isHeard || amount <= 0) return;
  emit(world, { ...hit, name: "damaged", amount });
  if (hit.source) emit(world, { ...hit, name: "dealt", amount });
}

function heal(world: World, target: Actor, base: number, source: Source, hit: FightEvent): void {
  const offered = base * hitFactor(world, target, "healingTaken", { ...hit, amount: base });
  const amount = Math.min(offered, target.maxHp - target.hp);
  if (!(amount > 0)) return;
  setHealth(world, target, target.hp + offered, source);
  const record = creditFor(source);
  if (record) record.healingDone += amount;
  if (world.script.isHeard) emit(world, { ...hit, name: "healed", amount });
}

function checkFigure({ cause }: Source, figure: string, value = 0): void {
  if (Number.isFinite(value) && value >= 0) return;
  throw new RangeError(`${cause} made a hit whose ${figure} is ${value}. It must be a finite number, zero or more.`);
}
