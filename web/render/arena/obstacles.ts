import type { ObstacleView } from "../../../src/client/index.ts";
import { mix, WARNING, WHITE } from "../../art/colour.ts";
import type { RenderContext } from "../core/context.ts";

const ROCK_VARIANTS = 4;

export function drawObstacles(context: RenderContext, obstacles: readonly ObstacleView[]): void {
  const { camera, ground, textures } = context;
  for (const obstacle of obstacles) {
    const { id, kind, radius, health } = obstacle;
    if (!camera.sees(obstacle, radius * 1.1)) continue;
    // A solid body is drawn over this plinth, which shows exactly what blocks.
    if (obstacle.body) {
      context.markings
        .circle(obstacle.x, obstacle.y, radius)
        .fill({ color: 0x39446a })
        .stroke({ color: 0xa9bcff, width: context.px(2.5) });
    } else if (kind === "pillar") {
      ground.draw(textures.pillar, obstacle, radius * 2.2, { tint: mix(0xffb8a0, WHITE, health) });
      if (health < 1) context.progressRing(obstacle, radius * 0.48, health, WARNING, 3);
    } else {
      const drifting = kind === "floater" ? { tint: 0xa8e4ff, angle: id + context.seconds * 0.25 } : {};
      ground.draw(textures.rock(id % ROCK_VARIANTS), obstacle, radius * 2.2, drifting);
    }
  }
}
