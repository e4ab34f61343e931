import type { Enemy } from "../bodies.ts";
import type { World } from "../world.ts";

/** Overrides an enemy's steering with a fixed velocity for the next `ticks` steps. */
export function drive(world: World, enemy: Enemy, vx: number, vy: number, ticks: number): void {
  enemy.driveX = vx;
  enemy.driveY = vy;
  enemy.driveEndTick = world.tick + Math.round(ticks) + 1;
}
