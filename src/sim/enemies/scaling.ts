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

/** Toughens the boss for a party that has grown, leaving its bars as full as they were. */
export function growParty(world: World, size: number): void {
  const before = world.partySize;
  if (size <= before) return;
  world.partySize = size;
  for (const { plan, enemy } of world.encounter?.bodies ?? []) {
    const { health } = world.content.enemies.get(plan.enemy) ?? enemy.kind;
    const growth = forParty(health, size) / forParty(health, before);
    enemy.hp *= growth;
    enemy.maxHp *= growth;
  }
}
