import { RARITIES, type Rarity } from "../definitions/bodies.ts";

export interface EnemyType {
  kindId: string;
  rarity: Rarity;
  /** Only a type id that ends in a rarity has one. */
  archetype: string | undefined;
}

/** `charger_epic` is an epic of the `charger` archetype. A bare id such as `pylon` is a common with no archetype. */
export function parseTypeId(typeId: string): EnemyType {
  const cut = typeId.lastIndexOf("_");
  const rarity = RARITIES.find((name) => name === typeId.slice(cut + 1));
  if (cut < 1 || !rarity) return { kindId: typeId, rarity: "common", archetype: undefined };
  return { kindId: typeId.slice(0, cut), rarity, archetype: typeId.slice(0, cut) };
}
