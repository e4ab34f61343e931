import type { EnemyKind, Rarity } from "../definitions/bodies.ts";
import { forParty } from "../definitions/content.ts";
import type { World } from "../world.ts";

export function levelFactor(world: World, stat: "health" | "damage"): number {
  return (world.progress?.level[stat] ?? 1) * (world.options.difficulty ?? 1);
}

export function maxHealth(world: World, kind: EnemyKind, rarity: Rarity): number {
  const { health } = world.content.rules.rarities[rarity];
  return forParty(kind.health, world.partySize) * health * levelFactor(world, "health");
}
