import type { Actor, Enemy, Ship, Source } from "../bodies.ts";
import { heldHealth } from "../encounter/health.ts";
import { killEnemy } from "../enemies/remove.ts";
import { detach } from "../moving/attach.ts";
import { emit } from "../script/listeners.ts";
import { bodyFigure } from "../script/scope.ts";
import type { World } from "../world.ts";
import { silence } from "./casts.ts";
import { endStatuses } from "./statuses.ts";

/** The bodies that have this one's health, itself among them. */
export function healthPoolOf(world: World, enemy: Enemy): Enemy[] {
  const { healthPool } = enemy.kind;
  if (healthPool === undefined) return [enemy];
  world.script.steps += world.enemies.length / 30;
  return world.enemies.filter((other) => other.alive && other.kind.healthPool === healthPool);
}

export function firstOfHealthPool(world: World, { healthPool }: Enemy["kind"]): Enemy | undefined {
  if (healthPool === undefined) return undefined;
  return world.enemies.find((other) => other.alive && other.kind.healthPool === healthPool);
}

/** The least health that damage can leave a body with. */
export function healthFloor(world: World, body: Actor): number {
  if (body.isShip) return ownFloor(world, body);
  let floor = 0;
  for (const enemy of healthPoolOf(world, body)) {
    floor = Math.max(floor, ownFloor(world, enemy), heldHealth(world, enemy));
    for (const { affix, context } of enemy.affixes) floor = Math.max(floor, affix.healthFloor?.(context) || 0);
  }
  return floor;
}

/** Past every guard, factor and floor. At 0 the body dies, and all that share its health with it. */
export function setHealth(world: World, body: Actor, health: number, source: Source): void {
  if (!body.alive) return;
  const hp = Math.min(body.maxHp, health);
  if (body.isShip) {
    if (world.options.invulnerable && hp < body.hp) return;
    if (hp > 0) body.hp = hp;
    else downShip(world, body, source);
    return;
  }
  for (const enemy of healthPoolOf(world, body)) {
    if (hp > 0) enemy.hp = hp;
    else if (enemy.alive) killEnemy(world, enemy, source);
  }
}

function ownFloor(world: World, body: Actor): number {
  let share = bodyFigure(world, body, body.kind.floor);
  for (const status of body.statuses) share = Math.max(share, bodyFigure(world, body, status.kind.floor, {}, status));
  return share * body.maxHp;
}

function downShip(world: World, ship: Ship, { cause, body }: Source): void {
  Object.assign(ship, { alive: false, hp: 0, shield: 0, dashEndTick: 0 });
  ship.record.downs.push({ tick: world.tick, cause, x: ship.x, y: ship.y });
  emit(world, { name: "died", source: body, target: ship, cause });
  detach(world, ship);
  endStatuses(world, ship, undefined, ({ kind }) => kind.lasts === undefined);
  silence(world, ship);
}
