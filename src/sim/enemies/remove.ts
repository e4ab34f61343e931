import type { Enemy } from "../bodies.ts";
import { silence } from "../combat/casts.ts";
import type { World } from "../world.ts";
import { runDeathHooks } from "./affix-chain.ts";

export function killEnemy(world: World, enemy: Enemy): void {
  enemy.hp = 0;
  removeEnemy(world, enemy);
  runDeathHooks(enemy);
}

/** Takes an enemy out of the fight with no death effects. Its body goes at the end of the tick. */
export function removeEnemy(world: World, enemy: Enemy): void {
  enemy.alive = false;
  silence(world, enemy);
}

/** The one point in a tick at which enemies leave the physics world. */
export function buryEnemies(world: World): void {
  if (world.enemies.every((enemy) => enemy.alive)) return;
  for (const enemy of world.enemies) if (!enemy.alive) world.physics.removeBody(enemy);
  world.enemies = world.enemies.filter((enemy) => enemy.alive);
}
