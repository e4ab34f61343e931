import { toTicks } from "../../motion/index.ts";
import type { Ship } from "../bodies.ts";
import { healthPoolOf } from "../combat/health.ts";
import { forParty } from "../definitions/content.ts";
import type { World } from "../world.ts";
import { presentShips } from "./party.ts";

// A boss grows with each ship that joins. It shrinks again only for a visitor, so that leaving never helps a party.

/** A ship that leaves sooner, having dealt no damage and healed nobody, was only a visitor. */
const VISIT_TICKS = toTicks(10);

export function noteArrival(world: World, ship: Ship): void {
  ship.spawnTick = world.tick;
  ship.creditAtArrival = creditOf(ship);
  scaleBoss(world, Math.max(world.partySize, presentShips(world).length));
}

/** Call it while the ship is still present. */
export function noteLeaving(world: World, leaver: Ship): void {
  const ships = presentShips(world);
  const hasSettled = (ship: Ship): boolean =>
    world.tick - ship.spawnTick >= VISIT_TICKS || creditOf(ship) > ship.creditAtArrival;
  if (hasSettled(leaver)) {
    // Whoever came before the leaver has fought beside them, whatever they have done yet.
    const company = ships.filter((ship) => hasSettled(ship) || ship.spawnTick < leaver.spawnTick);
    world.settledSize = Math.max(world.settledSize, company.length);
  } else scaleBoss(world, Math.max(world.settledSize, ships.length - 1));
}

function creditOf({ record }: Ship): number {
  return record.damageDealt + record.healingDone;
}

/** Its bars stay as full as they were. */
function scaleBoss(world: World, size: number): void {
  const before = world.partySize;
  if (size === before) return;
  world.partySize = size;
  const scaled = new Set<unknown>();
  for (const { plan, enemy } of world.encounter?.bodies ?? []) {
    if (scaled.has(enemy)) continue;
    const { health } = world.content.enemies.get(plan.enemy) ?? enemy.kind;
    if ("evaluate" in health) continue;
    const maxHp = (enemy.maxHp / forParty(health, before)) * forParty(health, size);
    const hp = (enemy.hp / enemy.maxHp) * maxHp;
    for (const body of new Set([enemy, ...(enemy.alive ? healthPoolOf(world, enemy) : [])])) {
      scaled.add(Object.assign(body, { hp, maxHp }));
    }
  }
}
