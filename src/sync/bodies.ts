import type { ArraySchema } from "@colyseus/schema";
import { clamp, distance, extrapolate, MAX_EXTRAPOLATION_ERROR, turnBetween } from "../motion/index.ts";
import { EnemyState, RARITY_NAMES, ShipState, StatusState } from "../schema/index.ts";
import type { Actor, Enemy, Ship } from "../sim/bodies.ts";
import { lookUp } from "../sim/definitions/content.ts";
import { isImmune } from "../sim/enemies/affix-chain.ts";
import type { World } from "../sim/world.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Copier } from "./mirror.ts";
import { barIdsOf, wholeHealth } from "./stage.ts";

/** An enemy that keeps its course has its facing sent again only after turning this far. */
const MAX_FACING_ERROR = 0.35;

export function shipCopier(world: World, index: CatalogueIndex): Copier<Ship, ShipState> {
  const copiedKinds = new WeakMap<ShipState, Ship["kind"]>();
  const copyKind = (copy: ShipState, { kind, weapon }: Ship): void => {
    const [ability1 = -1, ability2 = -1] = kind.abilities.map((id) => index.ofCause(`ability:${id}`));
    copy.assign({
      kind: index.of(lookUp(world.content.ships, kind.id, "ship")),
      weapon: index.of(weapon),
      ability1,
      ability2,
    });
    copy.assign({ speed: kind.speed, maxHull: wholeHealth(kind.hull), maxShield: wholeHealth(kind.shield) });
    copiedKinds.set(copy, kind);
  };
  return {
    create: () => new ShipState(),
    update(copy, ship) {
      if (copiedKinds.get(copy) !== ship.kind) copyKind(copy, ship);
      copy.x = Math.fround(ship.x);
      copy.y = Math.fround(ship.y);
      copy.vx = int16(ship.vx);
      copy.vy = int16(ship.vy);
      copy.pullX = int16(ship.pullX);
      copy.pullY = int16(ship.pullY);
      copy.aim = ship.facing;
      copy.hull = wholeHealth(ship.hp);
      copy.shield = wholeHealth(ship.shield);
      copy.downed = !ship.alive;
      copy.revivePercent = Math.floor((100 * ship.reviveProgressTicks) / world.content.rules.reviveTicks);
      copy.invulnerableUntilTick = ship.invulnerableUntilTick;
      copy.dashEndTick = ship.dashEndTick;
      copy.dashReadyTick = ship.dashReadyTick;
      copy.fireReadyTick = ship.fireReadyTick;
      copy.ability1ReadyTick = ship.abilities[0]?.readyTick ?? 0;
      copy.ability2ReadyTick = ship.abilities[1]?.readyTick ?? 0;
      copyStatuses(copy.statuses, ship, index);
    },
  };
}

export function enemyCopier(world: World, index: CatalogueIndex): Copier<Enemy, EnemyState> {
  const copiedAffixes = new WeakMap<EnemyState, Enemy["affixes"]>();
  return {
    create(enemy) {
      const bar =
        enemy.bossBody && world.encounter ? barIdsOf(world.encounter.boss).indexOf(enemy.bossBody.plan.bar) : -1;
      const rarity = RARITY_NAMES.indexOf(enemy.rarity);
      const copy = new EnemyState().assign({
        kind: index.of(enemy.kind),
        rarity,
        radius: enemy.radius,
        bar,
        castTick: 0,
      });
      copyCourse(copy, enemy, world.tick);
      return copy;
    },
    update(copy, enemy) {
      if (distance(extrapolate(copy, world.tick), enemy) > MAX_EXTRAPOLATION_ERROR) copyCourse(copy, enemy, world.tick);
      else if (Math.abs(turnBetween(copy.facing, enemy.facing)) > MAX_FACING_ERROR) copy.facing = enemy.facing;
      copy.hp = wholeHealth(enemy.hp);
      copy.maxHp = wholeHealth(enemy.maxHp);
      copy.immune = isImmune(enemy);
      copyCast(copy, enemy, index);
      copyStatuses(copy.statuses, enemy, index);
      if (copiedAffixes.get(copy) === enemy.affixes) return;
      copiedAffixes.set(copy, enemy.affixes);
      if (copy.affixes.length > 0) copy.affixes.clear();
      for (const { source } of enemy.affixes) copy.affixes.push(index.ofCause(source.cause));
    },
    retire(copy, enemy) {
      if (enemy.hp > 0) return false;
      copy.hp = 0;
      return true;
    },
  };
}

function copyCourse(copy: EnemyState, enemy: Enemy, tick: number): void {
  copy.x = int16(enemy.x);
  copy.y = int16(enemy.y);
  copy.vx = int16(enemy.vx);
  copy.vy = int16(enemy.vy);
  copy.courseTick = tick;
  copy.facing = enemy.facing;
}

function copyCast(copy: EnemyState, enemy: Enemy, index: CatalogueIndex): void {
  const cast = enemy.casts.at(-1);
  copy.cast = cast ? index.ofCause(cast.source.cause) : -1;
  if (!cast) return;
  copy.castTick = cast.startTick;
  copy.facing = enemy.facing;
}

function copyStatuses(copies: ArraySchema<StatusState>, { statuses }: Actor, index: CatalogueIndex): void {
  while (copies.length > statuses.length) copies.pop();
  statuses.forEach(({ kind, stacks, endTick }, position) => {
    const fields = { kind: index.of(kind), stacks, endTick };
    const copy = copies[position];
    if (copy) copy.assign(fields);
    else copies.push(new StatusState(fields));
  });
}

/** Schema checks no ranges: a value too large would wrap around. */
function int16(value: number): number {
  return clamp(Math.round(value), -32_768, 32_767) | 0;
}
