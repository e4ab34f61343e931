import { magnitude, type Obstacle, obstacleAt, SECONDS_PER_TICK, TERRAIN_REACH } from "../../motion/index.ts";
import type { Enemy } from "../bodies.ts";
import type { World } from "../world.ts";
import { weightOf } from "./place.ts";

/** As far as a body may be sent in one step by its own steering or by a shove: 3,000 units a second. */
const UNFORESEEN_TRAVEL = 100;
/** Obstacles are taken out only this often, so that a body which flies to and fro does not make one on every pass. */
const TIDY_EVERY_TICKS = 30;

/** Each collider costs every step, whether it moves or not. So Rapier holds only the terrain that a body is about to meet. */
export function fitObstacles(world: World): void {
  const { terrain, physics, enemies, tick } = world;
  if (terrain.all.length === 0) return;
  if (tick % TIDY_EVERY_TICKS === 0) {
    for (const obstacle of physics.obstacles) {
      if (!enemies.some((enemy) => mayMeet(enemy, obstacle, tick))) physics.removeObstacle(obstacle);
    }
  }
  for (const enemy of enemies) {
    if (weightOf(enemy) !== "normal") continue;
    for (const piece of reachOf(enemy, tick) <= TERRAIN_REACH ? terrain.near(enemy.x, enemy.y) : terrain.all) {
      if (!physics.hasObstacle(piece) && mayMeet(enemy, piece, tick))
        physics.addObstacle(piece, obstacleAt(piece, tick - 1));
    }
  }
  for (const obstacle of physics.obstacles) {
    if (obstacle.driftTicks > 0) physics.driftObstacle(obstacle, obstacleAt(obstacle, tick));
  }
}

function mayMeet(enemy: Enemy, obstacle: Obstacle, tick: number): boolean {
  const { x, y } = obstacleAt(obstacle, tick);
  return weightOf(enemy) === "normal" && magnitude(enemy.x - x, enemy.y - y) <= obstacle.radius + reachOf(enemy, tick);
}

function reachOf(enemy: Enemy, tick: number): number {
  const speed = tick < enemy.driveEndTick ? magnitude(enemy.driveX, enemy.driveY) : enemy.steeredSpeed;
  return enemy.radius + UNFORESEEN_TRAVEL + speed * SECONDS_PER_TICK;
}
