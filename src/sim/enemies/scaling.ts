import type { Enemy } from "../bodies.ts";
import { forParty } from "../definitions/content.ts";
import { bodyFigure } from "../script/scope.ts";
import type { World } from "../world.ts";

/** A ship's pet or turret grows with that ship's loadout, and not with the level. */
export function levelFactor(world: World, stat: "health" | "damage", body?: Pick<Enemy, "ship" | "side">): number {
  if (body?.ship && body.side !== "hostile") return stat === "damage" ? body.ship.kind.power : 1;
  return (world.progress?.level[stat] ?? 1) * (world.options.difficulty ?? 1);
}

export function maxHealth(world: World, enemy: Enemy): number {
  const { health } = enemy.kind;
  const own = "evaluate" in health ? bodyFigure(world, enemy, health) : forParty(health, world.partySize);
  return own * world.content.rules.rarities[enemy.rarity].health * levelFactor(world, "health", enemy);
}
