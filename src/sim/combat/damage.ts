import { angleTo, cos, magnitude, type Point, SECONDS_PER_TICK, sin } from "../../motion/index.ts";
import type { Actor, Enemy, Ship, Source } from "../bodies.ts";
import type { Hit } from "../definitions/combat.ts";
import { filterDamage } from "../enemies/affix-chain.ts";
import { drive } from "../enemies/drive.ts";
import { killEnemy } from "../enemies/remove.ts";
import type { World } from "../world.ts";
import { silence } from "./casts.ts";
import { absorb, applyStatus, statusFactor } from "./statuses.ts";

const HIT_FIGURES = ["damage", "heal", "stacks", "knockback"] as const;
const ENEMY_KNOCKBACK_TICKS = 6;
/** Keeps a ship within the reach of the terrain grid, however many hits land at once. */
const MAX_KNOCKBACK_SPEED = 3000;

/** Lands a hit. `share` scales its damage and healing, and knockback is away from `origin`. */
export function landHit(world: World, target: Actor, hit: Hit, source: Source, origin: Point, share = 1): void {
  for (const figure of HIT_FIGURES) checkFigure(source, figure, hit[figure]);
  if (!target.alive || (source.side !== target.side && isProtected(world, target))) return;
  if (hit.damage) dealDamage(world, target, hit.damage * share, source);
  if (!target.alive) return;
  if (hit.heal) heal(target, hit.heal * share, source);
  if (hit.status) applyStatus(world, target, hit.status, hit.stacks ?? 1, source);
  if (hit.knockback) knockBack(world, target, hit.knockback, angleTo(origin, target));
}

/** Damage and healing over time. */
export function pulseStatuses(world: World, body: Actor): void {
  for (const { kind, stacks, source } of body.statuses) {
    const hit = { damage: kind.damagePerSecond, heal: kind.healPerSecond };
    landHit(world, body, hit, source, body, stacks * SECONDS_PER_TICK);
  }
}

/** Takes a ship out of the fight, through any shield. */
export function downShip(world: World, ship: Ship, cause: string): void {
  Object.assign(ship, { alive: false, hp: 0, shield: 0, dashEndTick: 0, statuses: [] });
  ship.record.downs.push({ tick: world.tick, cause, x: ship.x, y: ship.y });
  silence(world, ship);
}

function isProtected(world: World, target: Actor): boolean {
  return target.side === "party" && world.tick < target.invulnerableUntilTick;
}

function dealDamage(world: World, target: Actor, base: number, source: Source): void {
  const boost = source.body ? statusFactor(source.body, "damageDealt") : 1;
  const damage = base * source.power * boost * statusFactor(target, "damageTaken");
  if (damage === 0) return;
  if (target.side === "party") damageShip(world, target, absorb(target, damage), source);
  else damageEnemy(world, target, absorb(target, filterDamage(target, damage)), source);
}

function damageShip(world: World, ship: Ship, damage: number, { cause }: Source): void {
  if (damage === 0 || world.options.invulnerable) return;
  const taken = Math.min(damage, ship.shield + ship.hp);
  ship.record.damageTaken.set(cause, (ship.record.damageTaken.get(cause) ?? 0) + taken);
  ship.shieldRechargeTick = world.tick + ship.kind.shieldDelayTicks;
  const onShield = Math.min(ship.shield, damage);
  ship.shield -= onShield;
  ship.hp -= damage - onShield;
  if (ship.hp <= 0) downShip(world, ship, cause);
}

function damageEnemy(world: World, enemy: Enemy, damage: number, source: Source): void {
  // A filter may itself have killed or replaced the enemy.
  if (!enemy.alive) return;
  const taken = Math.min(damage, enemy.hp);
  enemy.hp -= taken;
  if (source.body?.side === "party") source.body.record.damageDealt += taken;
  if (enemy.hp <= 0) killEnemy(world, enemy);
}

function heal(target: Actor, amount: number, source: Source): void {
  const healed = Math.min(amount, target.maxHp - target.hp);
  target.hp = Math.min(target.maxHp, target.hp + healed);
  if (source.body?.side === "party") source.body.record.healingDone += healed;
}

function knockBack(world: World, target: Actor, speed: number, angle: number): void {
  const vx = cos(angle) * speed;
  const vy = sin(angle) * speed;
  if (target.side === "party") {
    const limit = Math.min(1, MAX_KNOCKBACK_SPEED / magnitude(target.vx + vx, target.vy + vy));
    target.vx = (target.vx + vx) * limit;
    target.vy = (target.vy + vy) * limit;
  } else if (target.kind.weight === "normal") {
    drive(world, target, vx, vy, ENEMY_KNOCKBACK_TICKS);
  }
}

function checkFigure({ cause }: Source, figure: string, value = 0): void {
  if (Number.isFinite(value) && value >= 0) return;
  throw new RangeError(`${cause} made a hit whose ${figure} is ${value}. It must be a finite number, zero or more.`);
}
