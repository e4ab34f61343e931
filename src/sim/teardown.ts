import { dropArena } from "./arena/lifecycle.ts";
import { buryEnemies } from "./enemies/remove.ts";
import { removeTerrain } from "./terrain.ts";
import type { World } from "./world.ts";

/**
 * Ends a level, however it went: the walls fall, and all that the level or its boss brought goes with them.
 * Safe in any state, and any number of times.
 */
export function tearDown(world: World): void {
  for (const enemy of world.enemies) enemy.alive = false;
  buryEnemies(world);
  removeTerrain(world, (piece) => piece.kind === "pillar");
  for (const ship of world.ships) Object.assign(ship, { statuses: [], casts: [], pullX: 0, pullY: 0 });
  Object.assign(world, { volleys: [], beams: [], zones: [], cues: [], liveBullets: 0, encounter: undefined });
  dropArena(world);
}
