import {
  aimingMark,
  alliesFor,
  type Controls,
  otherBodies,
  type Scene,
  type ShipView,
  usableFrom,
  wallsIn,
  zoneAhead,
  zoneCovers,
} from "../../src/client/index.ts";
import { pointAt } from "../../src/motion/index.ts";

const ZONE_TICKS = 10;
export const WALL_REACH = 300;

export type Queries = ReturnType<typeof queriesOf>;

/** What a game may ask of a frame's scene, as the kit's README lists it. */
export function queriesOf(scene: Scene, own: ShipView, controls: Controls) {
  const bodies = [...scene.ships, ...otherBodies(scene)];
  const walls = wallsIn(scene);
  return {
    usable: scene.ships.map((ship) => usableFrom(scene, ship)?.id),
    slots: (own.slots ?? []).map((slot) => {
      const { point, ally, area } = aimingMark(scene, own, slot, controls);
      return { allies: idsOf(alliesFor(scene, slot)), point, ally: ally?.id, area };
    }),
    zones: scene.zones.map((zone) => {
      const { shape, x, y, angle, reach, span } = zoneAhead(zone, ZONE_TICKS);
      const covers = idsOf(bodies.filter((body) => zoneCovers(zone, body, scene.obstacles, walls)));
      return { ahead: { shape, x, y, angle, reach, span }, covers };
    }),
    walls: walls && {
      hidden: idsOf(bodies.filter((body) => walls.blocksSight(own, body))),
      ray: walls.lengthOfRay(own, pointAt(own, controls.aim, WALL_REACH)),
      near: walls.near(own.x, own.y, WALL_REACH).length,
    },
  };
}

function idsOf(bodies: readonly { id: number }[]): number[] {
  return bodies.map(({ id }) => id);
}
