import { dropArena } from "./arena/lifecycle.ts";
import { silence } from "./combat/casts.ts";
import { setSide } from "./combat/sides.ts";
import { setStatuses } from "./combat/statuses.ts";
import { buryEnemies } from "./enemies/remove.ts";
import { detach } from "./moving/attach.ts";
import { endLevelScripts } from "./script/stages.ts";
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
  for (const ship of world.ships) {
    silence(world, ship);
    const lasting = ship.statuses.filter(({ kind }) => kind.lasts === "run");
    for (const { source } of lasting) if (!source.body?.isShip) source.body = undefined;
    setStatuses(ship, lasting);
    setSide(world, ship, "party");
    detach(world, ship);
    Object.assign(ship, { pullX: 0, pullY: 0, steering: undefined, route: undefined, orderedTarget: undefined });
  }
  Object.assign(world, { volleys: [], beams: [], zones: [], cues: [], advice: [], liveBullets: 0, casts: [] });
  Object.assign(world, { attached: [], drags: [], mixedSides: undefined, encounter: undefined });
  endLevelScripts(world);
  dropArena(world);
}
