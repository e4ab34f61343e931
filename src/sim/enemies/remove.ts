import type { Enemy, Source } from "../bodies.ts";
import { silence } from "../combat/casts.ts";
import { endStatuses } from "../combat/statuses.ts";
import { detach } from "../moving/attach.ts";
import { emit, endCarrier } from "../script/listeners.ts";
import { removeTerrain } from "../terrain.ts";
import type { World } from "../world.ts";
import { runDeathHooks } from "./affix-chain.ts";

export function killEnemy(world: World, enemy: Enemy, { body, cause }: Source): void {
  enemy.hp = 0;
  emit(world, { name: "died", source: body, target: enemy, cause });
  removeEnemy(world, enemy);
  runDeathHooks(enemy);
}

/** Takes an enemy out of the fight with no death. */
export function despawn(world: World, enemy: Enemy): void {
  if (!enemy.alive) return;
  emit(world, { name: "despawned", target: enemy });
  removeEnemy(world, enemy);
}

/** Ends all that rides on an enemy. Its body goes at the end of the tick. */
export function removeEnemy(world: World, enemy: Enemy): void {
  enemy.alive = false;
  detach(world, enemy);
  silence(world, enemy);
  endStatuses(world, enemy, undefined, () => true);
  endCarrier(world, enemy.contact.carrier);
  for (const { source } of enemy.affixes) endCarrier(world, source.carrier);
  if (enemy.kind.solid) removeTerrain(world, (piece) => piece.body === enemy);
}

/** The one point in a tick at which enemies leave the physics world. */
export function buryEnemies(world: World): void {
  if (world.enemies.every((enemy) => enemy.alive)) return;
  for (const enemy of world.enemies) if (!enemy.alive) world.physics.removeBody(enemy);
  world.enemies = world.enemies.filter((enemy) => enemy.alive);
  if (world.mixedSides) world.mixedSides = {};
}
